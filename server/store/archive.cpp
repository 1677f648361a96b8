#include "server/store/archive.hpp"

#include <limits>

#include "server/core/base/computer.hpp"
#include "server/core/people/players.hpp"
#include "server/store/record_codec.hpp"

namespace gomoku::server {
namespace {

struct GameRow {
    std::int64_t number = 0;
    std::string id;
    WallTime ended;
    std::string record;

    // What lists go by.
    bool is_public = false;
    std::string rule;
    std::pair<PlayerId, PlayerId> players;
};

template <typename... Values>
std::vector<GameRow> select_games(const Database& database, const std::string& condition, const Values&... values) {
    Statement statement(
        database, "SELECT number, id, ended_ms, record, listed, rule, black, white FROM games WHERE " + condition);
    statement.bind_all(values...);
    std::vector<GameRow> rows;
    while (statement.next_row()) {
        rows.push_back({statement.integer(0),
                        std::string(statement.text(1)),
                        WallTime(Duration(statement.integer(2))),
                        std::string(statement.text(3)),
                        statement.integer(4) == 1,
                        std::string(statement.text(5)),
                        {PlayerId{statement.integer(6)}, PlayerId{statement.integer(7)}}});
    }
    return rows;
}

proto::Participant participant_of(const Player& player) {
    return {to_string(player.id), player.name, player.kind, level_of(player.id)};
}

proto::ArchivedGame to_archived(const GameRow& row) {
    const FinishedGame stored = decode_finished_game(row.id, row.ended, row.record);
    const bool shows_a_private_game = row.is_public && (!stored.settings.is_public || stored.locked);
    if (shows_a_private_game || row.rule != stored.settings.rule.word() ||
        row.players != std::pair(stored.black.id, stored.white.id))
        throw StoreError("game " + printable(row.id) + " is damaged: its columns contradict its record");
    proto::ArchivedGame game;
    game.id = stored.id;
    game.settings = stored.settings;
    game.locked = stored.locked;
    game.began = stored.began;
    game.ended = stored.ended;
    game.black = participant_of(stored.black);
    game.white = participant_of(stored.white);
    game.opening = proto::credit_turns(rules_of(stored.settings), stored.opening);
    game.moves = stored.moves;
    game.move_times = stored.move_times;
    game.result = proto::state_of(stored.result, stored.cause);
    return game;
}

std::optional<proto::ArchivedGame> read_or_report(const GameRow& row, const DamageReport& report) {
    try {
        return to_archived(row);
    } catch (const StoreError& error) {
        report(error.what());
        return std::nullopt;
    }
}

/// The numbers of the games that match, below ?1. Each part of the union is one stretch of an index, in the order of
/// the numbers, so SQLite merges them and stops at the limit. No text of a user's goes into it.
std::string select_numbers(const GameQuery& query) {
    std::vector<std::string> sources{"games_by_rule WHERE"};
    if (query.player) {
        const std::string id = std::to_string(static_cast<std::int64_t>(*query.player));
        sources = {"games_by_black WHERE black = " + id + " AND", "games_by_white WHERE white = " + id + " AND"};
    }
    std::string sql;
    for (const std::string& source : sources) {
        for (const auto& [rule, word] : names<Rule>) {
            if (query.rule && query.rule != rule) continue;
            for (int listed = query.with_unlisted ? 0 : 1; listed <= 1; ++listed) {
                if (!sql.empty()) sql += " UNION ALL ";
                sql += "SELECT number FROM games INDEXED BY " + source + " listed = " + std::to_string(listed);
                sql.append(" AND rule = '").append(word).append("' AND number < ?1");
            }
        }
    }
    return sql + " ORDER BY number DESC LIMIT " + std::to_string(games_per_page + 1);
}

std::size_t count_changes(const Database& database) {
    return database.query_integer("SELECT changes()");
}

}  // namespace

proto::GamePage list_games(const Database& database, const GameQuery& query, const DamageReport& report) {
    auto rows = select_games(database, "number IN (" + select_numbers(query) + ") ORDER BY number DESC",
                             query.cursor.value_or(std::numeric_limits<std::int64_t>::max()));
    proto::GamePage page;
    if (rows.size() > games_per_page) {
        rows.pop_back();
        page.next = std::to_string(rows.back().number);
    }
    for (const GameRow& row : rows) {
        if (auto game = read_or_report(row, report)) page.games.push_back(std::move(*game));
    }
    return page;
}

std::optional<proto::ArchivedGame> find_game(const Database& database, std::string_view id) {
    const auto rows = select_games(database, "id = ?", id);
    return rows.empty() ? std::nullopt : std::optional(to_archived(rows.front()));
}

void for_each_game(const Database& database, const std::function<void(const proto::ArchivedGame&)>& visit,
                   const DamageReport& report) {
    const auto rows_after = [&](std::int64_t number) {
        return select_games(database, "number > ? ORDER BY number LIMIT 1000", number);
    };
    for (auto rows = rows_after(std::numeric_limits<std::int64_t>::min()); !rows.empty();
         rows = rows_after(rows.back().number)) {
        for (const GameRow& row : rows) {
            if (const auto game = read_or_report(row, report)) visit(*game);
        }
    }
}

bool delete_game(const Database& database, std::string_view id) {
    Statement(database, "DELETE FROM games WHERE id = ?").run(id);
    return count_changes(database) > 0;
}

std::size_t delete_games_before(const Database& database, WallTime time, std::size_t most) {
    Statement(
        database,
        "DELETE FROM games WHERE number IN (SELECT number FROM games WHERE ended_ms < ? ORDER BY ended_ms LIMIT ?)")
        .run(time.time_since_epoch().count(), static_cast<std::int64_t>(most));
    return count_changes(database);
}

}  // namespace gomoku::server
