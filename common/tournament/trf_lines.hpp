#pragma once

#include <map>
#include <string_view>
#include <variant>
#include <vector>

#include "common/tournament/trf.hpp"
#include "common/tournament/trf_player.hpp"

namespace gomoku::tournament {

/// What a TRF's lines say, before they are held against each other. A note has a line's number and its value.
struct TrfLines {
    struct Player {
        TrfPlayer player;
        int line = 0;
        int entrant = 0;
    };

    Heading heading;
    std::map<int, Player> players;  ///< By start number. There is one at least, and their sheets are equally long.
    TrfNote type;                   ///< In lower case.
    TrfNote rounds;
    TrfNote player_count;
    std::vector<TrfNote> withdrawals;
};

/// Lines of other kinds, such as a title, are passed over.
std::variant<TrfLines, TrfNote> read_trf_lines(std::string_view utf8);

}  // namespace gomoku::tournament
