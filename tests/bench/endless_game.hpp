#pragma once

#include "common/point.hpp"

namespace gomoku::bench {

inline constexpr int endless_game_moves = 180;

/// A game on 15x15 that nobody wins: row by row, in a pattern that has no three in a line.
inline Point nth_move(int index) {
    constexpr int width = 12;
    const int row = index / width;
    return {(index + row / 2) % width, row};
}

}  // namespace gomoku::bench
