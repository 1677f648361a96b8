#pragma once

#include <functional>

#include "common/record/collector.hpp"

// SGF's brackets and escapes, apart from what its properties mean.

namespace gomoku::record {

/// One value of a property. Nodes are not told apart, since some programs write no ";" between moves.
struct SgfValue {
    std::string_view property;  ///< In capitals.
    std::string_view escaped;
    int line = 0;

    std::string text() const;
};

std::string escape_sgf(std::string_view text);

/// Such as "hh", for a point whose row counts from the top.
std::string sgf_point(Point from_top);

/// Whether the text starts with what can follow a value.
bool can_follow_sgf_value(std::string_view text);

/// Goes through a collection once, and keeps nothing of it.
class SgfScanner {
public:
    SgfScanner(std::string_view text, Collector& collector) : rest_(text), collector_(collector) {}

    int line() const { return line_; }

    /// Goes to the start of the next tree, with a warning for any text before it. False if there is none.
    bool find_tree();

    /// Passes on each value of the tree's main line. If that throws or the tree is faulty, throws at the tree's end.
    void scan_tree(const std::function<void(const SgfValue&)>& take);

private:
    void skip(std::size_t bytes);
    void skip_space();
    void scan_property(const std::function<void(const SgfValue&)>& take);
    void note_fault(int line, const Phrase& cause);

    std::string_view rest_;
    Collector& collector_;
    int line_ = 1;
    bool is_on_main_line_ = true;
    std::optional<Note> fault_;  ///< The tree's first.
};

}  // namespace gomoku::record
