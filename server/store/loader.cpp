#include <algorithm>
#include <unordered_map>

#include "server/store/record_codec.hpp"
#include "server/store/sql_store.hpp"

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

std::optional<Instant> load_clock(Driver& driver) {
    std::optional<Instant> time;
    driver.select("SELECT time_ns FROM clock WHERE id = 1", {}, [&time](const Row& row) {
        if (is_possible_time(row.integer(0))) time = from_nanoseconds(row.integer(0));
    });
    return time;
}

SavedRoom read_checkpoint(std::string_view code, std::string_view text, Store& store) {
    SavedRoom room = decode_checkpoint(text);
    if (room.facts.code != code) throw StoreError("it has another room's code");
    for (const Seat seat : both_seats) {
        const auto& holder = room.facts.holders[seat];
        if (holder && !level_of(holder->id) && !store.find_player(holder->id))
            throw StoreError("its player " + to_string(holder->id) + " is missing");
    }
    return room;
}

std::vector<RoomInLoading> load_checkpoints(Driver& driver, Store& store) {
    std::vector<RoomInLoading> rooms;
    driver.select("SELECT code, checkpoint FROM rooms ORDER BY id", {}, [&](const Row& row) {
        RoomInLoading& room = rooms.emplace_back(RoomInLoading{.code = std::string(row.text(0))});
        try {
            room.state = read_checkpoint(room.code, row.text(1), store);
        } catch (const StoreError& error) {
            room.set_aside(error.what());
        }
    });
    return rooms;
}

/// Gives the entry's time.
Instant replay_entry(const Row& row, Match& match, Instant latest) {
    const Instant time = from_nanoseconds(row.integer(2));
    if (time > latest) throw StoreError("its time lies in the future");
    if (row.integer(3) != 0 && row.integer(3) != 1) throw StoreError("it names no seat");
    const Seat seat = row.integer(3) == 0 ? Seat::first : Seat::second;
    match.set_lag(seat, Duration(std::max<std::int64_t>(row.integer(5), 0)));
    if (std::holds_alternative<Refusal>(match.apply(seat, decode_action(row.text(4)), time)))
        throw StoreError("it does not fit the game");
    return time;
}

void replay_journal(Driver& driver, std::vector<RoomInLoading>& rooms, Instant latest, Saved& saved) {
    std::unordered_map<std::string, std::size_t> index_of;
    for (std::size_t index = 0; index < rooms.size(); ++index) index_of.emplace(rooms[index].code, index);

    driver.select("SELECT id, room, time_ns, seat, action, lag_ms FROM journal ORDER BY id", {}, [&](const Row& row) {
        const auto [index, is_unknown] = index_of.try_emplace(std::string(row.text(1)), rooms.size());
        if (is_unknown) rooms.push_back({.code = index->first, .fault = "it has journal entries, but no checkpoint"});
        RoomInLoading& room = rooms[index->second];
        saved.last_entry = room.entries.emplace_back(EntryId{row.integer(0)});
        try {
            if (room.state) saved.time = std::max(saved.time, replay_entry(row, room.state->match, latest));
        } catch (const StoreError& error) {
            room.set_aside("journal entry " + std::to_string(row.integer(0)) + ": " + error.what());
        }
    });
}

}  // namespace

Saved SqlStore::load() {
    Saved saved;
    const auto clock = load_clock(driver_);
    if (!clock) saved.damage.emplace_back("the stored clock is damaged, so the time is taken from the rooms");
    saved.time = clock.value_or(Instant());
    std::vector<RoomInLoading> rooms = load_checkpoints(driver_, *this);
    replay_journal(driver_, rooms, clock ? *clock + most_lead_of_an_entry : Instant::max(), saved);
    for (RoomInLoading& room : rooms) {
        if (room.state) {
            if (!clock) saved.time = std::max(saved.time, room.state->match.record().turn_began);
            saved.rooms.emplace_back(std::move(*room.state)).entries = std::move(room.entries);
        } else {
            saved.damage.push_back("room " + printable(room.code) + " is damaged, and is set aside: " + room.fault);
            saved.damaged_rooms.push_back({std::move(room.code), std::move(room.entries)});
        }
    }
    driver_.select("SELECT target FROM bans", {}, [&saved](const Row& row) { saved.bans.emplace_back(row.text(0)); });
    return saved;
}

}  // namespace gomoku::server
