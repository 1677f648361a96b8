#pragma once

#include <vector>

#include "common/board.hpp"

namespace gomoku {

/// The groups of empty points that are the same move: a rotation or reflection about the board's centre maps one to
/// another, and every stone onto one of its colour. A point that is like no other is in no group.
std::vector<std::vector<Point>> symmetric_points(const Board& board);

}  // namespace gomoku
