#pragma once

#include "common/record/position.hpp"
#include "common/record/record.hpp"

namespace gomoku::record {

/// The final position as lines of text: X is black, O is white, and the last stone is in brackets.
/// Precondition: each stone has a point of its own on the board.
std::string draw_board(const Record& record);
std::string draw_board(const Position& position);

}  // namespace gomoku::record
