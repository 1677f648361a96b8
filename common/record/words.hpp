#pragma once

#include <string_view>

#include "common/game.hpp"

// Rules and results in the free words of other programs.

namespace gomoku::record {

/// By a word, a Gomocup league or a Gomocup number.
std::optional<Rule> rule_named(std::string_view text);

struct StatedResult {
    std::optional<Result> result;    ///< Nothing if the text says that there is none.
    bool reason_is_guessed = false;  ///< It names the winner, but not how the game was won.
};

/// SGF's "B+R" and its like, a colour alone, or Chinese and Japanese words. Nothing if it is none of those.
std::optional<StatedResult> parse_result_words(std::string_view text);

}  // namespace gomoku::record
