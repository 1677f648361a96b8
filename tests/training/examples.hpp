#pragma once

#include "common/computer/deep/weights.hpp"
#include "tests/training/lesson.hpp"

namespace gomoku::training {

/// A position of a lesson, in the terms of the weights.
struct Example {
    struct PairCount {
        std::uint16_t pair = 0;
        std::uint16_t count = 0;
    };

    struct Candidate {
        computer::Pattern own = 0;
        computer::Pattern enemy = 0;
        std::array<std::uint8_t, 2> bearings{};
    };

    int mover = 0;  ///< A Part.
    int waiter = 0;
    std::vector<PairCount> of_mover;
    std::vector<PairCount> of_waiter;
    float chance = 0;
    std::vector<Candidate> candidates;  ///< The best first. None if the game is lost anyway.
};

/// Leaves out the positions in which a search never asks for a guess: those with a five to block, or a chain of fours.
void add_examples(const Lesson& lesson, std::vector<Example>& examples);

}  // namespace gomoku::training
