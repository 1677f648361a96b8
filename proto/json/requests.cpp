#include <algorithm>

#include "proto/codec.hpp"
#include "proto/json/plain_move.hpp"
#include "proto/json/reader.hpp"
#include "proto/json/writer.hpp"

namespace gomoku::proto {

template <>
struct json::Tag<request::Play> {
    static std::string_view of(const request::Play& play) { return Tag<Action>::of(play.action); }
    static bool covers(std::string_view type) { return Tag<Action>::covers(type); }
    static void prepare(std::string_view type, request::Play& play) { Tag<Action>::prepare(type, play.action); }
};

namespace {

bool is_deeper_than(std::size_t depth, const json::Value& value) {
    if (!value.is_structured()) return false;
    return depth == 0 ||
           std::ranges::any_of(value, [depth](const json::Value& item) { return is_deeper_than(depth - 1, item); });
}

}  // namespace

std::size_t counted_size(std::string_view request) {
    constexpr std::size_t unit_escape_bytes = 6;
    std::size_t size = request.size();
    for (auto at = request.find('\\'); at != std::string_view::npos; at = request.find('\\', at)) {
        const bool escapes_unit = at + unit_escape_bytes <= request.size() && request[at + 1] == 'u';
        if (escapes_unit) size -= unit_escape_bytes - 2;
        at += escapes_unit ? unit_escape_bytes : 2;
    }
    return size;
}

DecodedRequest decode_request(std::string_view text, std::size_t max_depth) {
    if (auto move = json::decode_plain_move(text)) return std::move(*move);
    DecodedRequest decoded;
    try {
        const json::Value object = json::parse_object(text);
        const json::Reader reader({&object, "a request"});
        reader.optional("id", decoded.id);
        if (is_deeper_than(max_depth, object))
            throw json::Fault("nested more than " + std::to_string(max_depth) + " deep");
        if (!reader.read_by_type(std::get<Request>(decoded.content)))
            throw json::Fault("unknown type" + json::quoted_if_plain(reader.type()));
    } catch (const json::Fault& fault) {
        decoded.content = Error{fault.code(), fault.what()};
    }
    return decoded;
}

std::string encode_request(const Request& request, std::optional<RequestId> id) {
    return json::encode_object([&](json::Writer& writer) {
        writer.write_with_type(request);
        writer.optional("id", id);
    });
}

}  // namespace gomoku::proto
