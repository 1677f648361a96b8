#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// An intersection, counted from 0 at the bottom left. It may lie outside any given board.
struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

/// An entry of a list of moves: a point, or nothing for a pass.
using Move = std::optional<Point>;

/// Reads a column letter in either case and a row number from 1 to 9999, such as "h8".
std::optional<Point> parse_point(std::string_view text);

/// Precondition: 0 <= x < 26 and 0 <= y.
std::string to_string(Point point);

}  // namespace gomoku
