#pragma once

#include <array>

#include "common/computer/levels.hpp"

namespace gomoku::computer {

/// All that sets one level apart from another.
struct Skill {
    int lapses = 0;  ///< In how many turns of a hundred it looks at its own stones only.
    int whim = 0;    ///< The most that chance adds to the score of a move.
    int depth = 0;   ///< Of the alpha-beta search, in moves that are not forced. At 0 it plays what looks best.
    int nodes = 0;   ///< The most positions that one turn looks at.
    bool wins_by_fours = false;
    bool wins_by_threes = false;
    bool searches_deeply = false;  ///< With the DeepSearch, which has its own depths and finds its own wins.
};

constexpr Skill skill_of(int level) {
    constexpr std::array<Skill, max_level - min_level + 1> skills{{
        {.lapses = 45, .whim = 250, .nodes = 2'000},
        {.whim = 120, .nodes = 2'000},
        {.whim = 200, .depth = 2, .nodes = 5'000},
        {.whim = 80, .depth = 3, .nodes = 30'000, .wins_by_fours = true},
        {.whim = 8, .depth = 12, .nodes = 400'000, .wins_by_fours = true, .wins_by_threes = true},
        {.whim = 8, .nodes = 2'000'000, .searches_deeply = true},
    }};
    return skills.at(level - min_level);
}

}  // namespace gomoku::computer
