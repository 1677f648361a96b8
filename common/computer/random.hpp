#pragma once

#include <cstdint>

namespace gomoku::computer {

/// SplitMix64. Unlike the standard's distributions, it gives the same numbers on every platform.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Precondition: 0 < bound.
    constexpr int below(std::int64_t bound) { return static_cast<int>(next() % bound); }

private:
    std::uint64_t state_;
};

}  // namespace gomoku::computer
