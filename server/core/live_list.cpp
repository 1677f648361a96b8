#include "server/core/live_list.hpp"

#include <algorithm>

namespace gomoku::server {
namespace {

/// A password keeps the board from outsiders, and a game that its players have left is nothing to watch.
bool is_on_show(const proto::Listing& room) {
    const auto is_online = [&](Seat seat) {
        const auto& occupant = room.seats[seat];
        return occupant && occupant->online && occupant->kind != proto::PlayerKind::computer;
    };
    return room.status == Status::playing && !room.locked && std::ranges::any_of(both_seats, is_online);
}

}  // namespace

void LiveList::update(const proto::LiveGame& game) {
    const proto::Listing& room = game.listing;
    remove(room.code);
    if (!is_on_show(room)) return;
    games_.emplace(Rank{room.spectators, room.code}, game);
    spectators_of_.emplace(room.code, room.spectators);
}

void LiveList::remove(const std::string& code) {
    const auto spectators = spectators_of_.extract(code);
    if (!spectators) return;
    games_.erase({spectators.mapped(), code});
}

proto::LiveGames LiveList::most_watched() const {
    proto::LiveGames live;
    for (const auto& [rank, game] : games_) {
        if (live.games.size() == max_games) break;
        live.games.push_back(game);
    }
    return live;
}

}  // namespace gomoku::server
