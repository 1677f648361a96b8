#pragma once

#include "common/computer/pattern.hpp"

namespace gomoku::computer {

/// How hard a stone would press the opponent, from least to most.
enum class Threat : std::uint8_t {
    none,
    open_three,
    two_open_threes,
    four,
    four_and_three,
    four_and_open_three,
    unstoppable,  ///< An open four, or two fours.
    five,
};

/// What an empty point holds out to one colour.
struct Prospect {
    std::int16_t worth = 0;
    Threat threat = Threat::none;
    bool may_be_foul = false;  ///< True of every foul, and of some points that only look like one.
};

/// By pattern. Built at its first use and then shared.
std::span<const Prospect> prospects_of(Rule rule, Color color);

}  // namespace gomoku::computer
