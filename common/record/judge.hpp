#pragma once

#include "common/record/phrase.hpp"
#include "common/record/record.hpp"
#include "common/record/tree.hpp"

namespace gomoku::record {

struct Illegal {
    std::size_t index = 0;  ///< Of the move; for another turn of the opening, of the move that would follow it.
    Refusal refusal = Refusal::wrong_action;
    bool in_opening = false;
    std::string text;      ///< Such as "move 12 (h8) is illegal: the point is taken".
    Phrase phrase = text;  ///< The same, for translation.
};

struct Verdict {
    Game game;  ///< After the last legal turn. Its result is the board's, whatever the record says.
    std::optional<Illegal> illegal;
};

/// Replays a record up to its first illegal turn. Precondition: its rules are playable.
Verdict judge(const Record& record);

/// The same for a main line that has setup stones. Its moves count from the last of those.
Verdict judge_main_line(const Rules& rules, const Tree& tree);

/// The first move that is off the board or on a taken point, whatever the rule and even after the game's end.
std::optional<Illegal> find_misplaced(const Record& record);

/// Such as "move 12 (h8)".
std::string describe_move(std::size_t index, const Move& move);
Phrase move_phrase(std::size_t index, const Move& move);

/// Such as "black wins with five in a row".
std::string describe_result(const std::optional<Result>& result);
Phrase result_phrase(const std::optional<Result>& result);

Phrase rule_phrase(Rule rule);

Phrase out_of_turn_phrase(std::size_t index, const Move& move, Color to_move);

/// For a move that a file puts beyond the board. `point` is as the file has it.
Phrase off_board_phrase(std::size_t index, const std::string& point, int size);

}  // namespace gomoku::record
