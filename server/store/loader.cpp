#include "server/store/loader.hpp"

#include <algorithm>
#include <unordered_map>

#include "server/core/computer.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

/// In the order of their ids.
std::vector<StoredPlayer> load_players(const Database& database) {
    std::vector<StoredPlayer> players;
    Statement rows(database, "SELECT id, token_hash, unplayed_since_ns FROM players ORDER BY id");
    while (rows.next_row()) {
        StoredPlayer& player = players.emplace_back(StoredPlayer{.id = PlayerId{rows.integer(0)}});
        if (rows.text(1).size() != player.token_hash.size()) throw StoreError("it is damaged: a token's hash is cut");
        std::ranges::copy(rows.text(1), player.token_hash.begin());
        if (const auto since = rows.optional_integer(2)) player.unplayed_since = from_nanoseconds(*since);
    }
    return players;
}

std::vector<SavedRoom> load_rooms(const Database& database, const std::vector<StoredPlayer>& players) {
    std::vector<SavedRoom> rooms;
    Statement rows(database, "SELECT code, checkpoint FROM rooms ORDER BY id");
    while (rows.next_row()) {
        const RoomFacts& facts = rooms.emplace_back(decode_checkpoint(rows.text(1))).facts;
        const auto is_held_by_nobody = [&](Seat seat) {
            const auto& holder = facts.holders[seat];
            return holder && !level_of(holder->id) &&
                   !std::ranges::binary_search(players, holder->id, {}, &StoredPlayer::id);
        };
        if (facts.code != rows.text(0) || std::ranges::any_of(both_seats, is_held_by_nobody)) {
            throw StoreError("it is damaged: a room does not fit its code or its players");
        }
    }
    return rooms;
}

void replay_journal(const Database& database, Saved& saved) {
    std::unordered_map<std::string_view, SavedRoom*> by_code;
    for (SavedRoom& room : saved.rooms) by_code.emplace(room.facts.code, &room);

    Statement rows(database, "SELECT id, room, time_ns, seat, action, lag_ms FROM journal ORDER BY id");
    while (rows.next_row()) {
        const auto room = by_code.find(rows.text(1));
        const Instant time = from_nanoseconds(rows.integer(2));
        const Seat seat = rows.integer(3) == 0 ? Seat::first : Seat::second;
        if (room != by_code.end())
            room->second->match.set_lag(seat, Duration(std::max<std::int64_t>(rows.integer(5), 0)));
        if (room == by_code.end() ||
            std::holds_alternative<Refusal>(room->second->match.apply(seat, decode_action(rows.text(4)), time))) {
            throw StoreError("it is damaged: journal entry " + std::to_string(rows.integer(0)) + " fits no game");
        }
        saved.last_entry = room->second->entries.emplace_back(EntryId{rows.integer(0)});
        saved.time = std::max(saved.time, time);
    }
}

}  // namespace

Saved load_saved(const Database& database) {
    Saved saved;
    saved.time = from_nanoseconds(database.query_integer("SELECT time_ns FROM clock"));
    saved.players = load_players(database);
    saved.rooms = load_rooms(database, saved.players);
    replay_journal(database, saved);
    for (Statement bans(database, "SELECT target FROM bans"); bans.next_row();) saved.bans.emplace_back(bans.text(0));
    return saved;
}

}  // namespace gomoku::server
