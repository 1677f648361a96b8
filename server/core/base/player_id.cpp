#include "server/core/base/player_id.hpp"

#include "common/computer/levels.hpp"
#include "common/numbers.hpp"

namespace gomoku::server {

std::optional<int> level_of(PlayerId id) {
    if (id > id_of_level(computer::min_level) || id < id_of_level(computer::max_level)) return std::nullopt;
    return static_cast<int>(-static_cast<std::int64_t>(id));
}

std::string to_string(PlayerId id) {
    if (const auto level = level_of(id)) return 'c' + std::to_string(*level);
    return 'p' + std::to_string(static_cast<std::int64_t>(id));
}

std::optional<PlayerId> parse_player_id(std::string_view text) {
    const auto number = text.empty() ? std::nullopt : parse_number<std::int64_t>(text.substr(1));
    if (!number || *number < 0) return std::nullopt;
    const PlayerId id{text.starts_with('c') ? -*number : *number};
    return to_string(id) == text ? std::optional(id) : std::nullopt;
}

}  // namespace gomoku::server
