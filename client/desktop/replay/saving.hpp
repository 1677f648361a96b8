#pragma once

#include "client/desktop/replay/viewer.hpp"
#include "client/files/files.hpp"

// The bytes that a save would write, and all that it would leave out.

namespace gomoku::desktop {

/// `file` is where the game is from, if anywhere.
record::Written write_shown_game(const Replay& replay, const GameFile* file, files::Format format);

/// Precondition: the format holds several games.
record::Written write_all_games(const GameFile& file, files::Format format);

}  // namespace gomoku::desktop
