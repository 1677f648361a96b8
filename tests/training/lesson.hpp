#pragma once

#include <iosfwd>
#include <optional>
#include <vector>

#include "common/game.hpp"

namespace gomoku::training {

/// A turn of a game that the search played against itself.
struct Turn {
    Point played;
    std::optional<Point> best;  ///< Nothing in the random opening. Now and then another move was played, for variety.
    int score = 0;              ///< Of the best move.
};

struct Lesson {
    Rule rule = Rule::freestyle;
    std::vector<Turn> turns;
};

/// As one line, such as "renju h8 i9 j7,j7,25 g8,h9,-60".
std::ostream& operator<<(std::ostream& stream, const Lesson& lesson);

/// Throws std::invalid_argument for a line that is none.
std::vector<Lesson> read_lessons(std::istream& stream);

/// The same seed and weights give the same game.
Lesson play_lesson(Rule rule, int nodes, std::uint64_t seed);

}  // namespace gomoku::training
