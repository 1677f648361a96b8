#pragma once

#include <array>
#include <cstdint>

#include "common/color.hpp"

namespace gomoku {

/// A place at the table. Players keep their seat while the colours change between them.
enum class Seat : std::uint8_t { first, second };

inline constexpr std::array both_seats{Seat::first, Seat::second};

constexpr Seat other(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

constexpr Color color_of(Seat seat, Seat black) {
    return seat == black ? Color::black : Color::white;
}

constexpr Seat seat_of(Color color, Seat black) {
    return color == Color::black ? black : other(black);
}

template <typename T>
struct PerSeat {
    T first{};
    T second{};

    constexpr T& operator[](Seat seat) { return seat == Seat::first ? first : second; }
    constexpr const T& operator[](Seat seat) const { return seat == Seat::first ? first : second; }
    bool operator==(const PerSeat&) const = default;
};

}  // namespace gomoku
