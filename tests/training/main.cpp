// Teaches level 6 by self-play. docs/computer.md says how the two commands are used.
//
//   train play RULE GAMES NODES SEED > games    plays games, with so many nodes for each move
//   train fit EPOCHS < games > weights.inc      fits the weights to them

#include <algorithm>
#include <cmath>
#include <iostream>
#include <memory>
#include <numbers>
#include <random>

#include "common/names.hpp"
#include "common/numbers.hpp"
#include "tests/training/learner.hpp"

namespace gomoku::training {
namespace {

int number_in(const std::string& text) {
    const int number = parse_number<int>(text).value_or(0);
    if (number < 1) throw std::invalid_argument('"' + text + "\" is not a positive number");
    return number;
}

void play(Rule rule, int games, int nodes, std::uint64_t seed) {
    for (int game = 0; game < games; ++game)
        std::cout << play_lesson(rule, nodes, (seed << 32U) + game) << '\n' << std::flush;
}

/// Every twentieth game is kept out, to show whether what is learnt holds for others.
void fit(int epochs) {
    constexpr std::size_t batch_size = 512;
    constexpr double first_rate = 0.002;

    std::vector<Example> examples;
    std::vector<Example> kept_out;
    int games = 0;
    for (const Lesson& lesson : read_lessons(std::cin)) add_examples(lesson, ++games % 20 == 0 ? kept_out : examples);
    if (kept_out.empty()) throw std::invalid_argument("there are too few games");

    const auto learner = std::make_unique<Learner>();
    const auto report = [&](int epoch) {
        const Loss loss = learner->measure(kept_out);
        const auto count = static_cast<double>(kept_out.size());
        std::cerr << "epoch " << epoch << " of " << examples.size() << " positions: values " << loss.of_values / count
                  << ", moves " << loss.of_moves / count << '\n';
    };
    report(0);
    std::mt19937_64 random(examples.size());
    const std::size_t batches = examples.size() / batch_size;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        std::ranges::shuffle(examples, random);
        for (std::size_t batch = 0; batch < batches; ++batch) {
            const double done = (epoch + static_cast<double>(batch) / static_cast<double>(batches)) / epochs;
            const double rate = first_rate * (1 + std::cos(std::numbers::pi * done)) / 2;
            learner->learn(std::span(examples).subspan(batch * batch_size, batch_size), static_cast<float>(rate));
        }
        report(epoch + 1);
    }
    learner->write(std::cout);
}

void run(const std::vector<std::string>& words) {
    if (words.size() == 2 && words[0] == "fit") {
        fit(number_in(words[1]));
        return;
    }
    const auto rule = words.size() == 5 && words[0] == "play" ? from_name<Rule>(words[1]) : std::nullopt;
    if (!rule) throw std::invalid_argument("usage: train play RULE GAMES NODES SEED, or train fit EPOCHS");
    play(*rule, number_in(words[2]), number_in(words[3]), number_in(words[4]));
}

}  // namespace
}  // namespace gomoku::training

int main(int argc, char** argv) {
    try {
        gomoku::training::run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "train: " << error.what() << '\n';
        return 1;
    }
}
