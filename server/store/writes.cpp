#include <algorithm>

#include "server/store/record_codec.hpp"
#include "server/store/sql_store.hpp"

namespace gomoku::server {
namespace {

template <Named Enum>
std::optional<std::string_view> word_or_null(std::optional<Enum> value) {
    return value ? std::optional(name_of(*value)) : std::nullopt;
}

/// The column of that name.
std::int64_t listed(const FinishedGame& game) {
    return game.is_empty() ? -1 : number_of(game.is_public());
}

void drop_entries(Driver& driver, const std::vector<EntryId>& entries) {
    for (const EntryId entry : entries) driver.change("DELETE FROM journal WHERE id = $1", {number_of(entry)});
}

// Each write may be repeated, because a commit that reported an error can still have reached the disk.

void write(Driver& driver, const JournalEntry& entry) {
    driver.change(
        "INSERT INTO journal (id, room, time_ns, seat, action, lag_ms) VALUES ($1, $2, $3, $4, $5, $6) "
        "ON CONFLICT (id) DO NOTHING",
        {number_of(entry.id), entry.room, to_nanoseconds(entry.time), number_of(entry.seat),
         encode_action(entry.action), entry.lag.count()});
}

void write(Driver& driver, const Checkpoint& checkpoint) {
    driver.change(
        "INSERT INTO rooms (code, checkpoint) VALUES ($1, $2) ON CONFLICT (code) DO UPDATE SET checkpoint = $2",
        {checkpoint.facts.code, encode_checkpoint(checkpoint.facts, checkpoint.match)});
    drop_entries(driver, checkpoint.superseded);
}

void write(Driver& driver, const RemovedRoom& room) {
    driver.change("DELETE FROM rooms WHERE code = $1", {room.code});
    drop_entries(driver, room.superseded);
}

void write(Driver& driver, const FinishedGame& game) {
    driver.change(
        "INSERT INTO games (id, ended_ms, listed, rule, black, black_name, black_kind, white, white_name, white_kind, "
        "winner, reason, cause, record) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) "
        "ON CONFLICT (id) DO NOTHING",
        {game.id, game.ended.time_since_epoch().count(), listed(game), game.settings.rule.word(),
         number_of(game.black.id), game.black.name, name_of(game.black.kind), number_of(game.white.id), game.white.name,
         name_of(game.white.kind), word_or_null(game.result.winner), name_of(game.result.reason),
         word_or_null(game.cause), encode_game_record(game)});
}

void write(Driver& driver, const Arrival& arrival) {
    const Player& player = arrival.player;
    driver.change(
        "INSERT INTO players (id, name, kind, unplayed_since_ns) VALUES ($1, $2, $3, $4) "
        "ON CONFLICT (id) DO UPDATE SET name = $2, kind = $3, "
        "unplayed_since_ns = CASE WHEN players.unplayed_since_ns IS NOT NULL THEN excluded.unplayed_since_ns END",
        {number_of(player.id), player.name, name_of(player.kind), to_nanoseconds(arrival.time)});
    driver.change("INSERT INTO tokens (hash, player) VALUES ($1, $2) ON CONFLICT (hash) DO NOTHING",
                  {Bytes(arrival.token), number_of(player.id)});
}

void write(Driver& driver, const Sighting& sighting) {
    driver.change("UPDATE players SET unplayed_since_ns = $2 WHERE id = $1 AND unplayed_since_ns IS NOT NULL",
                  {number_of(sighting.player), to_nanoseconds(sighting.time)});
}

void write(Driver& driver, const Debut& debut) {
    driver.change("UPDATE players SET unplayed_since_ns = NULL WHERE id = $1", {number_of(debut.player)});
}

void write(Driver& driver, const ForgottenPlayer& forgotten) {
    const std::int64_t id = number_of(forgotten.player.id);
    driver.change("DELETE FROM players WHERE id = $1 AND unplayed_since_ns = $2",
                  {id, to_nanoseconds(forgotten.player.last_seen)});
    driver.change("DELETE FROM tokens WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE id = $1)", {id});
}

void write(Driver& driver, const BanChange& change) {
    driver.change(change.banned ? "INSERT INTO bans (target) VALUES ($1) ON CONFLICT (target) DO NOTHING"
                                : "DELETE FROM bans WHERE target = $1",
                  {change.target});
}

void write(Driver& /*driver*/, const TimeMark& /*mark*/) {}

}  // namespace

void SqlStore::commit(const Batch& batch) {
    driver_.transact([&] {
        for (const Write& each : batch.writes) std::visit([this](const auto& record) { write(driver_, record); }, each);

        // Journal entries carry their own time, which spares most commits a page.
        const auto is_entry = [](const Write& each) { return std::holds_alternative<JournalEntry>(each); };
        if (std::ranges::all_of(batch.writes, is_entry)) return;
        driver_.change("INSERT INTO clock (id, time_ns) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET time_ns = $1",
                       {to_nanoseconds(batch.time)});
    });
}

}  // namespace gomoku::server
