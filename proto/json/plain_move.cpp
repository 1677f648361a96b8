#include "proto/json/plain_move.hpp"

#include "common/numbers.hpp"

namespace gomoku::proto::json {
namespace {

/// If the text begins with the key and a positive integer, takes both off it.
std::optional<std::int64_t> take_number(std::string_view& text, std::string_view key) {
    if (!text.starts_with(key)) return std::nullopt;
    const std::string_view digits = text.substr(key.size(), text.find_first_of(",}", key.size()) - key.size());
    const auto number = parse_number<std::int64_t>(digits);
    if (!number || *number <= 0 || digits.starts_with('0')) return std::nullopt;
    text.remove_prefix(key.size() + digits.size());
    return number;
}

}  // namespace

std::optional<DecodedRequest> decode_plain_move(std::string_view text) {
    constexpr std::string_view start = R"({"type":"move","at":")";
    if (!text.starts_with(start)) return std::nullopt;
    text.remove_prefix(start.size());
    const std::size_t quote = text.find('"');
    const auto at = parse_point(text.substr(0, quote));
    if (!at || quote == std::string_view::npos) return std::nullopt;
    text.remove_prefix(quote + 1);

    request::Play play{action::Move{*at}};
    if (const auto turn = take_number(text, R"(,"turn":)")) play.turn = TurnId{*turn};
    const auto id = take_number(text, R"(,"id":)");
    if (text != "}") return std::nullopt;
    return DecodedRequest{id, Request(std::move(play))};
}

}  // namespace gomoku::proto::json
