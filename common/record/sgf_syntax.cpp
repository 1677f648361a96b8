#include "common/record/sgf_syntax.hpp"

#include <algorithm>
#include <utility>

#include "common/record/sgf.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool starts_with_property(std::string_view text) {
    return !take_while(text, is_letter).empty() && trim_front(text).starts_with('[');
}

std::size_t start_of_tree(std::string_view text) {
    for (auto at = text.find('('); at != nowhere; at = text.find('(', at + 1)) {
        const std::string_view inside = trim_front(text.substr(at + 1));
        if (inside.starts_with(';') || starts_with_property(inside)) return at;
    }
    return nowhere;
}

/// Precondition: the text starts with "[".
std::size_t end_of_value(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == ']') return at;
        if (text[at] == '\\') ++at;
    }
    return nowhere;
}

/// Before FF[4], small letters were padding: "AddBlack" is AB. But "sz" and "Sz" can only mean SZ.
std::string property_named(std::string_view letters) {
    std::string name;
    for (const char letter : letters) {
        if (is_capital(letter)) {
            name += letter;
        } else if (letters.size() <= 2) {
            name += static_cast<char>(letter - 'a' + 'A');
        }
    }
    return name;
}

}  // namespace

std::string SgfValue::text() const {
    std::string plain;
    for (std::string_view rest = escaped; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.front() == '\\') {
            rest.remove_prefix(rest.starts_with("\\\r\n") ? 2 : 1);
            if (rest.front() == '\n') continue;  // A soft line break.
        }
        plain += rest.front() >= '\t' && rest.front() <= '\r' ? ' ' : rest.front();
    }
    return std::string(trim(plain));
}

std::string escape_sgf(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == ']' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::string sgf_point(Point from_top) {
    return {static_cast<char>('a' + from_top.x), static_cast<char>('a' + from_top.y)};
}

bool can_follow_sgf_value(std::string_view text) {
    text = trim_front(text);
    return text.substr(0, 1).find_first_of(";()[") == 0 || starts_with_property(text);
}

bool looks_like_sgf(std::string_view text) {
    return start_of_tree(text) != nowhere;
}

bool SgfScanner::find_tree() {
    skip_space();
    const std::size_t start = std::min(start_of_tree(rest_), rest_.size());
    if (start > 0)
        collector_.warn(line_, phrase("{text} is outside any game, and is ignored",
                                      {{"text", excerpt(trim(rest_.substr(0, start)))}}));
    skip(start);
    return !rest_.empty();
}

void SgfScanner::scan_tree(const std::function<void(const SgfValue&)>& take) {
    const int first_line = line_;
    is_on_main_line_ = true;
    fault_.reset();
    bool has_variations = false;
    skip(1);
    for (std::size_t depth = 1; depth > 0;) {
        skip_space();
        if (rest_.empty()) {
            note_fault(first_line, phrase("the game that starts here has no closing \")\""));
            break;
        }
        const char next = rest_.front();
        if (!is_on_main_line_ && next != ')' && !std::exchange(has_variations, true)) {
            collector_.warn(line_, phrase("variations are left out; only the main line is read"));
        }
        if (next != '(' && next != ')' && next != ';') {
            scan_property(take);
            continue;
        }
        skip(1);
        if (next == ')') {
            --depth;
            is_on_main_line_ = false;
        } else if (next == '(' && ++depth > max_sgf_depth) {
            rest_ = {};
            throw Unreadable(line_, phrase("variations are nested over the limit of {depth} deep; the rest is not read",
                                           {{"depth", max_sgf_depth}}));
        }
    }
    if (fault_) throw Unreadable(fault_->line, fault_->phrase);
}

void SgfScanner::skip(std::size_t bytes) {
    line_ += static_cast<int>(std::ranges::count(rest_.substr(0, bytes), '\n'));
    rest_.remove_prefix(bytes);
}

void SgfScanner::skip_space() {
    skip(rest_.size() - trim_front(rest_).size());
}

void SgfScanner::scan_property(const std::function<void(const SgfValue&)>& take) {
    const std::string_view start = rest_;
    const int start_line = line_;
    const std::string_view letters = take_while(rest_, is_letter);
    skip_space();
    if (letters.empty() || !rest_.starts_with('[')) {
        if (!fault_)
            note_fault(start_line, phrase("a property such as B[hh] must stand at {text}", {{"text", excerpt(start)}}));
        skip(std::min(rest_.find_first_of("()["), rest_.size()));
    }
    const std::string property = property_named(letters);
    for (; rest_.starts_with('['); skip_space()) {
        const std::size_t end = end_of_value(rest_);
        if (end == nowhere) {
            note_fault(line_, phrase("the value that starts here has no closing \"]\""));
            rest_ = {};
            return;
        }
        try {
            if (is_on_main_line_ && !fault_) take({property, rest_.substr(1, end - 1), line_});
        } catch (const Unreadable& fault) {
            fault_ = fault.note();
        }
        skip(end + 1);
    }
}

void SgfScanner::note_fault(int line, const Phrase& cause) {
    if (!fault_) fault_ = note_at(line, cause);
}

}  // namespace gomoku::record
