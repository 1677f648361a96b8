#include "server/core/lobby/live_list.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec.hpp"

namespace gomoku::server {
namespace {

/// A password keeps the board from outsiders, and a game that its players have left is nothing to watch.
bool is_on_show(const proto::RoomState& room) {
    const auto is_online = [&](Seat seat) {
        const auto& occupant = room.seats[seat];
        return occupant && occupant->online && occupant->kind != proto::PlayerKind::computer;
    };
    return room.status == Status::playing && !room.locked && std::ranges::any_of(both_seats, is_online);
}

}  // namespace

void LiveList::add(const proto::RoomState& room) {
    if (!is_on_show(room)) return;
    games_.emplace(Rank{room.spectators, room.code}, Entry{&room});
    spectators_of_.emplace(room.code, room.spectators);
}

void LiveList::remove(const std::string& code) {
    const auto spectators = spectators_of_.extract(code);
    if (!spectators) return;
    games_.erase({spectators.mapped(), code});
}

proto::EncodedLiveGames LiveList::most_watched() const {
    proto::EncodedLiveGames live;
    for (const auto& [rank, entry] : games_) {
        if (live.games.size() == max_games) break;
        const proto::RoomState& room = *entry.room;
        if (std::exchange(entry.seq_of_text, room.seq) != room.seq)
            entry.text = proto::encode_entry(proto::LiveGame{listing_of(room), room.black, room.moves});
        live.games.emplace_back(entry.text);
    }
    return live;
}

void LiveList::add_most_watched_to(std::vector<ShownGame>& games, Circle circle) const {
    auto game = games_.begin();
    for (const std::string_view text : most_watched().games) {
        const auto& [spectators, code] = (game++)->first;
        games.push_back({circle, spectators, code, std::string(text)});
    }
}

}  // namespace gomoku::server
