#include "proto/codec.hpp"
#include "proto/json/reader.hpp"
#include "proto/json/writer.hpp"
#include "proto/quick_encoder.hpp"

namespace gomoku::proto {

template <>
struct json::Tag<Reply> {
    static std::string_view of(const Reply& reply) { return reply.error ? "error" : "ok"; }
    static bool covers(std::string_view type) { return type == "ok" || type == "error"; }

    static void prepare(std::string_view type, Reply& reply) {
        if (type == "error") reply.error = Error{};
    }
};

std::variant<Message, UnknownMessage, MalformedMessage> decode_message(std::string_view text) {
    try {
        const json::Value object = json::parse_object(text);
        Message message;
        if (json::Reader({&object, "a message"}).read_by_type(message)) return message;
        return UnknownMessage{};
    } catch (const json::Fault& fault) {
        return MalformedMessage{fault.what()};
    }
}

std::string encode_message(const Message& message) {
    return json::encode_with_type(message);
}

std::string encode_quickly(const Update& update) {
    return json::encode_with_type(update);
}

std::string encode_quickly(const Reply& reply) {
    return json::encode_with_type(reply);
}

std::string encode_entry(const Listing& listing) {
    return json::encode(listing);
}

std::string encode_entry(const LiveGame& game) {
    return json::encode(game);
}

std::string encode_site(const std::optional<std::string>& public_url) {
    return json::encode_object([&](json::Writer& writer) { writer.required("public_url", public_url); });
}

}  // namespace gomoku::proto
