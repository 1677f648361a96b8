#pragma once

#include <functional>
#include <set>
#include <unordered_map>
#include <vector>

#include "server/core/rooms/room.hpp"

namespace gomoku::server {

/// The connections that wait for a quick match. Each seeks one game at a time.
class Seeks {
public:
    std::size_t size() const { return by_connection_.size(); }

    /// Whoever has waited longest for this game, among the players who fit.
    std::optional<Visitor> opponent_for(const proto::Settings& settings,
                                        const std::function<bool(PlayerId)>& fits) const;

    bool has(ConnectionId connection, const proto::Settings& settings) const;
    std::vector<ConnectionId> connections_of(PlayerId player) const;

    /// This connection and the others on which its player seeks the same game; none if it seeks nothing.
    std::vector<ConnectionId> with_twins(ConnectionId connection) const;

    /// Precondition: the connection seeks nothing.
    void add(Visitor visitor, const proto::Settings& settings);
    void remove(ConnectionId connection);

private:
    struct Seek {
        PlayerId player;
        std::string game;
    };

    /// Queues are short, since any two in one that fit each other would have been paired.
    std::unordered_map<std::string, std::vector<Visitor>> queues_;
    std::unordered_map<ConnectionId, Seek> by_connection_;
    std::set<std::pair<PlayerId, ConnectionId>> by_player_;
};

}  // namespace gomoku::server
