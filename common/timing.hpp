#pragma once

#include <vector>

#include "common/time.hpp"

namespace gomoku {

/// What explains a game's clocks, beside the times of its moves. Each list is whole, or empty if it is not known.
struct Timing {
    /// How long each turn of the opening took that placed no stone.
    std::vector<Duration> decisions;

    /// For each turn, those of the opening first: what its player had left after it, with the increment.
    std::vector<Duration> left;

    /// What the holders of black and of white had left when the game ended.
    std::vector<Duration> left_at_end;

    bool operator==(const Timing&) const = default;
};

}  // namespace gomoku
