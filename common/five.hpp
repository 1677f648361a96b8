#pragma once

#include <vector>

#include "common/board.hpp"
#include "common/rules.hpp"

namespace gomoku {

/// The winning run through the stone at `last`, from one end to the other; empty if there is none.
/// Each of the four lines is judged by itself. Where the stone wins on several, one of them is given.
std::vector<Point> winning_line(const Board& board, Point last, Rule rule);

}  // namespace gomoku
