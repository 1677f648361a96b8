#include <algorithm>
#include <unordered_map>

#include "server/store/columns.hpp"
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

/// A shard begins with the time of the whole, and the whole goes on from the latest of all.
std::optional<Instant> load_clock(const Part& part, Driver& driver) {
    std::optional<Instant> time;
    driver.select("SELECT time_ns FROM clock WHERE id = 1 OR id = $1 OR $1 = 1", {clock_of(part)},
                  [&time](const Row& row) {
                      if (is_possible_time(row.integer(0)))
                          time = std::max(time, std::optional(from_nanoseconds(row.integer(0))));
                  });
    return time;
}

/// What the codes of a part's rooms begin with.
std::string prefix_of(const Part& part) {
    return part.is_shard() ? std::string(1, initial_of(part.lease.shard)) : std::string();
}

/// A rename may have been stored while the room's checkpoint was not. Any time before the end of the name's fixing
/// would do, and the start of the room's game is one that is at hand.
void follow_store(Player& copy, const RoomFacts& facts, Store& store) {
    const auto known = store.find_player(copy.id);
    if (!known) throw StoreError("its player " + to_string(copy.id) + " is missing");
    copy.follow(known->player, facts.game_began);
}

std::optional<PerSeat<std::int64_t>> load_rating_changes(const SavedRoom& room, Driver& driver) {
    std::optional<PerSeat<std::int64_t>> changes;
    driver.select("SELECT black_change, white_change FROM games WHERE id = $1 AND black_change IS NOT NULL",
                  {room.facts.game_id.value()}, [&](const Row& row) {
                      changes.emplace()[room.match.black()] = row.integer(0);
                      (*changes)[other(room.match.black())] = row.integer(1);
                  });
    return changes;
}

SavedRoom read_checkpoint(std::string_view code, std::string_view text, Driver& driver, Store& store) {
    SavedRoom room = decode_checkpoint(text);
    RoomFacts& facts = room.facts;
    if (facts.code != code) throw StoreError("it has another room's code");
    for (std::optional<Player>* copy : {&facts.holders.first, &facts.holders.second, &facts.invited}) {
        if (*copy && !level_of((*copy)->id)) follow_store(**copy, facts, store);
    }
    if (facts.settings.rated && facts.game_id) room.rating_changes = load_rating_changes(room, driver);
    return room;
}

void load_site(Driver& driver, Saved& saved) {
    driver.select("SELECT target, reason, until_ms FROM bans", {}, [&saved](const Row& row) {
        if (!parse_player_id(row.text(0))) saved.address_bans.emplace(row.text(0), read_sanction(row, 1).value());
    });
    driver.select("SELECT text FROM notice WHERE text IS NOT NULL", {},
                  [&saved](const Row& row) { saved.notice = row.text(0); });
    saved.has_admin = SqlAccountStore(driver).count_admins() > 0;
}

std::vector<RoomInLoading> load_checkpoints(const Part& part, Driver& driver, Store& store) {
    std::vector<RoomInLoading> rooms;
    const char* sql = "SELECT code, checkpoint FROM rooms WHERE $1 IN ('', substr(code, 1, 1)) ORDER BY id";
    driver.select(sql, {prefix_of(part)}, [&](const Row& row) {
        RoomInLoading& room = rooms.emplace_back(RoomInLoading{.code = std::string(row.text(0))});
        try {
            room.state = read_checkpoint(room.code, row.text(1), driver, store);
        } catch (const DatabaseFailure&) {
            throw;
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

    const char* sql =
        "SELECT id, room, time_ns, seat, action, lag_ms FROM journal WHERE $1 IN ('', substr(room, 1, 1)) ORDER BY id";
    driver.select(sql, {prefix_of(saved.part)}, [&](const Row& row) {
        const auto [index, is_unknown] = index_of.try_emplace(std::string(row.text(1)), rooms.size());
        if (is_unknown) rooms.push_back({.code = index->first, .fault = "it has journal entries, but no checkpoint"});
        RoomInLoading& room = rooms[index->second];
        room.entries.emplace_back(EntryId{row.integer(0)});
        try {
            if (room.state) saved.time = std::max(saved.time, replay_entry(row, room.state->match, latest));
        } catch (const StoreError& error) {
            room.set_aside("journal entry " + std::to_string(row.integer(0)) + ": " + error.what());
        }
    });
}

}  // namespace

Saved SqlStore::load_part(const Part& part) {
    Saved saved{part};
    if (part.is_front()) saved.last_news = cluster_.last_news();
    if (!part.is_shard()) load_site(driver_, saved);
    const auto clock = load_clock(part, driver_);
    if (!clock) saved.damage.emplace_back("the stored clock is damaged, so the time is taken from the rooms");
    saved.time = clock.value_or(Instant());
    if (part.is_front()) return saved;

    saved.last_entry = select_ids<EntryId>(driver_, "SELECT coalesce(max(id), 0) FROM journal", {}).at(0);
    std::vector<RoomInLoading> rooms = load_checkpoints(part, driver_, *this);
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
    tournaments_.load_live(saved);
    return saved;
}

}  // namespace gomoku::server
