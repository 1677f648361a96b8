#include "server/store/sqlite/schema.hpp"

#include <algorithm>

namespace gomoku::server {
namespace {

constexpr std::int64_t application_id = 0x476D6B75;  // "Gmku"
constexpr std::int64_t first_version_with_tokens = 5;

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

// Also with this version: a policy in a room's JSON. A game that is damaged already is left as it is.
constexpr const char* version_5 = R"(
ALTER TABLE clock RENAME TO old_clock;
CREATE TABLE clock (id INTEGER PRIMARY KEY, time_ns INTEGER NOT NULL) STRICT;
INSERT INTO clock SELECT 1, time_ns FROM old_clock ORDER BY time_ns DESC LIMIT 1;
DROP TABLE old_clock;

ALTER TABLE games ADD black_name TEXT;
ALTER TABLE games ADD black_kind TEXT;
ALTER TABLE games ADD white_name TEXT;
ALTER TABLE games ADD white_kind TEXT;
ALTER TABLE games ADD winner TEXT;
ALTER TABLE games ADD reason TEXT;
ALTER TABLE games ADD cause TEXT;
UPDATE games SET
    black_name = json_extract(record, '$.black.name'), black_kind = json_extract(record, '$.black.kind'),
    white_name = json_extract(record, '$.white.name'), white_kind = json_extract(record, '$.white.kind'),
    winner = json_extract(record, '$.result.winner'), reason = json_extract(record, '$.result.reason'),
    cause = json_extract(record, '$.cause'),
    record = json_remove(json_set(record, '$.line', json_extract(record, '$.result.line')),
                         '$.black', '$.white', '$.result', '$.cause')
WHERE CASE WHEN json_valid(record)
      THEN json_extract(record, '$.black.id') = black AND json_extract(record, '$.white.id') = white END;

CREATE TABLE tokens (hash BLOB PRIMARY KEY, player INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO tokens SELECT token_hash, id FROM players ORDER BY token_hash;
CREATE INDEX tokens_by_player ON tokens (player);

-- `unplayed_since_ns` is when the player was last seen, and NULL once they have played. Until their next hello, those
-- of earlier versions have the name of a seat of theirs, or else of their last game.
ALTER TABLE players DROP token_hash;
ALTER TABLE players ADD name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD kind TEXT NOT NULL DEFAULT 'human';
UPDATE players SET name = last.name, kind = last.kind FROM (
    SELECT id, name, kind, max(number) FROM (
        SELECT black AS id, black_name AS name, black_kind AS kind, number FROM games
        UNION ALL SELECT white, white_name, white_kind, number FROM games
        UNION ALL SELECT json_extract(value, '$.id'), json_extract(value, '$.name'), json_extract(value, '$.kind'), 1e18
                  FROM rooms, json_each(iif(json_valid(checkpoint), checkpoint, '{}'), '$.holders') WHERE type = 'object'
    ) WHERE name IS NOT NULL AND kind IS NOT NULL GROUP BY id
) AS last WHERE players.id = last.id;
CREATE INDEX unplayed_players ON players (unplayed_since_ns) WHERE unplayed_since_ns IS NOT NULL;
)";

// With this version, the JSON of rooms and games has the times of decisions, and what was left on the clocks.
constexpr const char* version_6 = "";

// Also with this version: `rated` among the settings, and a class and an invited player in a room's JSON.
constexpr const char* version_7 = R"(
-- Until then no hello changes the name. An account's is the one here, and is fixed for ever.
ALTER TABLE players ADD name_fixed_until_ms INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_name ON players (name);
ALTER TABLE tokens ADD device TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD made_ms INTEGER;
ALTER TABLE tokens ADD seen_ms INTEGER;

CREATE TABLE accounts (
    player INTEGER PRIMARY KEY, name_key TEXT NOT NULL UNIQUE, role TEXT NOT NULL, pending INTEGER NOT NULL,
    teaches INTEGER NOT NULL, owner INTEGER, class INTEGER, made_ms INTEGER NOT NULL, seen_ms INTEGER,
    password_hash TEXT NOT NULL DEFAULT '', recovery_hash BLOB
) STRICT;
CREATE INDEX accounts_by_owner ON accounts (owner) WHERE owner IS NOT NULL;
CREATE INDEX accounts_by_class ON accounts (class, name_key) WHERE class IS NOT NULL;
CREATE INDEX pending_accounts ON accounts (name_key) WHERE pending = 1;
CREATE INDEX staff_accounts ON accounts (name_key) WHERE role <> 'member' OR teaches = 1;
CREATE INDEX admins ON accounts (role) WHERE role = 'admin';
CREATE TABLE retired_names (name_key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (player INTEGER NOT NULL, other INTEGER NOT NULL, PRIMARY KEY (player, other)) STRICT, WITHOUT ROWID;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, teacher INTEGER NOT NULL, kept_to_itself INTEGER NOT NULL,
    chat INTEGER NOT NULL
) STRICT;
CREATE INDEX classes_by_teacher ON classes (teacher);

-- The three numbers of a rating are in billionths. `list` is the leaderboard: 0 for people, -1 for engines, or else a
-- class. `settled` is 1 if the last game left it no longer provisional.
CREATE TABLE ratings (
    player INTEGER NOT NULL, rule TEXT NOT NULL, rating INTEGER NOT NULL, deviation INTEGER NOT NULL,
    volatility INTEGER NOT NULL, games INTEGER NOT NULL, played_ms INTEGER NOT NULL, list INTEGER NOT NULL,
    settled INTEGER NOT NULL, PRIMARY KEY (player, rule)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaders ON ratings (rule, list, settled, rating);

-- These two outlast the games. `games` is the count after that game, and the rating is rounded.
CREATE TABLE rating_history (
    player INTEGER NOT NULL, rule TEXT NOT NULL, games INTEGER NOT NULL, time_ms INTEGER NOT NULL,
    rating INTEGER NOT NULL, PRIMARY KEY (player, rule, games)
) STRICT, WITHOUT ROWID;
CREATE TABLE results (
    player INTEGER NOT NULL, rule TEXT NOT NULL, color TEXT NOT NULL, won INTEGER NOT NULL, drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL, PRIMARY KEY (player, rule, color)
) STRICT, WITHOUT ROWID;

-- `circle` is the class in whose list a game is, instead of everybody's. The ratings are those before the game.
ALTER TABLE games ADD circle INTEGER;
ALTER TABLE games ADD black_account INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD black_rating INTEGER;
ALTER TABLE games ADD black_change INTEGER;
ALTER TABLE games ADD white_account INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD white_rating INTEGER;
ALTER TABLE games ADD white_change INTEGER;
CREATE INDEX games_by_circle ON games (circle) WHERE circle IS NOT NULL;
CREATE INDEX games_by_pair ON games (black, white, number, winner, reason);

ALTER TABLE bans ADD reason TEXT NOT NULL DEFAULT '';
ALTER TABLE bans ADD until_ms INTEGER;
CREATE TABLE mutes (target TEXT PRIMARY KEY, reason TEXT NOT NULL, until_ms INTEGER) STRICT, WITHOUT ROWID;

-- Here players are their public ids. The JSON is that of the protocol.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT, closed INTEGER NOT NULL, reporter TEXT NOT NULL, subject TEXT NOT NULL,
    report TEXT NOT NULL
) STRICT;
CREATE INDEX reports_by_state ON reports (closed);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_subject ON reports (subject);
CREATE TABLE acts (
    id INTEGER PRIMARY KEY, time_ms INTEGER NOT NULL, actor TEXT, actor_name TEXT NOT NULL, act TEXT NOT NULL,
    target TEXT NOT NULL, target_name TEXT NOT NULL, detail TEXT NOT NULL, reason TEXT NOT NULL, until_ms INTEGER
) STRICT;
CREATE INDEX acts_by_actor ON acts (actor);
CREATE INDEX acts_by_target ON acts (target);
CREATE TABLE notice (id INTEGER PRIMARY KEY, text TEXT) STRICT;
)";

// Also with this version: `spectator_delay_ms` among the settings, and a tournament's fixture in a room's JSON.
constexpr const char* version_8 = R"(
-- The JSON in these is that of the protocol. `shelf` is 0 for everybody's list, a class, or NULL for none. A live
-- tournament is loaded at the start.
CREATE TABLE tournaments (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, shelf INTEGER, live INTEGER NOT NULL, heading TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_by_shelf ON tournaments (shelf) WHERE shelf IS NOT NULL;
CREATE INDEX live_tournaments ON tournaments (live) WHERE live = 1;

CREATE TABLE posts (
    tournament TEXT NOT NULL, player INTEGER NOT NULL, post TEXT NOT NULL, PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX posts_by_player ON posts (player);

-- The rank is NULL until the tournament is finished.
CREATE TABLE entrants (
    tournament TEXT NOT NULL, number INTEGER NOT NULL, player INTEGER, name TEXT NOT NULL, details TEXT NOT NULL,
    rank INTEGER, PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player) WHERE player IS NOT NULL;

-- A round's pairing has only its byes.
CREATE TABLE rounds (
    tournament TEXT NOT NULL, round INTEGER NOT NULL, pairing TEXT NOT NULL, PRIMARY KEY (tournament, round)
) STRICT, WITHOUT ROWID;
CREATE TABLE boards (
    tournament TEXT NOT NULL, round INTEGER NOT NULL, board INTEGER NOT NULL, game TEXT NOT NULL,
    PRIMARY KEY (tournament, round, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE rulings (
    tournament TEXT NOT NULL, number INTEGER NOT NULL, actor INTEGER, subject INTEGER, ruling TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
)";

// Also with this version: level 6 of the computer, as the player -6.
constexpr const char* version_9 = R"(
-- The JSON in these is that of the protocol.
CREATE TABLE reviews (game TEXT PRIMARY KEY, review TEXT NOT NULL) STRICT;

CREATE TABLE studies (
    id TEXT PRIMARY KEY, owner INTEGER NOT NULL, name TEXT NOT NULL, class INTEGER, revision INTEGER NOT NULL,
    changed_ms INTEGER NOT NULL, tasks_set INTEGER NOT NULL
) STRICT;
CREATE INDEX studies_by_owner ON studies (owner);
CREATE INDEX studies_by_class ON studies (class) WHERE class IS NOT NULL;
CREATE TABLE study_contents (study TEXT PRIMARY KEY, content TEXT NOT NULL) STRICT;
CREATE TABLE tasks (
    study TEXT NOT NULL, number INTEGER NOT NULL, task TEXT NOT NULL, PRIMARY KEY (study, number)
) STRICT;
CREATE TABLE task_results (
    study TEXT NOT NULL, player INTEGER NOT NULL, task INTEGER NOT NULL, solved INTEGER NOT NULL,
    misses INTEGER NOT NULL, helped INTEGER NOT NULL, PRIMARY KEY (study, player, task)
) STRICT, WITHOUT ROWID;
CREATE INDEX task_results_by_player ON task_results (player);

-- Those that were mined here, each as a line of puzzles.txt would have it. The tries are of any puzzle.
CREATE TABLE puzzles (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, rule TEXT NOT NULL, rating INTEGER NOT NULL,
    game TEXT NOT NULL, puzzle TEXT NOT NULL
) STRICT;
CREATE INDEX puzzles_by_rating ON puzzles (rule, rating);
CREATE TABLE puzzle_tries (
    player INTEGER NOT NULL, puzzle TEXT NOT NULL, solved INTEGER NOT NULL, PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
CREATE TABLE puzzle_ratings (
    player INTEGER PRIMARY KEY, rating INTEGER NOT NULL, deviation INTEGER NOT NULL, volatility INTEGER NOT NULL,
    puzzles INTEGER NOT NULL, tried_ms INTEGER NOT NULL
) STRICT;
)";

void require_sound(Database& database, const std::string& check) {
    std::string finding = database.query_text(check);
    std::ranges::replace(finding, '\n', ' ');
    if (finding != "ok") throw StoreError("it is damaged: " + finding);
}

}  // namespace

Migrations schema_migrations() {
    return {version_1, version_2, version_3, version_4, version_5, version_6, version_7, version_8, version_9};
}

void refuse_newer_format(std::int64_t version, const Migrations& migrations) {
    if (version <= std::ssize(migrations)) return;
    throw StoreError("a newer gomoku-server wrote it (format " + std::to_string(version) + "; this one knows up to " +
                     std::to_string(migrations.size()) + ")");
}

void create_schema(Database& database) {
    database.transact([&] {
        database.execute("PRAGMA application_id = " + std::to_string(application_id));
        migrate(database);
    });
}

void check_database(Database& database, const Migrations& migrations) {
    const std::int64_t version = database.query_integer("PRAGMA user_version");
    if (database.query_integer("PRAGMA application_id") != application_id || version < 1) {
        throw StoreError("it is not a Gomoku database");
    }
    refuse_newer_format(version, migrations);
    for (const std::string table : {"clock", "bans", "rooms", "journal"}) {
        require_sound(database, "PRAGMA quick_check(" + table + ")");
    }
    // The ends of the big tables: these throw if the pages that lead there are damaged.
    database.execute("SELECT min(id) FROM players; SELECT max(id) FROM players");
    database.execute("SELECT max(number) FROM games; SELECT min(id) FROM games; SELECT max(id) FROM games");
    if (version < first_version_with_tokens) return;
    database.execute("SELECT min(hash) FROM tokens; SELECT max(hash) FROM tokens; SELECT max(player) FROM tokens");
    database.execute("SELECT max(unplayed_since_ns) FROM players WHERE unplayed_since_ns IS NOT NULL");
}

void check_everything(Database& database) {
    check_database(database);
    require_sound(database, "PRAGMA integrity_check");
}

bool is_current(Database& database) {
    return database.query_integer("PRAGMA user_version") == std::ssize(schema_migrations());
}

void migrate(Database& database, const Migrations& migrations) {
    for (auto version = database.query_integer("PRAGMA user_version"); version < std::ssize(migrations); ++version) {
        database.execute(migrations.at(version));
        database.execute("PRAGMA user_version = " + std::to_string(version + 1));
    }
}

}  // namespace gomoku::server
