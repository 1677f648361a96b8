#pragma once

#include <array>
#include <cstdint>

#include "common/computer/shape.hpp"

namespace gomoku::computer {

/// How hard a stone would press the opponent, from least to most.
enum class Threat : std::uint8_t {
    none,
    open_three,
    four,
    four_and_three,  ///< The three may be of either kind.
    unstoppable,     ///< An open four, or two fours.
    five,
};

inline constexpr int threat_count = static_cast<int>(Threat::five) + 1;

/// What a stone would make on each of the four lines through its point.
using Shapes = std::array<Shape, 4>;

/// What an empty point holds out to one colour.
struct Prospect {
    std::int16_t worth = 0;
    Threat threat = Threat::none;
    bool may_be_foul = false;  ///< True of every foul, and of some points that only look like one.
};

class ProspectTable {
public:
    /// Built at its first use and then shared.
    static const ProspectTable& of(Rule rule, Color color);

    Prospect from(Shapes shapes) const {
        int index = 0;
        for (const Shape shape : shapes) index = index * shape_count + static_cast<int>(shape);
        return prospects_[index];
    }

private:
    explicit ProspectTable(bool has_fouls);

    static constexpr int size = shape_count * shape_count * shape_count * shape_count;

    std::array<Prospect, size> prospects_{};
};

}  // namespace gomoku::computer
