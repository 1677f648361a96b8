#pragma once

#include "common/analysis/effort.hpp"
#include "common/analysis/findings.hpp"

namespace gomoku::analysis {

/// For the colour to move, whatever an opening would ask. If it is stopped, it gives the best so far. Any number of
/// threads may call this at once. Precondition: the game has no result.
Analysis analyse(const Game& game, const Effort& effort = {});

}  // namespace gomoku::analysis
