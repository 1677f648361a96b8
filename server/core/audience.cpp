#include "server/core/audience.hpp"

namespace gomoku::server {

void Audience::remove(PlayerId player, ConnectionId connection) {
    const auto found = by_player_.find(player);
    if (found == by_player_.end()) return;
    found->second.erase(connection);
    if (found->second.empty()) by_player_.erase(found);
}

Crowd Audience::all_but(std::initializer_list<std::optional<PlayerId>> players) const {
    Crowd crowd;
    for (const auto& [player, connections] : by_player_) {
        if (std::ranges::count(players, player) == 0) crowd.insert(crowd.end(), connections.begin(), connections.end());
    }
    return crowd;
}

void Audience::send(PlayerId player, const SharedText& message, Journal& journal) const {
    const auto found = by_player_.find(player);
    if (found == by_player_.end()) return;
    for (const ConnectionId connection : found->second) journal.send(connection, message);
}

}  // namespace gomoku::server
