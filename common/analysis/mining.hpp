#pragma once

#include "common/analysis/effort.hpp"
#include "common/analysis/puzzle.hpp"

// Where puzzles come from.

namespace gomoku::analysis {

/// Of any position in which a win can be proved. Precondition: the game has no opening and no result.
std::optional<Puzzle> make_puzzle(const Game& game, const Effort& effort);

/// The hardest fair puzzle near the end of a game, but none that is rated above `most`. In a fair one few moves win,
/// and the others throw the win away for all to see.
std::optional<Puzzle> mine_puzzle(const Game& game, const Effort& effort, int most = INT32_MAX);

}  // namespace gomoku::analysis
