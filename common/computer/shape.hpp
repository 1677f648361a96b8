#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/rules.hpp"

namespace gomoku::computer {

/// What a stone would make on one line, from worst to best. One more stone turns a two into a three and a three into
/// a four, each as open as before, and a four into a five. A four is open if no single stone stops it. The wider a
/// shape is, the more points there are that would make it grow.
enum class Shape : std::uint8_t {
    overline,
    none,
    one,
    open_one,
    two,
    open_two,
    wide_open_two,
    widest_open_two,
    three,
    wide_three,
    open_three,
    wide_open_three,
    four,
    open_four,
    five,
};

inline constexpr int shape_count = static_cast<int>(Shape::five) + 1;

/// What a stone would make on each of the four lines through its point.
using Shapes = std::array<Shape, 4>;

/// How far from a point its shape depends on the board: the other stones of a five, and the point after them, which
/// can make it too long or shut it in.
inline constexpr int shape_reach = 5;

/// A stretch of a line, with two bits for each point: 0 if it is empty, 1 for black, 2 for white, 3 beyond the edge.
using Stretch = std::uint64_t;

constexpr Stretch bits_of(Color color) {
    return color == Color::black ? 1 : 2;
}

/// The shapes for any surroundings of a point, worked out from what counts as a five.
class ShapeTable {
public:
    /// Built at its first use and then shared.
    static const ShapeTable& of(Rule rule);

    /// For the middle one of a stretch's lowest 11 points: black's shape in the low four bits, and white's above.
    unsigned shapes_amid(Stretch stretch) const {
        return shapes_[rows_[stretch % ray_count] + columns_[(stretch >> (ray_bits + 2)) % ray_count]];
    }

    Shape shape_amid(Stretch stretch, Color color) const {
        return static_cast<Shape>(shapes_amid(stretch) >> (4 * static_cast<int>(color)) & 15U);
    }

private:
    explicit ShapeTable(RuleTraits rule);

    static constexpr int ray_bits = 2 * shape_reach;
    static constexpr unsigned ray_count = 1U << ray_bits;

    // For the points before the middle, and after it. Those that differ only beyond the edge share a row or a column.
    std::array<std::uint32_t, ray_count> rows_{};
    std::array<std::uint16_t, ray_count> columns_{};
    std::vector<std::uint8_t> shapes_;
};

}  // namespace gomoku::computer
