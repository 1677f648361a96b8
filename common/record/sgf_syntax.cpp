#include "common/record/sgf_syntax.hpp"

#include <algorithm>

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

bool is_in_a_name(char c) {
    return is_letter(c) || is_digit(c);
}

/// Before FF[4], small letters were padding: "AddBlack" is AB. But "sz" and "Sz" can only mean SZ.
std::string property_named(std::string_view letters) {
    const bool has_padding = letters.size() > 2 && std::ranges::any_of(letters, is_capital);
    std::string name;
    for (const char letter : letters) {
        if (is_capital(letter) || is_digit(letter)) {
            name += letter;
        } else if (!has_padding) {
            name += static_cast<char>(letter - 'a' + 'A');
        }
    }
    return name;
}

/// Some programs' names have a digit, as 5A has. But a move with a stray one must not pass for an unknown property.
bool is_property(std::string name) {
    const bool has_digits = std::erase_if(name, is_digit) > 0;
    return !name.empty() && !(has_digits && (name == "B" || name == "W"));
}

}  // namespace

std::string SgfValue::text() const {
    std::string plain = whole_text();
    std::ranges::replace_if(plain, [](char c) { return c >= '\t' && c <= '\r'; }, ' ');
    return std::string(trim(plain));
}

std::string SgfValue::whole_text() const {
    std::string plain;
    for (std::string_view rest = escaped; !rest.empty(); rest.remove_prefix(1)) {
        const bool is_escaped = rest.front() == '\\';
        if (is_escaped) rest.remove_prefix(1);
        if (rest.starts_with("\r\n")) rest.remove_prefix(1);
        const bool is_soft_line_break = is_escaped && rest.front() == '\n';
        if (!is_soft_line_break) plain += rest.front();
    }
    return plain;
}

std::string escape_sgf(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == ']' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::size_t end_of_sgf_value(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == ']') return at;
        if (text[at] == '\\') ++at;
    }
    return nowhere;
}

std::string sgf_point(Point from_top) {
    return {static_cast<char>('a' + from_top.x), static_cast<char>('a' + from_top.y)};
}

std::optional<Point> parse_sgf_point(std::string_view text) {
    if (text.size() != 2 || !std::ranges::all_of(text, is_letter)) return std::nullopt;
    const std::string letters = lower_case(text);
    return Point{letters[0] - 'a', letters[1] - 'a'};
}

std::string sgf_seconds(Duration time) {
    const std::string whole = std::to_string(time.count() / 1000);
    return time.count() % 1000 == 0 ? whole : whole + '.' + padded(time.count() % 1000, 3);
}

std::optional<Duration> parse_sgf_seconds(std::string_view text) {
    const std::string whole(take_until(text, '.'));
    return parse_milliseconds(whole + (std::string(text) + "000").substr(0, 3));
}

std::optional<Duration> parse_milliseconds(std::string_view text) {
    const auto count = parse_integer(text);
    return count && *count >= 0 ? std::optional(Duration(*count)) : std::nullopt;
}

bool looks_like_sgf(std::string_view text) {
    return start_of_tree(text) != nowhere;
}

bool SgfScanner::find_tree() {
    skip_space();
    const std::size_t start = std::min(start_of_tree(rest_), rest_.size());
    if (start > 0) collector_.warn_of_stray(line_, rest_.substr(0, start));
    skip(start);
    return !rest_.empty();
}

void SgfScanner::scan_tree(const TakeValue& take, const TakeSign& take_sign) {
    const int first_line = line_;
    is_on_main_line_ = true;
    fault_.reset();
    std::size_t depth = 0;
    do {
        skip_space();
        if (rest_.empty()) {
            note_fault(first_line, phrase("the game that starts here has no closing \")\""));
            break;
        }
        const char next = rest_.front();
        if (next != '(' && next != ')' && next != ';') {
            scan_property(take);
            continue;
        }
        skip(1);
        if (!fault_) take_sign(next, line_);
        if (next == '(') ++depth;
        if (next == ')') {
            --depth;
            is_on_main_line_ = false;
        }
    } while (depth > 0);
    if (fault_) throw Unreadable(fault_->line, fault_->phrase);
}

void SgfScanner::skip(std::size_t bytes) {
    line_ += static_cast<int>(std::ranges::count(rest_.substr(0, bytes), '\n'));
    rest_.remove_prefix(bytes);
}

void SgfScanner::skip_space() {
    skip(rest_.size() - trim_front(rest_).size());
}

void SgfScanner::scan_property(const TakeValue& take) {
    const std::string_view start = rest_;
    const int start_line = line_;
    const std::string property = property_named(take_while(rest_, is_in_a_name));
    skip_space();
    if (!is_property(property) || !rest_.starts_with('[')) {
        if (!fault_)
            note_fault(start_line, phrase("a property such as B[hh] must stand at {text}", {{"text", excerpt(start)}}));
        skip(std::min(rest_.find_first_of("()["), rest_.size()));
    }
    for (; rest_.starts_with('['); skip_space()) {
        const std::size_t end = end_of_sgf_value(rest_);
        if (end == nowhere) {
            note_fault(line_, phrase("the value that starts here has no closing \"]\""));
            rest_ = {};
            return;
        }
        try {
            if (!fault_) take({property, rest_.substr(1, end - 1), line_, is_on_main_line_});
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
