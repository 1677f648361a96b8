#pragma once

#include "client/desktop/board/board_view.hpp"
#include "proto/message.hpp"

// What to show, read off the room's state.

namespace gomoku::desktop {

/// `draft` holds the fifth moves that the user has marked, but not yet proposed.
BoardView board_view(const proto::Snapshot& room, const std::vector<Point>& draft);

/// The board after the first `moves` moves, on which nobody can play.
BoardView earlier_view(const proto::RoomState& state, int moves);

/// True in the last 20 s, or the last third of a shorter allowance.
bool is_running_low(const ClockFace& face, const proto::Settings& settings);

/// True if the players have exchanged colours within one game.
bool were_colours_swapped(const proto::RoomState& before, const proto::RoomState& after);

/// True if play has overtaken an offer that was not answered.
bool has_offer_lapsed(const proto::RoomState& before, const proto::RoomState& after);

/// The turn and the offer that wait for this window's player.
struct Awaited {
    std::optional<TurnId> turn;
    std::optional<OfferId> offer;
};

Awaited awaiting_me(const proto::Snapshot& room);

}  // namespace gomoku::desktop
