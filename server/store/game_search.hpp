#pragma once

#include "server/store/columns.hpp"

namespace gomoku::server {

struct GameNumbers {
    std::vector<std::int64_t> numbers;  ///< At most a page, the newest first.
    std::optional<std::int64_t> next;
};

/// Examines at most `games_per_search` games. A plain list needs no more than it gives.
GameNumbers find_game_numbers(Driver& driver, const GameQuery& query);

}  // namespace gomoku::server
