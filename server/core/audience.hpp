#pragma once

#include <map>
#include <set>

#include "server/core/journal.hpp"

namespace gomoku::server {

/// The connections that follow a room, by player.
class Audience {
public:
    using Connections = std::set<ConnectionId>;

    void add(PlayerId player, ConnectionId connection) { by_player_[player].insert(connection); }
    void remove(PlayerId player, ConnectionId connection);

    bool includes(PlayerId player) const { return by_player_.contains(player); }
    const std::map<PlayerId, Connections>& by_player() const { return by_player_; }

    /// The connections of everyone else.
    Crowd all_but(std::initializer_list<std::optional<PlayerId>> players) const;

    /// Sends to each of this player's connections, if there are any.
    void send(PlayerId player, const SharedText& message, Journal& journal) const;

private:
    std::map<PlayerId, Connections> by_player_;
};

}  // namespace gomoku::server
