#pragma once

#include "proto/archive.hpp"

// Between the game on a room's board and a game as it is kept.

namespace gomoku::desktop {

/// A room's state tells neither the opening's choices nor any times, so those are left empty.
proto::ArchivedGame game_in(const proto::RoomState& room);

/// The room as it was after that game, with black in the first seat. It lets a room's cards and words serve a replay.
proto::RoomState room_after(const proto::ArchivedGame& game);

/// It has no winner, and is no draw, whatever its reason.
bool is_annulled(const proto::ResultState& result);

bool has_computer(const proto::Seats& seats);

}  // namespace gomoku::desktop
