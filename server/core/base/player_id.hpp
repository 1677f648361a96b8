#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::server {

/// Each level of the built-in opponent is a player too, whose id is the level negated.
enum class PlayerId : std::int64_t {};

inline PlayerId id_of_level(int level) {
    return PlayerId{-level};
}

/// Nothing unless the id is a computer's.
std::optional<int> level_of(PlayerId id);

/// The public form of an id, such as "p7", or "c3" for the computer at level 3.
std::string to_string(PlayerId id);
std::optional<PlayerId> parse_player_id(std::string_view text);

}  // namespace gomoku::server
