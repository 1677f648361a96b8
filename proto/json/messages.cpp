#include "proto/codec.hpp"
#include "proto/json/reader.hpp"
#include "proto/json/writer.hpp"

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
    json::Writer writer;
    writer.write_with_type(message);
    return json::dump(std::move(writer).result());
}

std::string encode_entry(const Listing& listing) {
    return json::dump(json::write(listing));
}

std::string encode_entry(const LiveGame& game) {
    return json::dump(json::write(game));
}

std::string encode_site(const std::optional<std::string>& public_url) {
    return json::dump({{"public_url", json::write(public_url)}});
}

}  // namespace gomoku::proto
