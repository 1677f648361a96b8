#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game.hpp"
#include "common/timing.hpp"

namespace gomoku::record {

/// One game as a file or the archive tells it. Nobody vouches for its moves. Its variations and notes are in a Tree.
struct Record {
    Rules rules;
    std::string black;  ///< The name, in UTF-8, of whoever held black at the end; empty if unknown.
    std::string white;
    std::optional<WallTime> began;
    std::vector<Deed> opening;         ///< The opening's turns, whose stones are also the first of the moves.
    std::vector<Move> moves;           ///< The main line.
    std::vector<Duration> move_times;  ///< One for each move, or none.
    std::optional<Result> result;
    Timing timing;
    std::string event;  ///< These three are like names.
    std::string round;
    std::string place;
    std::string comment;  ///< On the game as a whole.

    bool operator==(const Record&) const = default;
};

}  // namespace gomoku::record
