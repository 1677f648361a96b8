#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku::proto {

inline constexpr std::size_t max_name_length = 32;
inline constexpr std::size_t max_password_length = 128;
inline constexpr std::size_t max_chat_length = 500;

bool is_utf8(std::string_view bytes);

/// Empty if the text is not UTF-8.
std::u32string code_points(std::string_view utf8);

/// The characters must be valid ones.
std::string as_utf8(std::u32string_view text);

/// For comparing texts whatever their case. Empty if the text is not UTF-8.
std::u32string folded(std::string_view utf8);

/// What Unicode calls default-ignorable: joiners, fillers, tags and the like, which are drawn as nothing.
bool is_ignorable(char32_t character);

/// White space of any script, and the characters that are drawn as nothing.
bool is_blank(char32_t character);

/// The text, trimmed. Nothing if it is not UTF-8, shows nothing, or has too many characters, or one that could break
/// the line or turn the text around it.
std::optional<std::string> parse_line(std::string_view typed, std::size_t max_length);

/// For a log or a table: with U+FFFD for each character that could break the line, steer a terminal or turn the text
/// around it. What is not UTF-8 keeps only its plain ASCII.
std::string as_one_line(std::string_view text);

/// Its first characters, without blanks at the end. Precondition: a line.
std::string shortened(std::string_view line, std::size_t max_length);

inline std::optional<std::string> parse_name(std::string_view typed) {
    return parse_line(typed, max_name_length);
}

}  // namespace gomoku::proto
