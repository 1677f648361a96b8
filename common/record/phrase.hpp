#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::record {

struct Blank;

/// Words for a user, kept apart from the values in them so that a client can translate them.
class Phrase {
public:
    Phrase() = default;

    /// These are the same in every language: a number, or text such as a quotation from the file.
    Phrase(std::string text);
    Phrase(std::string_view text);
    Phrase(const char* text);
    Phrase(std::integral auto number) : Phrase(std::to_string(number)) {}

    std::string english() const;

    /// `translate` is given each English text with its blanks still open.
    std::string translated(const std::function<std::string(std::string_view)>& translate) const;

private:
    friend Phrase phrase(const char* english, std::vector<Blank> blanks);

    std::string text_;
    std::vector<Blank> blanks_;
    bool is_english_ = false;
};

struct Blank {
    std::string_view name;  ///< Of a literal.
    Phrase value;
};

/// Such as phrase("the score {score} is left out", {{"score", score}}). `english` is a literal, so that a test can
/// find it and demand its line in each catalogue of client/texts/.
Phrase phrase(const char* english, std::vector<Blank> blanks = {});

/// Replaces each {name} in one pass, so that braces in a value stay as they are.
std::string fill_blanks(std::string_view text, const std::function<std::string(std::string_view name)>& value_of);

}  // namespace gomoku::record
