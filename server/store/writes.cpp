#include <algorithm>

#include "common/overloaded.hpp"
#include "server/store/journal_rows.hpp"
#include "server/store/record_codec.hpp"
#include "server/store/sql_store.hpp"

namespace gomoku::server {
namespace {

template <Named Enum>
std::optional<std::string_view> word_or_null(std::optional<Enum> value) {
    return value ? std::optional(name_of(*value)) : std::nullopt;
}

// The columns of these names.

std::optional<std::int64_t> circle(const FinishedGame& game) {
    if (!game.circle || !game.is_shown_to_circle() || game.is_empty()) return std::nullopt;
    return number_of(*game.circle);
}

std::int64_t listed(const FinishedGame& game) {
    return game.is_empty() ? -1 : number_of(game.is_public());
}

// Each write may be repeated, because a commit that reported an error can still have reached the disk.

/// commit_together() writes these first.
void write(Driver& /*driver*/, const JournalEntry& /*entry*/) {}

void write(Driver& driver, const Checkpoint& checkpoint) {
    driver.post("INSERT INTO rooms (code, checkpoint) VALUES ($1, $2) ON CONFLICT (code) DO UPDATE SET checkpoint = $2",
                {checkpoint.facts.code, encode_checkpoint(checkpoint.facts, checkpoint.match)});
    drop_entries(driver, checkpoint.superseded);
}

void write(Driver& driver, const RemovedRoom& room) {
    driver.post("DELETE FROM rooms WHERE code = $1", {room.code});
    drop_entries(driver, room.superseded);
}

/// A name that was removed while the game's end was on its way here must not come back with it.
Player as_stored_now(Driver& driver, Player player, WallTime time) {
    if (const auto known = SqlStore(driver).find_player(player.id)) player.follow(known->player, time);
    return player;
}

bool has_an_account(const FinishedGame& game) {
    return game.black.account() != nullptr || game.white.account() != nullptr;
}

void write(Driver& driver, const FinishedGame& game) {
    const Player black = as_stored_now(driver, game.black, game.ended);
    const Player white = as_stored_now(driver, game.white, game.ended);
    const std::size_t added = driver.change(
        "INSERT INTO games (id, ended_ms, listed, rule, black, black_name, black_kind, white, white_name, white_kind, "
        "winner, reason, cause, record, circle, black_account, white_account) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17) ON CONFLICT (id) DO "
        "NOTHING",
        {game.id, number_of(game.ended), listed(game), game.settings.rule.word(), number_of(black.id), black.name,
         name_of(black.kind), number_of(white.id), white.name, name_of(white.kind), word_or_null(game.result.winner),
         name_of(game.result.reason), word_or_null(game.cause), encode_game_record(game), circle(game),
         number_of(black.is_member()), number_of(white.is_member())});
    if (added > 0 && (black.account() != nullptr || white.account() != nullptr)) count_result(driver, game);
}

void write(Driver& driver, const Arrival& arrival) {
    const Player& player = arrival.player;
    const std::int64_t id = number_of(player.id);
    const std::int64_t date = number_of(arrival.date);
    // An old token is stored again only with a player who was forgotten meanwhile.
    driver.post(
        "INSERT INTO tokens (hash, player, device, made_ms, seen_ms) SELECT $1, $2, $3, $4, $4 "
        "WHERE $5 = 1 OR NOT EXISTS (SELECT 1 FROM players WHERE id = $2) ON CONFLICT (hash) DO NOTHING",
        {Bytes(arrival.token), id, arrival.device, date, number_of(arrival.is_token_new)});
    driver.post(
        "INSERT INTO players (id, name, kind, unplayed_since_ns) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO UPDATE "
        "SET "
        "name = CASE WHEN players.name_fixed_until_ms > $5 THEN players.name ELSE $2 END, "
        "kind = CASE WHEN players.name_fixed_until_ms > $5 THEN players.kind ELSE $3 END, "
        "unplayed_since_ns = CASE WHEN players.unplayed_since_ns IS NOT NULL THEN excluded.unplayed_since_ns END",
        {id, player.name, name_of(player.kind), to_nanoseconds(arrival.time), date});
    if (arrival.is_token_new) return;
    driver.post("UPDATE tokens SET seen_ms = $2, device = CASE WHEN $3 = '' THEN device ELSE $3 END WHERE hash = $1",
                {Bytes(arrival.token), date, arrival.device});
    driver.post("UPDATE accounts SET seen_ms = $2 WHERE player = $1", {id, date});
}

void write(Driver& driver, const Sighting& sighting) {
    driver.post("UPDATE players SET unplayed_since_ns = $2 WHERE id = $1 AND unplayed_since_ns IS NOT NULL",
                {number_of(sighting.player), to_nanoseconds(sighting.time)});
}

void write(Driver& driver, const Debut& debut) {
    driver.post("UPDATE players SET unplayed_since_ns = NULL WHERE id = $1", {number_of(debut.player)});
}

void write(Driver& driver, const ForgottenPlayer& forgotten) {
    const std::int64_t id = number_of(forgotten.player.id);
    driver.post("DELETE FROM players WHERE id = $1 AND unplayed_since_ns = $2",
                {id, to_nanoseconds(forgotten.player.last_seen)});
    driver.post("DELETE FROM tokens WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE id = $1)", {id});
}

void write(Driver& driver, const TournamentChange& change) {
    write_change(driver, change);
}

void write(Driver& driver, const proto::LogEntry& entry) {
    const auto same = select_ids<std::int64_t>(driver, "SELECT id FROM acts WHERE target = $1 AND time_ms = $2",
                                               {entry.target, number_of(entry.time)});
    if (same.empty()) SqlModerationStore(driver).log(entry);
}

void write(Driver& /*driver*/, const TimeMark& /*mark*/) {}

void write_time(Driver& driver, const Batch& batch) {
    // Journal entries carry their own time, which spares most commits a page.
    const auto is_entry = [](const Write& each) { return std::holds_alternative<JournalEntry>(each); };
    if (batch.part.is_front() || std::ranges::all_of(batch.writes, is_entry)) return;
    driver.post("INSERT INTO clock (id, time_ns) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET time_ns = $2",
                {clock_of(batch.part), to_nanoseconds(batch.time)});
}

/// What is only its shard's needs no lock. What changes rows after reading them must be alone.
Guard::Lock lock_for(const Write& write) {
    using enum Guard::Lock;
    const Overloaded choose{
        [](const FinishedGame& game) { return has_an_account(game) ? exclusive : shared; },
        [](const proto::LogEntry&) { return exclusive; },
        [](const Arrival&) { return shared; },
        [](const Sighting&) { return shared; },
        [](const Debut&) { return shared; },
        [](const ForgottenPlayer&) { return shared; },
        [](const auto&) { return none; },
    };
    return std::visit(choose, write);
}

}  // namespace

void SqlStore::commit_together(std::span<const Batch* const> batches) {
    Guard guard{Guard::Lock::none};
    std::vector<const JournalEntry*> entries;
    for (const Batch* batch : batches) {
        if (batch->part.is_shard()) guard.leases.push_back(batch->part.lease);
        for (const Write& each : batch->writes) {
            guard.lock = std::max(guard.lock, lock_for(each));
            if (const auto* entry = std::get_if<JournalEntry>(&each)) entries.push_back(entry);
        }
    }
    driver_.transact_under(guard, [&] {
        add_entries(driver_, entries);
        for (const Batch* batch : batches) {
            for (const Write& each : batch->writes)
                std::visit([this](const auto& record) { write(driver_, record); }, each);
            write_time(driver_, *batch);
        }
    });
}

}  // namespace gomoku::server
