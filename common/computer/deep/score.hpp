#pragma once

#include <cmath>

// A score is for the side to move.

namespace gomoku::computer::score {

/// So many points multiply the odds of winning by e.
inline constexpr int per_logit = 200;

/// No guess goes beyond this.
inline constexpr int greatest_guess = 3'000;

/// A win scores this, less the stones on the board when it comes. So the score belongs to the position, however the
/// search came to it.
inline constexpr int win = 30'000;

/// The search leaves out unlikely moves, so a win that it sees is not yet proved.
constexpr bool is_win(int score) {
    return score > win / 2;
}

constexpr bool is_loss(int score) {
    return is_win(-score);
}

/// From 0 to 1, with a draw as a half.
inline double to_chance(int score) {
    return 1 / (1 + std::exp(-static_cast<double>(score) / per_logit));
}

}  // namespace gomoku::computer::score
