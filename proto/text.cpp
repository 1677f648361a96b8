#include "proto/text.hpp"

#include <algorithm>
#include <bit>

#include "common/numbers.hpp"

namespace gomoku::proto {
namespace {

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) || character == 0x2028 || character == 0x2029;
}

bool overrides_direction(char32_t character) {
    return (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

std::size_t utf8_length(std::u32string_view text) {
    std::size_t bytes = 0;
    for (const char32_t character : text) {
        bytes += 1;
        for (const char32_t needs_another_byte : {0x80, 0x800, 0x10000}) {
            if (character >= needs_another_byte) ++bytes;
        }
    }
    return bytes;
}

}  // namespace

std::u32string code_points(std::string_view utf8) {
    std::u32string text;
    for (const char unit : utf8) {
        const auto byte = static_cast<unsigned char>(unit);
        const int leading_ones = std::countl_one(byte);
        const char32_t payload = byte & (0x7FU >> leading_ones);
        if (leading_ones == 1 && !text.empty()) {
            text.back() = (text.back() << 6U) | payload;
        } else {
            text.push_back(payload);
        }
    }
    return text;
}

bool is_blank(char32_t character) {
    constexpr std::u32string_view scattered = U" \t\n\v\f\r\u00A0\u1680\u202F\u205F\u2060\u3000\u3164\uFEFF";
    return (character >= 0x2000 && character <= 0x200F) || scattered.find(character) != std::u32string_view::npos;
}

std::optional<std::string> parse_line(std::string_view typed, std::size_t max_length) {
    const std::u32string all = code_points(typed);
    std::u32string_view line = all;
    while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
    const std::size_t end = utf8_length(line);
    while (!line.empty() && is_blank(line.front())) line.remove_prefix(1);

    if (line.empty() || line.size() > max_length) return std::nullopt;
    if (std::ranges::any_of(line, is_control) || std::ranges::any_of(line, overrides_direction)) return std::nullopt;
    const std::size_t length = utf8_length(line);
    return std::string(typed.substr(end - length, length));
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const bool is_escape = text.starts_with('%') && text.size() >= 3;
        const auto byte = is_escape ? parse_number<unsigned char>(text.substr(1, 2), 16) : std::nullopt;
        decoded += byte ? static_cast<char>(*byte) : text.front();
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

}  // namespace gomoku::proto
