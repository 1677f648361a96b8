#pragma once

#include <string_view>

#include "common/analysis/findings.hpp"
#include "common/game.hpp"

namespace gomoku::analysis {

/// A position in which the side to move has a proved win.
struct Puzzle {
    Game game;  ///< It has no opening and no result.
    Win solution;
    int rating = 0;  ///< An estimate from the solution, on the scale of players' ratings.

    bool operator==(const Puzzle&) const = default;
};

/// One line, such as "renju 15 1350 fours h8,i9,pass,j7 g7,f6,g8".
std::string to_text(const Puzzle& puzzle);

/// Nothing unless the text is of that form and its moves fit the board. The solution is taken on trust.
std::optional<Puzzle> parse_puzzle(std::string_view text);

/// Ten hexadecimal digits that follow from the rule, the stones and the side to move.
std::string id_of(const Puzzle& puzzle);

}  // namespace gomoku::analysis
