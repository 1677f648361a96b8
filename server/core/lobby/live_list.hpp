#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "proto/quick_encoder.hpp"
#include "server/core/base/player.hpp"

namespace gomoku::server {

inline proto::Listing listing_of(const proto::RoomState& room) {
    return {room.code, room.status, room.settings, room.seats, room.spectators, room.locked};
}

/// One of the most watched games of a shard.
struct ShownGame {
    Circle circle;
    int spectators = 0;
    std::string code;
    std::string text;  ///< Its entry in the list.
};

/// The games under way that anyone may watch, ranked by their spectators.
class LiveList {
public:
    static constexpr std::size_t max_games = 12;

    bool empty() const { return games_.empty(); }

    /// Takes the state of a public room that is not in the list, if its game is on show.
    /// Its moves are looked at only when they are wanted, so it must stay where it is until remove().
    void add(const proto::RoomState& room);
    void remove(const std::string& code);

    /// Encodes only the games that have changed since they were last wanted. The texts last until the next change.
    proto::EncodedLiveGames most_watched() const;
    void add_most_watched_to(std::vector<ShownGame>& games, Circle circle) const;

private:
    /// The count of spectators, and the room's code to keep the order steady.
    using Rank = std::pair<int, std::string>;

    struct Entry {
        const proto::RoomState* room;
        mutable std::string text;
        mutable std::int64_t seq_of_text = -1;
    };

    std::map<Rank, Entry, std::greater<>> games_;
    std::unordered_map<std::string, int> spectators_of_;
};

}  // namespace gomoku::server
