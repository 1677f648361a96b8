#pragma once

#include <vector>

#include "proto/room_state.hpp"

namespace gomoku::desktop {

/// What a board shows.
struct BoardView {
    int size = default_board_size;
    std::vector<proto::Move> moves;
    std::vector<Point> winning_line;
    std::size_t undo_plies = 0;    ///< How many of the last moves a pending undo would take back.
    std::optional<Color> in_hand;  ///< The stone that a click would place; nothing while the user may not move.

    bool operator==(const BoardView&) const = default;
};

}  // namespace gomoku::desktop
