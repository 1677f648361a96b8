#pragma once

#include "proto/puzzles.hpp"
#include "server/core/base/errand.hpp"

namespace gomoku::server {

/// A connection's way through a puzzle, or through a task of homework.
struct Attempt {
    struct Task {
        std::string study;
        int number = 0;
    };

    /// What a step says of the solver.
    enum class Feat : std::uint8_t { missed, helped, solved };

    analysis::Exercise exercise;

    /// What the next feat counts for. A puzzle counts once, and only for an account.
    std::variant<std::monostate, RatedPuzzle, Task> stake;

    /// Stores the feat, in a transaction, and gives the solver's puzzle rating if it has changed.
    std::optional<proto::PuzzleRating> count(Feat feat, Ledger& ledger);
};

/// A newcomer's is 1200: most who try a first puzzle are new to the game.
RatingRecord puzzle_rating_of(PlayerId player, Store& store);
proto::PuzzleRating describe_puzzle_rating(const RatingRecord& record, WallTime today);

}  // namespace gomoku::server
