#pragma once

#include "common/computer/deep/weights.hpp"

namespace gomoku::computer {

/// What the learnt weights say of a position and its moves, without looking ahead. It follows the position as that
/// changes, and so must not outlive it.
class Intuition {
public:
    /// So much promise multiplies a move's odds of being the best by e.
    static constexpr int promise_per_logit = 128;

    /// Precondition: the position is as it was made.
    explicit Intuition(const Position& position);

    /// A guess at the score.
    int value();

    /// A function from an empty cell to its promise for the side to move, until the position changes.
    auto promises() const {
        const Color own = position_.to_move();
        const Table& table = *tables_[index_of(own)];
        const auto from = [&](int age) {
            return &table.promise_of_offset[age][Position::cell_count - position_.recent(age)];
        };
        return [&table, &position = position_, own, from_last = from(0), from_last_own = from(1)](Cell cell) {
            return table.promise_of_own[position.pattern(cell, own)] +
                   table.promise_of_enemy[position.pattern(cell, other(own))] + from_last[cell] + from_last_own[cell];
        };
    }

private:
    /// What a colour adds to the neurons: first when it is to move, then when it waits.
    using Inputs = std::array<std::int16_t, std::size_t{2} * neuron_count>;

    /// One part's weights, added up for each pattern.
    struct Table {
        explicit Table(Part part);

        alignas(64) std::array<Inputs, pattern_count> inputs{};
        const PartWeights<std::int16_t>& weights;
        std::array<std::int16_t, pattern_count> promise_of_own{};
        std::array<std::int16_t, pattern_count> promise_of_enemy{};
        std::array<std::array<std::int16_t, std::size_t{2} * Position::cell_count>, 2> promise_of_offset{};
    };

    struct Sums {
        std::uint64_t hash = 0;  ///< Of the stones that they are for.
        PerColor<Inputs> inputs{};
    };

    static const Table& table_of(Part part);
    const Sums& sums_after(int trial);

    const Position& position_;
    PerColor<const Table*> tables_;
    std::vector<Sums> sums_;  ///< By trial. Each is worked out only when it is needed.
};

}  // namespace gomoku::computer
