#pragma once

#include <map>
#include <optional>

#include "common/board.hpp"

namespace gomoku {

/// Where several apply, the first one listed is given.
enum class Foul : std::uint8_t { overline, double_four, double_three };

/// Why renju forbids a black stone at this point, if it does. Precondition: the point is on the board and empty.
std::optional<Foul> foul_at(const Board& board, Point point);

std::map<Point, Foul> forbidden_points(const Board& board);

}  // namespace gomoku
