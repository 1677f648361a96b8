#pragma once

#include <functional>

#include "common/record/collector.hpp"

// SGF's brackets, escapes and kinds of values, apart from what its properties mean.

namespace gomoku::record {

/// One value of a property.
struct SgfValue {
    std::string_view property;  ///< In capitals.
    std::string_view escaped;
    int line = 0;
    bool is_on_main_line = true;

    /// As one line, trimmed.
    std::string text() const;

    /// With its line breaks and all its spaces.
    std::string whole_text() const;
};

std::string escape_sgf(std::string_view text);

/// Where the closing bracket is, or npos. Precondition: the text starts with "[".
std::size_t end_of_sgf_value(std::string_view text);

/// Such as "hh", for a point whose row counts from the top.
std::string sgf_point(Point from_top);
std::optional<Point> parse_sgf_point(std::string_view text);

/// Turns a point whose row counts from the top into one whose row counts from the bottom, and back.
inline Point turned_over(Point point, int size) {
    return {point.x, size - 1 - point.y};
}

/// Such as "300" or "2.500". Neither reader takes a negative time.
std::string sgf_seconds(Duration time);
std::optional<Duration> parse_sgf_seconds(std::string_view text);
std::optional<Duration> parse_milliseconds(std::string_view text);

/// Goes through a collection once, and keeps nothing of it. A copy can go through the same part again.
class SgfScanner {
public:
    using TakeValue = std::function<void(const SgfValue&)>;

    /// Is given each "(", ";" and ")", with its line.
    using TakeSign = std::function<void(char, int)>;

    SgfScanner(std::string_view text, Collector& collector) : rest_(text), collector_(collector) {}

    int line() const { return line_; }

    /// Goes to the start of the next tree, with a warning for any text before it. False if there is none.
    bool find_tree();

    /// Passes on all of the tree. If `take` throws or the tree is faulty, throws at the tree's end.
    void scan_tree(const TakeValue& take, const TakeSign& take_sign);

private:
    void skip(std::size_t bytes);
    void skip_space();
    void scan_property(const TakeValue& take);
    void note_fault(int line, const Phrase& cause);

    std::string_view rest_;
    Collector& collector_;
    int line_ = 1;
    bool is_on_main_line_ = true;
    std::optional<Note> fault_;  ///< The tree's first.
};

}  // namespace gomoku::record
