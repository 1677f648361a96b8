#pragma once

#include <cstddef>
#include <cstdint>

namespace gomoku {

enum class Color : std::uint8_t { black, white };

constexpr Color other(Color color) {
    return color == Color::black ? Color::white : Color::black;
}

/// The colour of the move at this index of a game's move list.
constexpr Color color_of_move(std::size_t index) {
    return index % 2 == 0 ? Color::black : Color::white;
}

}  // namespace gomoku
