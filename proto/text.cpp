#include "proto/text.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace gomoku::proto {
namespace {

const utf8proc_property_t& properties_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool is_among(int property, std::initializer_list<int> values) {
    return std::ranges::count(values, property) > 0;
}

bool breaks_line(char32_t character) {
    return is_among(properties_of(character).category,
                    {UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP});
}

bool overrides_direction(char32_t character) {
    return is_among(properties_of(character).bidi_class,
                    {UTF8PROC_BIDI_CLASS_LRE, UTF8PROC_BIDI_CLASS_RLE, UTF8PROC_BIDI_CLASS_LRO, UTF8PROC_BIDI_CLASS_RLO,
                     UTF8PROC_BIDI_CLASS_PDF, UTF8PROC_BIDI_CLASS_LRI, UTF8PROC_BIDI_CLASS_RLI, UTF8PROC_BIDI_CLASS_FSI,
                     UTF8PROC_BIDI_CLASS_PDI});
}

/// A character that utf8proc does not know counts, since it may be a newer emoji or ideograph.
bool shows_by_itself(char32_t character) {
    return !is_blank(character) &&
           !is_among(properties_of(character).category,
                     {UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_MC, UTF8PROC_CATEGORY_ME, UTF8PROC_CATEGORY_CF});
}

/// A joiner, variation selector or tag that shapes the last character is part of it, and stays.
std::u32string_view without_outer_blanks(std::u32string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    std::size_t end = text.size();
    while (end > 0 && is_blank(text[end - 1])) --end;
    while (end < text.size() && !utf8proc_grapheme_break(static_cast<utf8proc_int32_t>(text[end - 1]),
                                                         static_cast<utf8proc_int32_t>(text[end]))) {
        ++end;
    }
    return text.substr(0, end);
}

/// Into `characters`, as far as there is `room`. Gives how many there are, or less than 0 if this is not UTF-8.
utf8proc_ssize_t decode_utf8(std::string_view bytes, char32_t* characters, utf8proc_ssize_t room) {
    // NOLINTBEGIN(*-reinterpret-cast): the C library has its own types for bytes and characters.
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes),
                              reinterpret_cast<utf8proc_int32_t*>(characters), room, utf8proc_option_t{});
    // NOLINTEND(*-reinterpret-cast)
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    return decode_utf8(bytes, nullptr, 0) >= 0;
}

std::u32string code_points(std::string_view utf8) {
    std::u32string text(utf8.size(), U'\0');
    text.resize(std::max<utf8proc_ssize_t>(decode_utf8(utf8, text.data(), std::ssize(text)), 0));
    return text;
}

std::string as_utf8(std::u32string_view text) {
    std::string utf8;
    for (const char32_t character : text) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto count = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
        utf8.append(bytes.begin(), bytes.begin() + count);
    }
    return utf8;
}

std::u32string folded(std::string_view utf8) {
    std::u32string text = code_points(utf8);
    for (char32_t& character : text) character = utf8proc_tolower(static_cast<utf8proc_int32_t>(character));
    return text;
}

bool is_ignorable(char32_t character) {
    // utf8proc has no properties for the code points that Unicode has only set aside as ignorable.
    return properties_of(character).ignorable != 0 || character == 0x2065 ||
           (character >= 0xFFF0 && character <= 0xFFF8) || (character >= 0xE0000 && character <= 0xE0FFF);
}

bool is_blank(char32_t character) {
    // No property tells these: white space among the controls, and the empty Braille cell, note head and hieroglyphs.
    constexpr std::u32string_view others = U"\t\n\v\f\r\u2800\U0001D159\U00013441\U00013442";
    return properties_of(character).category == UTF8PROC_CATEGORY_ZS || is_ignorable(character) ||
           others.find(character) != std::u32string_view::npos;
}

std::optional<std::string> parse_line(std::string_view typed, std::size_t max_length) {
    const std::u32string all = code_points(typed);
    const std::u32string_view line = without_outer_blanks(all);
    if (line.size() > max_length || std::ranges::none_of(line, shows_by_itself)) return std::nullopt;
    if (std::ranges::any_of(line, breaks_line) || std::ranges::any_of(all, overrides_direction)) return std::nullopt;
    return as_utf8(line);
}

std::string as_one_line(std::string_view text) {
    constexpr char32_t replacement = 0xFFFD;
    std::u32string line = code_points(text);
    if (line.empty()) {
        for (const unsigned char byte : text) line += byte < 0x80 ? byte : replacement;
    }
    std::ranges::replace_if(line, breaks_line, replacement);
    std::ranges::replace_if(line, overrides_direction, replacement);
    return as_utf8(line);
}

std::string shortened(std::string_view line, std::size_t max_length) {
    return as_utf8(without_outer_blanks(code_points(line).substr(0, max_length)));
}

}  // namespace gomoku::proto
