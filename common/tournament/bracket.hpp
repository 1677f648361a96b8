#pragma once

#include <vector>

#include "common/tournament/table.hpp"

// Who is where in a knockout.

namespace gomoku::tournament {

/// The games of two entrants in one round, of which the first that is not drawn decides. A bye is a tie with no
/// `other`, and an empty place in the bracket one with nobody at all.
struct Tie {
    int opener = 0;  ///< Of its latest game.
    int other = 0;
    bool is_decided = false;
    bool is_drawn = false;      ///< All of its games are, so it needs another.
    int winner = 0;             ///< Nobody until it is decided, nor if both forfeited.
    std::vector<int> needless;  ///< The numbers of the boards after the one that decided.

    bool has_survivor() const { return !is_decided || winner != 0; }
};

/// In the order of their first boards, and without the byes.
std::vector<Tie> ties_of(const Round& round);

/// The last round's ties and byes from the top of the bracket to its bottom: the winners of the first two meet next,
/// and so on. Before the first round it is the draw, in which everyone has a bye and the best seeds meet last.
std::vector<Tie> bracket(const Table& table);

}  // namespace gomoku::tournament
