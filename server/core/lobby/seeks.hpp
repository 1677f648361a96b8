#pragma once

#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "server/core/base/authority.hpp"
#include "server/core/base/journal.hpp"
#include "server/core/base/visitor.hpp"

namespace gomoku::server {

struct Seeker {
    Visitor visitor;
    proto::Settings settings;
    Instant since;
};

/// The connections that wait for a quick match. Each seeks one game at a time.
///
/// After a change of network, a player's earlier connection looks alive for a while, and seeks what the new one does.
/// So whatever the player does about a seek, they do about its twins too.
class Seeks {
public:
    explicit Seeks(Journal& journal) : journal_(journal) {}

    std::size_t size() const { return by_connection_.size(); }

    /// Of those who seek this game in the player's circle, the longest waiting first.
    std::span<const Seeker> queue_for(const Player& player, const proto::Settings& settings) const;

    /// Whoever seeks a rated game beside somebody else.
    std::vector<Seeker> rated_with_company() const;

    /// Null if it seeks nothing. It lasts until the next change.
    const Seeker* find(ConnectionId connection) const;

    /// This connection and the others on which its player seeks the same game; none if it seeks nothing.
    std::vector<ConnectionId> with_twins(ConnectionId connection) const;

    /// Replaces any other seek of that connection. The same one keeps its place.
    void add(Visitor visitor, const proto::Settings& settings, Instant now);
    void remove(ConnectionId connection);

    // These tell the player's other connections that their seeks have ended.
    void end_with_twins(ConnectionId connection) { end(with_twins(connection), connection); }
    void end_all_of(PlayerId player, std::optional<ConnectionId> by) { end(connections_of(player), by); }

private:
    struct Seek {
        PlayerId player;
        std::string game;
    };

    std::vector<ConnectionId> connections_of(PlayerId player) const;
    void end(const std::vector<ConnectionId>& connections, std::optional<ConnectionId> by);

    Journal& journal_;

    /// Queues are short, since any two in one that fit each other would have been paired.
    std::unordered_map<std::string, std::vector<Seeker>> queues_;
    std::unordered_map<ConnectionId, Seek> by_connection_;
    std::set<std::pair<PlayerId, ConnectionId>> by_player_;
};

}  // namespace gomoku::server
