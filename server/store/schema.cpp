#include "server/store/schema.hpp"

#include <algorithm>

namespace gomoku::server {
namespace {

constexpr std::int64_t application_id = 0x476D6B75;  // "Gmku"

constexpr const char* version_1 = R"(
-- Times named *_ns are on the service clock; those named *_ms are Unix time.
CREATE TABLE clock (time_ns INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0);

CREATE TABLE players (id INTEGER PRIMARY KEY, token_hash BLOB NOT NULL, unplayed_since_ns INTEGER) STRICT;
CREATE TABLE bans (target TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- A room is its checkpoint, in JSON, and then its rows of the journal.
CREATE TABLE rooms (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, checkpoint TEXT NOT NULL) STRICT;

-- No index on the room: appending in the order of ids touches a page or two per commit, not one per room.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY, room TEXT NOT NULL, time_ns INTEGER NOT NULL, seat INTEGER NOT NULL, action TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, ended_ms INTEGER NOT NULL, listed INTEGER NOT NULL,
    rule TEXT NOT NULL, black INTEGER NOT NULL, white INTEGER NOT NULL, record TEXT NOT NULL
) STRICT;
)";

// Also with this version: openings, clocks and pauses in the JSON, where their absence means none.
constexpr const char* version_2 = "ALTER TABLE journal ADD lag_ms INTEGER NOT NULL DEFAULT 0";

// Also with this version: the computer as the holder of a seat. Each index ends in the game's number, as all do.
constexpr const char* version_3 = R"(
CREATE INDEX games_by_rule ON games (listed, rule);
CREATE INDEX games_by_black ON games (black, listed, rule);
CREATE INDEX games_by_white ON games (white, listed, rule);
CREATE INDEX games_by_end ON games (ended_ms);
)";

// Also with this version: the cause of a result in a game's JSON. `listed` is 1 for everyone's lists, 0 for its
// players' alone, and -1 for none.
constexpr const char* version_4 = R"(
UPDATE games SET listed = -1 WHERE instr(record, '"moves":[],') AND instr(record, '"reason":"aborted"');
)";

void require_sound(const Database& database, const std::string& check) {
    std::string finding = database.query_text(check);
    std::ranges::replace(finding, '\n', ' ');
    if (finding != "ok") throw StoreError("it is damaged: " + finding);
}

}  // namespace

Migrations schema_migrations() {
    return {version_1, version_2, version_3, version_4};
}

void create_schema(const Database& database) {
    const Transaction transaction(database);
    database.execute("PRAGMA application_id = " + std::to_string(application_id));
    migrate(database);
    transaction.commit();
}

void check_database(const Database& database, const Migrations& migrations) {
    const std::int64_t version = database.query_integer("PRAGMA user_version");
    if (database.query_integer("PRAGMA application_id") != application_id || version < 1) {
        throw StoreError("it is not a Gomoku database");
    }
    if (version > std::ssize(migrations)) {
        throw StoreError("a newer gomoku-server wrote it (format " + std::to_string(version) +
                         "; this one knows up to " + std::to_string(migrations.size()) + ")");
    }
    for (const std::string table : {"clock", "players", "bans", "rooms", "journal"}) {
        require_sound(database, "PRAGMA quick_check(" + table + ")");
    }
    // The ends of the archive and of its index: these throw if the pages that lead there are damaged.
    database.execute("SELECT max(number) FROM games; SELECT min(id) FROM games; SELECT max(id) FROM games");
}

void check_everything(const Database& database) {
    check_database(database);
    require_sound(database, "PRAGMA integrity_check");
}

void migrate(const Database& database, const Migrations& migrations) {
    for (auto version = database.query_integer("PRAGMA user_version"); version < std::ssize(migrations); ++version) {
        database.execute(migrations.at(version));
        database.execute("PRAGMA user_version = " + std::to_string(version + 1));
    }
}

}  // namespace gomoku::server
