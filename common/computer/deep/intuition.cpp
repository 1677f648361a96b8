#include "common/computer/deep/intuition.hpp"

#include <cassert>

#include "common/computer/deep/score.hpp"

namespace gomoku::computer {
namespace {

/// What stands for 1 in a neuron. A sum that overflows on a freak board gives a poor guess, and no other harm.
constexpr int neuron_unit = 1024;

std::int16_t rescale(int weight, int unit) {
    return static_cast<std::int16_t>(std::lround(static_cast<double>(weight) * unit / weight_unit));
}

}  // namespace

Intuition::Table::Table(Part part) : weights(learnt_weights().at(static_cast<int>(part))) {
    for (Pattern pattern = 0; pattern < pattern_count; ++pattern) {
        const auto sum = [pairs = pairs_of(all_patterns()[pattern])](int unit, auto weight_of) {
            int total = 0;
            for (const int pair : pairs) total += weight_of(pair);
            return rescale(total, unit);
        };
        promise_of_own[pattern] = sum(promise_per_logit, [&](int pair) { return weights.promise_of_own[pair]; });
        promise_of_enemy[pattern] = sum(promise_per_logit, [&](int pair) { return weights.promise_of_enemy[pair]; });
        for (int neuron = 0; neuron < neuron_count && pattern >= first_pattern_of_note; ++neuron) {
            inputs[pattern][neuron] = sum(neuron_unit, [&](int pair) { return weights.when_moving[pair][neuron]; });
            inputs[pattern][neuron_count + neuron] =
                sum(neuron_unit, [&](int pair) { return weights.when_waiting[pair][neuron]; });
        }
    }
    constexpr Cell centre = Position::cell_of({4, 4});
    for (const int age : {0, 1}) {
        const auto& by_bearing = weights.promise_of_bearing[age];
        promise_of_offset[age].fill(rescale(by_bearing.back(), promise_per_logit));
        for (const Point point : Board(9).empty_points()) {
            const Cell cell = Position::cell_of(point);
            promise_of_offset[age][Position::cell_count + cell - centre] =
                rescale(by_bearing[bearing_of(cell, centre)], promise_per_logit);
        }
    }
}

Intuition::Intuition(const Position& position)
    : position_(position),
      tables_{&table_of(part_of(position.rule(), Color::black)), &table_of(part_of(position.rule(), Color::white))},
      sums_(1 + position.cells().size()) {
    assert(position.trials() == 0);
    sums_[0].hash = position.hash_after(0);
    for (const Color color : {Color::black, Color::white}) {
        Inputs& sum = sums_[0].inputs[index_of(color)];
        for (const Cell cell : position.cells()) {
            const Inputs& inputs = tables_[index_of(color)]->inputs[position.pattern(cell, color)];
            for (std::size_t index = 0; index < sum.size(); ++index)
                sum[index] = static_cast<std::int16_t>(sum[index] + inputs[index]);
        }
    }
}

int Intuition::value() {
    const int own = index_of(position_.to_move());
    const PerColor<Inputs>& inputs = sums_after(position_.trials()).inputs;
    const auto& weights = tables_[own]->weights;
    int total = 0;
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        const int bias = weights.bias[neuron] / (weight_unit / neuron_unit);
        const int level = bias + inputs[own][neuron] + inputs[1 - own][neuron_count + neuron];
        total += std::clamp(level, 0, INT16_MAX) * weights.output[neuron] / neuron_unit;
    }
    return std::clamp(total * score::per_logit / weight_unit, -score::greatest_guess, score::greatest_guess);
}

const Intuition::Table& Intuition::table_of(Part part) {
    if (part == Part::either) {
        static const Table either(part);
        return either;
    }
    static const Table black(Part::renju_black);
    static const Table white(Part::renju_white);
    return part == Part::renju_black ? black : white;
}

const Intuition::Sums& Intuition::sums_after(int trial) {
    Sums& sums = sums_[trial];
    if (sums.hash == position_.hash_after(trial)) return sums;
    const Sums& earlier = sums_after(trial - 1);
    for (const int side : {0, 1}) {
        const auto& inputs = tables_[side]->inputs;
        Inputs sum = earlier.inputs[side];
        for (const Position::Change& change : position_.changes_by(trial)) {
            const Inputs& gone = inputs[change.before.patterns[side]];
            const Inputs& come = inputs[change.after.patterns[side]];
#pragma GCC unroll 4
            for (std::size_t index = 0; index < sum.size(); ++index)
                sum[index] = static_cast<std::int16_t>(sum[index] + come[index] - gone[index]);
        }
        sums.inputs[side] = sum;
    }
    sums.hash = position_.hash_after(trial);
    return sums;
}

}  // namespace gomoku::computer
