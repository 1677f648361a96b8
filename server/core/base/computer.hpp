#pragma once

#include "common/computer/levels.hpp"
#include "server/core/base/records.hpp"

// The built-in opponent as a holder of seats. Each level is one player, whose id is the level negated.

namespace gomoku::server {

inline Player computer_of_level(int level) {
    return {.id = PlayerId{-level}, .name = "Computer", .kind = proto::PlayerKind::computer};
}

/// Nothing unless the id is a computer's.
inline std::optional<int> level_of(PlayerId id) {
    for (int level = computer::min_level; level <= computer::max_level; ++level) {
        if (id == PlayerId{-level}) return level;
    }
    return std::nullopt;
}

/// A turn for the computer to think about.
struct Search {
    std::string room;
    TurnId turn{};
    Game game;
    int level = computer::min_level;
    std::uint64_t seed = 0;
    Duration time{};  ///< Until the answer is due, with any wait for a thread.
};

}  // namespace gomoku::server
