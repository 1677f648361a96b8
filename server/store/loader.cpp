#include "server/store/loader.hpp"

#include <algorithm>
#include <unordered_map>

#include "server/core/base/computer.hpp"
#include "server/core/people/players.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

/// A room while its rows are being read. It has either a state or a fault.
struct RoomInLoading {
    std::string code;
    std::optional<SavedRoom> state;
    std::string fault;
    std::vector<EntryId> entries;

    void set_aside(std::string why) {
        state.reset();
        fault = std::move(why);
    }
};

/// A running server stores its clock far more often than this, so no sound entry is further ahead of it.
constexpr Duration most_lead_of_an_entry = std::chrono::hours(1);

std::optional<Instant> read_time(std::optional<std::int64_t> nanoseconds) {
    return nanoseconds && is_possible_time(*nanoseconds) ? std::optional(from_nanoseconds(*nanoseconds)) : std::nullopt;
}

/// In the order of their ids. One whose token is lost is kept for as long as they hold a seat, so that their
/// opponents' games go on.
void load_players(const Database& database, Saved& saved) {
    Statement rows(database, "SELECT id, token_hash, unplayed_since_ns FROM players ORDER BY id");
    while (rows.next_row()) {
        StoredPlayer& player = saved.players.emplace_back(StoredPlayer{.id = PlayerId{rows.integer(0)}});
        if (rows.text(1).size() == player.token_hash.size()) {
            std::ranges::copy(rows.text(1), player.token_hash.begin());
            player.unplayed_since = read_time(rows.optional_integer(2));
        } else {
            player.unplayed_since = saved.time;
            saved.damage.push_back("player " + to_string(player.id) + " is damaged: their token is lost");
        }
    }
}

SavedRoom read_checkpoint(std::string_view code, std::string_view text, const std::vector<StoredPlayer>& players) {
    SavedRoom room = decode_checkpoint(text);
    if (room.facts.code != code) throw StoreError("it has another room's code");
    for (const Seat seat : both_seats) {
        const auto& holder = room.facts.holders[seat];
        if (holder && !level_of(holder->id) && !std::ranges::binary_search(players, holder->id, {}, &StoredPlayer::id))
            throw StoreError("its player " + to_string(holder->id) + " is missing");
    }
    return room;
}

std::vector<RoomInLoading> load_checkpoints(const Database& database, const std::vector<StoredPlayer>& players) {
    std::vector<RoomInLoading> rooms;
    for (Statement rows(database, "SELECT code, checkpoint FROM rooms ORDER BY id"); rows.next_row();) {
        RoomInLoading& room = rooms.emplace_back(RoomInLoading{.code = std::string(rows.text(0))});
        try {
            room.state = read_checkpoint(room.code, rows.text(1), players);
        } catch (const StoreError& error) {
            room.set_aside(error.what());
        }
    }
    return rooms;
}

/// Gives the entry's time.
Instant replay_entry(const Statement& row, Match& match, Instant latest) {
    const Instant time = from_nanoseconds(row.integer(2));
    if (time > latest) throw StoreError("its time lies in the future");
    if (row.integer(3) != 0 && row.integer(3) != 1) throw StoreError("it names no seat");
    const Seat seat = row.integer(3) == 0 ? Seat::first : Seat::second;
    match.set_lag(seat, Duration(std::max<std::int64_t>(row.integer(5), 0)));
    if (std::holds_alternative<Refusal>(match.apply(seat, decode_action(row.text(4)), time)))
        throw StoreError("it does not fit the game");
    return time;
}

void replay_journal(const Database& database, std::vector<RoomInLoading>& rooms, Instant latest, Saved& saved) {
    std::unordered_map<std::string, std::size_t> index_of;
    for (std::size_t index = 0; index < rooms.size(); ++index) index_of.emplace(rooms[index].code, index);

    Statement rows(database, "SELECT id, room, time_ns, seat, action, lag_ms FROM journal ORDER BY id");
    while (rows.next_row()) {
        const auto [index, is_unknown] = index_of.try_emplace(std::string(rows.text(1)), rooms.size());
        if (is_unknown) rooms.push_back({.code = index->first, .fault = "it has journal entries, but no checkpoint"});
        RoomInLoading& room = rooms[index->second];
        saved.last_entry = room.entries.emplace_back(EntryId{rows.integer(0)});
        try {
            if (room.state) saved.time = std::max(saved.time, replay_entry(rows, room.state->match, latest));
        } catch (const StoreError& error) {
            room.set_aside("journal entry " + std::to_string(rows.integer(0)) + ": " + error.what());
        }
    }
}

}  // namespace

Saved load_saved(const Database& database) {
    Saved saved;
    const auto clock = read_time(database.query_integer("SELECT coalesce(max(time_ns), -1) FROM clock"));
    if (!clock) saved.damage.emplace_back("the stored clock is damaged, so the time is taken from the rooms");
    saved.time = clock.value_or(Instant());
    load_players(database, saved);
    std::vector<RoomInLoading> rooms = load_checkpoints(database, saved.players);
    replay_journal(database, rooms, clock ? *clock + most_lead_of_an_entry : Instant::max(), saved);
    for (RoomInLoading& room : rooms) {
        if (room.state) {
            if (!clock) saved.time = std::max(saved.time, room.state->match.record().turn_began);
            saved.rooms.emplace_back(std::move(*room.state)).entries = std::move(room.entries);
        } else {
            saved.damage.push_back("room " + printable(room.code) + " is damaged, and is set aside: " + room.fault);
            saved.damaged_rooms.push_back({std::move(room.code), std::move(room.entries)});
        }
    }
    for (Statement bans(database, "SELECT target FROM bans"); bans.next_row();) saved.bans.emplace_back(bans.text(0));
    return saved;
}

}  // namespace gomoku::server
