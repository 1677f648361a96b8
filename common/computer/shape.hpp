#pragma once

#include <array>
#include <cstdint>

#include "common/rules.hpp"

namespace gomoku::computer {

/// What a stone would make on one line, from worst to best. One more stone turns a two into a three and a three into
/// a four, each as open as before, and a four into a five. A four is open if no single stone stops it.
enum class Shape : std::uint8_t { overline, none, two, open_two, three, open_three, four, open_four, five };

inline constexpr int shape_count = static_cast<int>(Shape::five) + 1;

/// The next points in one direction, a bit for each, the nearest lowest. One beyond the edge is set in both masks.
struct Ray {
    /// The other stones of a five, and the point after them, which can make it too long or shut it in.
    static constexpr int length = 5;

    std::uint8_t own = 0;
    std::uint8_t enemy = 0;
};

/// The shape for any surroundings of a point, worked out from what counts as a five.
class ShapeTable {
public:
    /// Built at its first use and then shared.
    static const ShapeTable& of(Rule rule, Color color);

    Shape between(Ray one_way, Ray other_way) const {
        return shapes_[sides_[one_way.own][one_way.enemy]][sides_[other_way.own][other_way.enemy]];
    }

    /// Rays that differ only behind an obstacle get the same number, which keeps the table small.
    static constexpr int side_count = 4 << Ray::length;

private:
    ShapeTable(bool needs_exactly_five, bool can_be_shut_in);

    static constexpr int mask_count = 1 << Ray::length;

    std::array<std::array<std::uint8_t, mask_count>, mask_count> sides_{};
    std::array<std::array<Shape, side_count>, side_count> shapes_{};
};

}  // namespace gomoku::computer
