#pragma once

#include <span>

#include "server/core/base/store.hpp"

// The puzzles that come with the server, in puzzles.txt, and those that it has mined, as one collection. Only for jobs.

namespace gomoku::server {

struct BuiltInPuzzle {
    RatedPuzzle rated;
    Rule rule = Rule::freestyle;
    std::string_view text;
};

std::span<const BuiltInPuzzle> built_in_puzzles();

std::optional<MinedPuzzle> find_puzzle(std::string_view id, Store& store);

/// The same on every server of this version, for a day by UTC.
std::string puzzle_of_the_day(WallTime today);

/// Those near the rating, roughly the nearest first.
std::vector<RatedPuzzle> puzzles_near(Rule rule, int rating, std::uint64_t random_bits, Store& store);

}  // namespace gomoku::server
