#pragma once

#include <span>

#include "tests/training/examples.hpp"

namespace gomoku::training {

/// Cross-entropies, summed over examples.
struct Loss {
    double of_values = 0;
    double of_moves = 0;
};

/// Fits the weights to examples, by gradient descent with Adam. It starts from those that are built in; a part that has
/// none yet starts from random ones.
class Learner {
public:
    Learner();

    Loss measure(std::span<const Example> examples);
    void learn(std::span<const Example> batch, float rate);

    /// As weights.inc has them.
    void write(std::ostream& stream) const;

private:
    using Weights = computer::Weights<float>;
    using Numbers = std::array<float, computer::weight_count>;

    /// A move's promise, or its gradient, by pattern.
    struct ByPattern {
        std::array<float, computer::pattern_count> own{};
        std::array<float, computer::pattern_count> enemy{};
    };

    double add_gradient_of_value(const Example& example);
    double add_gradient_of_move(const Example& example);

    Weights weights_{};
    Weights gradient_{};
    std::array<ByPattern, computer::part_count> promises_;
    std::array<ByPattern, computer::part_count> promise_gradients_;
    Numbers momentum_{};
    Numbers variance_{};
    int steps_ = 0;
};

}  // namespace gomoku::training
