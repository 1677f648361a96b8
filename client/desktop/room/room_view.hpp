#pragma once

#include "client/desktop/board/board_view.hpp"
#include "proto/message.hpp"

// What to show and offer, read off the room's state. The server still judges every request.

namespace gomoku::desktop {

struct RoomControls {
    bool undo = false;
    bool draw = false;
    bool resign = false;
    bool abort = false;
    bool pass = false;
    bool pause = false;
    bool new_game = false;
    bool unseat = false;
    bool take_seat = false;
};

/// For a window that holds one seat or none, and for one that holds both.
RoomControls seat_controls(const proto::Snapshot& room);
RoomControls shared_controls(const proto::Snapshot& room);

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
