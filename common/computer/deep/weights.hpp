#pragma once

#include <algorithm>
#include <cstdlib>

#include "common/computer/position.hpp"

// What self-play has taught level 6. tests/training/ makes the numbers, and docs/computer.md says how.

namespace gomoku::computer {

/// Colours that play alike share their weights.
enum class Part : std::uint8_t { either, renju_black, renju_white };

inline constexpr int part_count = 3;

constexpr Part part_of(Rule rule, Color color) {
    if (!traits_of(rule).black_has_fouls) return Part::either;
    return color == Color::black ? Part::renju_black : Part::renju_white;
}

/// A pattern is known by its six pairs of shapes, so that rare ones learn from common ones.
inline constexpr int pair_count = shape_count * (shape_count + 1) / 2;

/// `shapes` has the best one first.
constexpr std::array<int, 6> pairs_of(Shapes shapes) {
    const auto pair = [&](int better, int worse) {
        const int shape = static_cast<int>(shapes[better]);
        return shape * (shape + 1) / 2 + static_cast<int>(shapes[worse]);
    };
    return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

/// How two points lie to each other, up to symmetry. The last bearing is for all that are far apart.
inline constexpr int bearing_count = 16;

inline int bearing_of(Cell one, Cell another) {
    const int dx = std::abs(Position::point_of(one).x - Position::point_of(another).x);
    const int dy = std::abs(Position::point_of(one).y - Position::point_of(another).y);
    const int longer = std::max(dx, dy);
    return longer < 5 ? longer * (longer + 1) / 2 + std::min(dx, dy) : bearing_count - 1;
}

inline constexpr int neuron_count = 16;

/// A position's value is the logit of the chance of the side to move. Each neuron sums its bias and the weights of all
/// patterns of note; those that are above zero count, times their `output`.
///
/// A move's promise is the logit of its being the best: the sum of the weights of its point's two patterns, and of its
/// bearings to the last two stones.
template <typename Number>
struct PartWeights {
    using Neurons = std::array<Number, neuron_count>;

    std::array<Neurons, pair_count> when_moving;
    std::array<Neurons, pair_count> when_waiting;

    // These are for when this part is to move.
    Neurons bias;
    Neurons output;
    std::array<Number, pair_count> promise_of_own;
    std::array<Number, pair_count> promise_of_enemy;
    std::array<std::array<Number, bearing_count>, 2> promise_of_bearing;  ///< By the stone's age.
};

template <typename Number>
using Weights = std::array<PartWeights<Number>, part_count>;

inline constexpr std::size_t weight_count = sizeof(Weights<char>);

/// What stands for 1 in learnt_weights().
inline constexpr int weight_unit = 4096;

const Weights<std::int16_t>& learnt_weights();

}  // namespace gomoku::computer
