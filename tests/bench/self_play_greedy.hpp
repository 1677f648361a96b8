#pragma once

#include "common/computer/random.hpp"
#include "common/game.hpp"

namespace gomoku::bench {

/// The point that looks best one move deep, for what it makes and what it blocks. This is the benchmark's yardstick,
/// so it shares no judgement with the computer. Precondition: the opening is over and the game is not.
Deed greedy_turn(const Game& game, computer::Random& random);

}  // namespace gomoku::bench
