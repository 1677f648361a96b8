#include "common/record/phrase.hpp"

#include <algorithm>

#include "common/record/text.hpp"

namespace gomoku::record {

Phrase::Phrase(std::string text) : text_(std::move(text)) {}
Phrase::Phrase(std::string_view text) : text_(text) {}
Phrase::Phrase(const char* text) : text_(text) {}

std::string Phrase::english() const {
    return translated([](std::string_view text) { return std::string(text); });
}

std::string Phrase::translated(const std::function<std::string(std::string_view)>& translate) const {
    if (!is_english_) return text_;
    return fill_blanks(translate(text_), [&](std::string_view name) {
        const auto blank = std::ranges::find(blanks_, name, &Blank::name);
        return blank == blanks_.end() ? std::string() : blank->value.translated(translate);
    });
}

Phrase phrase(const char* english, std::vector<Blank> blanks) {
    Phrase words(english);
    words.blanks_ = std::move(blanks);
    words.is_english_ = true;
    return words;
}

std::string fill_blanks(std::string_view text, const std::function<std::string(std::string_view name)>& value_of) {
    std::string filled(take_until(text, '{'));
    while (!text.empty()) {
        filled += value_of(take_until(text, '}'));
        filled += take_until(text, '{');
    }
    return filled;
}

}  // namespace gomoku::record
