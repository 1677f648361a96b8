#include "server/store/writer.hpp"

#include <algorithm>

#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

std::int64_t number(auto enum_or_flag) {
    return static_cast<std::int64_t>(enum_or_flag);
}

/// The column of that name.
std::int64_t listed(const FinishedGame& game) {
    return game.is_empty() ? -1 : number(game.settings.is_public && !game.locked);
}

}  // namespace

// Each statement may be repeated, because a commit that reported an error can still have reached the disk.
Writer::Writer(const Database& database)
    : database_(database),
      set_time_(database, "INSERT OR REPLACE INTO clock (rowid, time_ns) VALUES (1, ?)"),
      add_entry_(database, "INSERT OR REPLACE INTO journal VALUES (?, ?, ?, ?, ?, ?)"),
      drop_entry_(database, "DELETE FROM journal WHERE id = ?"),
      put_room_(database, "INSERT INTO rooms VALUES (NULL, ?1, ?2) ON CONFLICT (code) DO UPDATE SET checkpoint = ?2"),
      drop_room_(database, "DELETE FROM rooms WHERE code = ?"),
      add_game_(database, "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"),
      put_player_(database, "INSERT OR REPLACE INTO players VALUES (?, ?, ?)"),
      drop_player_(database, "DELETE FROM players WHERE id = ?"),
      add_ban_(database, "INSERT OR REPLACE INTO bans VALUES (?)"),
      drop_ban_(database, "DELETE FROM bans WHERE target = ?") {}

void Writer::commit(const Batch& batch) {
    const Transaction transaction(database_);
    for (const Write& each : batch.writes) std::visit([this](const auto& record) { write(record); }, each);

    // Journal entries carry their own time, which spares most commits a page.
    const auto is_entry = [](const Write& each) { return std::holds_alternative<JournalEntry>(each); };
    if (!std::ranges::all_of(batch.writes, is_entry)) set_time_.run(to_nanoseconds(batch.time));
    transaction.commit();
}

void Writer::write(const JournalEntry& entry) {
    add_entry_.run(number(entry.id), entry.room, to_nanoseconds(entry.time), number(entry.seat),
                   encode_action(entry.action), entry.lag.count());
}

void Writer::write(const Checkpoint& checkpoint) {
    put_room_.run(checkpoint.facts.code, encode_checkpoint(checkpoint.facts, checkpoint.match));
    drop_entries(checkpoint.superseded);
}

void Writer::write(const RemovedRoom& room) {
    drop_room_.run(room.code);
    drop_entries(room.superseded);
}

void Writer::write(const FinishedGame& game) {
    add_game_.run(game.id, game.ended.time_since_epoch().count(), listed(game), game.settings.rule.word(),
                  number(game.black.id), number(game.white.id), encode_finished_game(game));
}

void Writer::write(const StoredPlayer& player) {
    const auto since = player.unplayed_since ? std::optional(to_nanoseconds(*player.unplayed_since)) : std::nullopt;
    put_player_.run(number(player.id), Statement::Bytes(player.token_hash), since);
}

void Writer::write(const ForgottenPlayer& player) {
    drop_player_.run(number(player.id));
}

void Writer::write(const BanChange& change) {
    (change.banned ? add_ban_ : drop_ban_).run(change.target);
}

void Writer::drop_entries(const std::vector<EntryId>& entries) {
    for (const EntryId entry : entries) drop_entry_.run(number(entry));
}

}  // namespace gomoku::server
