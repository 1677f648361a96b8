#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/record/phrase.hpp"

// Small tools of the readers and writers. Letters and digits are those of ASCII, whatever the locale.

namespace gomoku::record {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

constexpr bool is_letter(char c) {
    return is_capital(c) || (c >= 'a' && c <= 'z');
}

std::string lower_case(std::string_view text);

/// Precondition: the word starts with a small letter.
std::string capitalised(std::string_view word);

/// Precondition: the prefix is in lower case.
bool starts_in_any_case(std::string_view text, std::string_view prefix);

/// Removes the longest prefix whose characters all belong, and gives it.
std::string_view take_while(std::string_view& text, bool (*belongs)(char));

/// Removes the next word, and the white space before it. Empty at the end.
std::string_view take_word(std::string_view& text);

/// Removes the text up to the first separator, and that too. Gives the former.
std::string_view take_until(std::string_view& text, char separator);

/// Without leading white space, nor the byte order marks that joining files leaves inside a text.
std::string_view trim_front(std::string_view text);
std::string_view trim(std::string_view text);

/// White space may surround it.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// With a space for each character that could break the line, steer a terminal or turn the text around it.
std::string printable(std::string_view utf8);

/// As many whole characters as fit.
std::string_view first_bytes(std::string_view utf8, std::size_t most);

/// For a message: printable, cut short and in quotation marks.
std::string excerpt(std::string_view utf8);

/// The name as every format can hold it: printable and trimmed. Warns if that changes more than its ends.
std::string plain_name(std::string_view name, const std::function<void(const Phrase&)>& warn);

/// With zeros in front. Precondition: the number is not negative.
std::string padded(std::int64_t number, std::size_t width);

/// Such as "15x15".
std::string dimensions(std::int64_t size);

/// Walks through the lines that are not blank.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) { advance(); }

    bool at_end() const { return text_.empty(); }
    std::string_view text() const { return text_; }  ///< Trimmed.
    int number() const { return number_; }
    void advance();

private:
    std::string_view rest_;
    std::string_view text_;
    int number_ = 0;
};

/// The first line that starts a game, if no more than a title stands above it: a few lines with no bracket, or
/// comments, which start with "#".
std::optional<Lines> first_after_title(Lines lines, bool (*starts_game)(std::string_view));

}  // namespace gomoku::record
