#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/color.hpp"
#include "common/point.hpp"

namespace gomoku::record {

enum class Mark : std::uint8_t { triangle, square, circle, cross };

/// Changes to the board that are no moves. They apply in this order.
struct Setup {
    std::vector<Point> cleared;
    std::vector<Point> black;
    std::vector<Point> white;

    bool empty() const { return cleared.empty() && black.empty() && white.empty(); }
    bool operator==(const Setup&) const = default;
};

/// SGF's properties by name, with their values as a file has them: still escaped.
using Properties = std::map<std::string, std::vector<std::string>, std::less<>>;

/// All that a node of a Tree says besides its move. Its points are on the board, and its texts in UTF-8.
struct Notes {
    Setup setup;  ///< Before the node's move.
    std::optional<Color> to_move;
    std::string comment;
    std::map<Point, Mark> marks;
    std::map<Point, std::string> labels;
    Properties others;

    bool operator==(const Notes&) const = default;
};

}  // namespace gomoku::record
