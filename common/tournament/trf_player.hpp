#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/tournament/sheet.hpp"

// A TRF's line 001, whose fields stand in fixed columns.

namespace gomoku::tournament {

struct TrfPlayer {
    int start_number = 0;
    std::string name;
    std::optional<int> rating;
    std::optional<int> score;  ///< In half points. Nothing if it is blank, or no multiple of a half.
    Sheet sheet;               ///< Its opponents are start numbers.

    /// For each round, whether the line says who opened. Some programs do not for a forfeit.
    std::vector<bool> states_opener;
};

/// Without a line break. An absence leaves its round blank.
std::string write_player_line(const TrfPlayer& player, int rank);

/// Or else what is wrong with it. The name's columns may count characters, bytes or anything in between.
std::variant<TrfPlayer, std::string> read_player_line(std::string_view line);

}  // namespace gomoku::tournament
