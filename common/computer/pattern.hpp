#pragma once

#include <span>

#include "common/computer/shape.hpp"

namespace gomoku::computer {

/// The four shapes through a point, whichever lines they are on, as one small number. A greater best shape gives a
/// greater number.
using Pattern = std::uint16_t;

/// How many patterns have only shapes below this one.
constexpr Pattern first_pattern_with(int shape) {
    return static_cast<Pattern>(shape * (shape + 1) * (shape + 2) * (shape + 3) / 24);
}

inline constexpr Pattern pattern_count = first_pattern_with(shape_count);

/// Below this, a stone would join no other.
inline constexpr Pattern first_pattern_of_note = first_pattern_with(static_cast<int>(Shape::two));

/// That of a point which is taken: nothing on any line.
inline constexpr Pattern no_pattern = first_pattern_with(static_cast<int>(Shape::none) + 1) - 1;

/// By pattern, each with its best shape first.
std::span<const Shapes> all_patterns();

/// By the shapes of the four lines, four bits for each.
std::span<const Pattern> patterns_by_shapes();

}  // namespace gomoku::computer
