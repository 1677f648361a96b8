#include "common/record/text.hpp"

#include <algorithm>

#include "common/numbers.hpp"

namespace gomoku::record {
namespace {

constexpr std::size_t max_excerpt_bytes = 40;
constexpr int max_title_lines = 5;

char to_lower(char c) {
    return is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

bool is_white_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The bytes of the first character if it is a control, or else 0.
std::size_t control_length(std::string_view text) {
    const auto is_in = [text](std::string_view lead, unsigned char first, unsigned char last) {
        if (text.size() <= lead.size() || !text.starts_with(lead)) return false;
        const auto byte = static_cast<unsigned char>(text[lead.size()]);
        return byte >= first && byte <= last;
    };
    if (is_in("", 0x00, 0x1F) || text.front() == '\x7F') return 1;
    if (is_in("\xC2", 0x80, 0x9F)) return 2;                                       // U+0080 to U+009F
    if (is_in("\xE2\x80", 0xA8, 0xAE) || is_in("\xE2\x81", 0xA6, 0xA9)) return 3;  // U+2028 to U+202E, U+2066 to U+2069
    return 0;
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

std::string capitalised(std::string_view word) {
    return static_cast<char>(word.front() - 'a' + 'A') + std::string(word.substr(1));
}

bool starts_in_any_case(std::string_view text, std::string_view prefix) {
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, to_lower);
}

std::string_view take_while(std::string_view& text, bool (*belongs)(char)) {
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view take_word(std::string_view& text) {
    text = trim_front(text);
    return take_while(text, [](char c) { return !is_white_space(c); });
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string_view trim_front(std::string_view text) {
    take_while(text, is_white_space);
    while (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
        take_while(text, is_white_space);
    }
    return text;
}

std::string_view trim(std::string_view text) {
    text = trim_front(text);
    while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
    return text;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_number<std::int64_t>(trim(text));
}

std::string printable(std::string_view utf8) {
    std::string text;
    while (!utf8.empty()) {
        const std::size_t control = control_length(utf8);
        text += control > 0 ? ' ' : utf8.front();
        utf8.remove_prefix(std::max<std::size_t>(control, 1));
    }
    return text;
}

std::string_view first_bytes(std::string_view utf8, std::size_t most) {
    while (most > 0 && most < utf8.size() && continues_character(utf8[most])) --most;
    return utf8.substr(0, most);
}

std::string excerpt(std::string_view utf8) {
    return '"' + printable(first_bytes(utf8, max_excerpt_bytes)) + (utf8.size() > max_excerpt_bytes ? "...\"" : "\"");
}

std::string plain_name(std::string_view name, const std::function<void(const Phrase&)>& warn) {
    std::string plain(trim(printable(name)));
    if (plain != trim(name))
        warn(phrase("control characters in the name {name} become spaces", {{"name", excerpt(plain)}}));
    return plain;
}

std::string padded(std::int64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string dimensions(std::int64_t size) {
    return std::to_string(size) + 'x' + std::to_string(size);
}

void Lines::advance() {
    text_ = {};
    while (text_.empty() && !rest_.empty()) {
        text_ = trim(take_until(rest_, '\n'));
        ++number_;
    }
}

std::optional<Lines> first_after_title(Lines lines, bool (*starts_game)(std::string_view)) {
    for (int title_lines = 0; !lines.at_end(); lines.advance()) {
        if (starts_game(lines.text())) return lines;
        if (lines.text().starts_with('#')) continue;
        if (++title_lines > max_title_lines || lines.text().find('[') != std::string_view::npos) break;
    }
    return std::nullopt;
}

}  // namespace gomoku::record
