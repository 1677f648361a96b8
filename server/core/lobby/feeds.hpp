#pragma once

#include <functional>
#include <set>
#include <unordered_map>

#include "server/core/base/rumour.hpp"
#include "server/core/base/visitor.hpp"
#include "server/core/lobby/viewers.hpp"

namespace gomoku::server {

/// Keeps start pages true: tells the connections that ask for it of their player's seats, and of games that have ended.
class Feeds {
public:
    explicit Feeds(Journal& journal) : journal_(journal) {}

    /// Sends the seats now, and anew when they change.
    void watch(Visitor visitor, const proto::HeldSeats& seats);
    void unwatch(Visitor visitor);

    bool is_watched() const { return !by_player_.empty(); }

    /// Something may have changed in a room where this player holds a seat, or held one.
    void note_room_of(PlayerId player);

    void note_end(const rumour::GameListed& game);

    bool has_unannounced_changes() const { return !changed_.empty() || has_public_game_; }

    /// A round of announcements takes a few players at a time, so that other inputs get their turn in between.
    void begin_announcing();
    bool is_announcing() const { return !due_.empty(); }
    void announce_some(const std::function<proto::HeldSeats(PlayerId)>& seats_of);

private:
    struct Feed {
        Viewers viewers;
        bool has_own_game = false;
    };

    Journal& journal_;
    std::unordered_map<PlayerId, Feed> by_player_;
    std::set<PlayerId> changed_;
    std::set<PlayerId> due_;  ///< Those whom this round has yet to look at.
    bool has_public_game_ = false;
};

}  // namespace gomoku::server
