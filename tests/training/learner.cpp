#include "tests/training/learner.hpp"

#include <bit>
#include <cmath>
#include <ostream>

#include "common/computer/random.hpp"

namespace gomoku::training {
namespace {

using computer::neuron_count;
using Neurons = computer::PartWeights<float>::Neurons;

void add_scaled(Neurons& sum, Neurons neurons, float factor) {
    for (int neuron = 0; neuron < neuron_count; ++neuron) sum[neuron] += factor * neurons[neuron];
}

void randomise(computer::PartWeights<float>& part) {
    computer::Random random(1);
    const auto draw = [&](float most) { return most * static_cast<float>(random.below(2001) - 1000) / 1000; };
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        for (Neurons& neurons : part.when_moving) neurons[neuron] = draw(0.003F);
        for (Neurons& neurons : part.when_waiting) neurons[neuron] = draw(0.003F);
        part.bias[neuron] = 0.3F;
        part.output[neuron] = neuron % 2 == 0 ? 0.3F : -0.3F;
    }
}

/// Calls `visit(part, pattern, pair)` for the pairs of all patterns.
void for_each_pair(auto visit) {
    const auto patterns = computer::all_patterns();
    for (int part = 0; part < computer::part_count; ++part) {
        for (computer::Pattern pattern = 0; pattern < computer::pattern_count; ++pattern) {
            for (const int pair : computer::pairs_of(patterns[pattern])) visit(part, pattern, pair);
        }
    }
}

}  // namespace

Learner::Learner() {
    Numbers numbers{};
    std::ranges::transform(std::bit_cast<std::array<std::int16_t, computer::weight_count>>(computer::learnt_weights()),
                           numbers.begin(), [](float number) { return number / computer::weight_unit; });
    weights_ = std::bit_cast<Weights>(numbers);
    for (auto& part : weights_) {
        if (part.output == Neurons{}) randomise(part);
    }
}

/// It leaves the gradient behind.
Loss Learner::measure(std::span<const Example> examples) {
    gradient_ = {};
    promises_.fill({});
    promise_gradients_.fill({});
    for_each_pair([&](int part, int pattern, int pair) {
        promises_[part].own[pattern] += weights_[part].promise_of_own[pair];
        promises_[part].enemy[pattern] += weights_[part].promise_of_enemy[pair];
    });
    Loss loss;
    for (const Example& example : examples) {
        loss.of_values += add_gradient_of_value(example);
        if (example.candidates.size() > 1) loss.of_moves += add_gradient_of_move(example);
    }
    for_each_pair([&](int part, int pattern, int pair) {
        gradient_[part].promise_of_own[pair] += promise_gradients_[part].own[pattern];
        gradient_[part].promise_of_enemy[pair] += promise_gradients_[part].enemy[pattern];
    });
    return loss;
}

void Learner::learn(std::span<const Example> batch, float rate) {
    constexpr float momentum_kept = 0.9F;
    constexpr float variance_kept = 0.998F;
    constexpr float decay = 0.01F;
    constexpr float greatest_weight = 7.9F;  // So that it fits in 16 bits.

    measure(batch);
    const float settled = 1 - std::pow(variance_kept, static_cast<float>(++steps_));
    auto weights = std::bit_cast<Numbers>(weights_);
    const auto gradient = std::bit_cast<Numbers>(gradient_);
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (gradient[index] == 0) continue;
        momentum_[index] = std::lerp(gradient[index], momentum_[index], momentum_kept);
        variance_[index] = std::lerp(gradient[index] * gradient[index], variance_[index], variance_kept);
        const float step = momentum_[index] / (std::sqrt(variance_[index] / settled) + 1e-3F) + decay * weights[index];
        weights[index] = std::clamp(weights[index] - rate * step, -greatest_weight, greatest_weight);
    }
    weights_ = std::bit_cast<Weights>(weights);
}

void Learner::write(std::ostream& stream) const {
    stream << "// Made by tests/training, in the layout of weights.hpp.\n";
    int column = 0;
    for (const float weight : std::bit_cast<Numbers>(weights_)) {
        stream << std::lround(weight * computer::weight_unit) << (++column % neuron_count == 0 ? ",\n" : ",");
    }
}

double Learner::add_gradient_of_value(const Example& example) {
    const auto& mover = weights_[example.mover];
    Neurons levels = mover.bias;
    for (const auto [pair, count] : example.of_mover) add_scaled(levels, mover.when_moving[pair], count);
    for (const auto [pair, count] : example.of_waiter)
        add_scaled(levels, weights_[example.waiter].when_waiting[pair], count);
    float logit = 0;
    for (int neuron = 0; neuron < neuron_count; ++neuron) logit += std::max(levels[neuron], 0.F) * mover.output[neuron];

    const float error = 1 / (1 + std::exp(-logit)) - example.chance;
    auto& gradient = gradient_[example.mover];
    Neurons blame{};
    for (int neuron = 0; neuron < neuron_count; ++neuron) {
        gradient.output[neuron] += error * std::max(levels[neuron], 0.F);
        blame[neuron] = levels[neuron] > 0 ? error * mover.output[neuron] : 0;
    }
    add_scaled(gradient.bias, blame, 1);
    for (const auto [pair, count] : example.of_mover) add_scaled(gradient.when_moving[pair], blame, count);
    for (const auto [pair, count] : example.of_waiter)
        add_scaled(gradient_[example.waiter].when_waiting[pair], blame, count);
    return std::log1p(std::exp(logit)) - example.chance * logit;
}

double Learner::add_gradient_of_move(const Example& example) {
    const ByPattern& promises = promises_[example.mover];
    const auto& by_bearing = weights_[example.mover].promise_of_bearing;
    std::vector<float> odds;
    odds.reserve(example.candidates.size());
    float total = 0;
    for (const auto& [own, enemy, bearings] : example.candidates) {
        odds.push_back(std::exp(promises.own[own] + promises.enemy[enemy] + by_bearing[0][bearings[0]] +
                                by_bearing[1][bearings[1]]));
        total += odds.back();
    }
    for (std::size_t index = 0; index < odds.size(); ++index) {
        const auto& [own, enemy, bearings] = example.candidates[index];
        const float error = odds[index] / total - (index == 0 ? 1.F : 0.F);
        promise_gradients_[example.mover].own[own] += error;
        promise_gradients_[example.mover].enemy[enemy] += error;
        for (const int age : {0, 1}) gradient_[example.mover].promise_of_bearing[age][bearings[age]] += error;
    }
    return -std::log(odds.front() / total);
}

}  // namespace gomoku::training
