#pragma once

#include "common/record/reading.hpp"

// PlayOK's downloads: PGN's tags, then numbered turns of the opener and the other player, and the score.

namespace gomoku::record {

bool looks_like_playok(std::string_view text);

/// Precondition: as for read_moves.
Reading read_playok(std::string_view text, const ReadOptions& options = {});

}  // namespace gomoku::record
