#pragma once

#include <span>
#include <vector>

#include "server/core/base/journal.hpp"

namespace gomoku::server {

/// The connections that follow a room, by player.
class Audience {
public:
    void add(PlayerId player, ConnectionId connection);
    void remove(PlayerId player, ConnectionId connection);

    std::size_t count_players() const { return players_; }
    bool includes(PlayerId player) const { return !followers_of(player).empty(); }

    std::vector<PlayerId> players() const;
    std::vector<ConnectionId> connections_of(PlayerId player) const;

    /// The connections of everyone else.
    Crowd all_but(std::initializer_list<std::optional<PlayerId>> players) const;

    /// The connections of the players who pass the test.
    Crowd those_who(const std::function<bool(PlayerId)>& passes) const;

    /// Sends to each of this player's connections, if there are any.
    void send(PlayerId player, const SharedText& message, Journal& journal) const;

private:
    using Follower = std::pair<PlayerId, ConnectionId>;

    std::span<const Follower> followers_of(PlayerId player) const;

    /// Sorted. Every move walks through all of them, which makes a vector cheaper than a tree even for a crowd.
    std::vector<Follower> followers_;
    std::size_t players_ = 0;
};

}  // namespace gomoku::server
