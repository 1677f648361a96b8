#include <limits>

#include "proto/text.hpp"
#include "server/store/record_codec.hpp"
#include "server/store/sql_store.hpp"

namespace gomoku::server {
namespace {

/// A row of `games`: a game, or why it is none.
struct GameRow {
    std::int64_t number = 0;
    std::optional<proto::ArchivedGame> game;
    std::string damage;
};

template <Named Enum>
Enum read_word(const Row& row, int column) {
    const auto value = from_name<Enum>(row.text(column));
    if (!value) throw StoreError("a column lacks one of: " + list_names<Enum>());
    return *value;
}

template <Named Enum>
std::optional<Enum> read_word_or_null(const Row& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional(read_word<Enum>(row, column));
}

Player read_player(const Row& row, int first_column) {
    const auto kind = read_word<proto::PlayerKind>(row, first_column + 2);
    const std::string_view name = row.text(first_column + 1);
    if (row.is_null(first_column + 1) || !proto::is_utf8(name)) throw StoreError("a player's name is no text");
    return {PlayerId{row.integer(first_column)}, std::string(name), kind};
}

constexpr std::string_view game_columns =
    "number, id, ended_ms, listed, rule, black, black_name, black_kind, white, white_name, white_kind, winner, reason, "
    "cause, record";

FinishedGame read_game(const Row& row) {
    FinishedGame game;
    game.id = row.text(1);
    game.ended = WallTime(Duration(row.integer(2)));
    game.black = read_player(row, 5);
    game.white = read_player(row, 8);
    game.result.winner = read_word_or_null<Color>(row, 11);
    game.result.reason = read_word<Reason>(row, 12);
    game.cause = read_word_or_null<Cause>(row, 13);
    decode_game_record(row.text(14), game);
    const bool shows_a_private_game = row.integer(3) == 1 && !game.is_public();
    if (shows_a_private_game || row.text(4) != game.settings.rule.word())
        throw StoreError("its columns contradict its record");
    return game;
}

proto::Participant participant_of(const Player& player) {
    return {to_string(player.id), player.name, player.kind, level_of(player.id)};
}

proto::ArchivedGame to_archived(const FinishedGame& stored) {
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
    game.timing = stored.timing;
    if (!game.timing_fits()) throw StoreError("its times do not fit its turns");
    return game;
}

std::vector<GameRow> select_games(Driver& driver, const std::string& condition, Parameters parameters) {
    std::vector<GameRow> rows;
    const auto read = [&rows](const Row& row) {
        GameRow& read_row = rows.emplace_back(GameRow{.number = row.integer(0)});
        try {
            read_row.game = to_archived(read_game(row));
        } catch (const StoreError& error) {
            read_row.damage = "game " + printable(row.text(1)) + " is damaged: " + error.what();
        }
    };
    driver.select(std::string("SELECT ").append(game_columns) + " FROM games WHERE " + condition, parameters, read);
    return rows;
}

/// The numbers of the games that match, below $1, and of the player $2 if there is one. Each part of the union is one
/// stretch of an index, in the order of the numbers, so they are merged up to the limit. No text of a user's goes into
/// it.
std::string select_numbers(const GameQuery& query) {
    const auto seats = query.player ? std::vector{"black = $2 AND ", "white = $2 AND "} : std::vector{""};
    std::string sql;
    for (const char* seat : seats) {
        for (const auto& [rule, word] : names<Rule>) {
            if (query.rule && query.rule != rule) continue;
            for (int listed = query.with_unlisted ? 0 : 1; listed <= 1; ++listed) {
                sql.append(sql.empty() ? "" : " UNION ALL ").append("SELECT number FROM games WHERE ").append(seat);
                sql.append("listed = ").append(std::to_string(listed));
                sql.append(" AND rule = '").append(word).append("' AND number < $1");
            }
        }
    }
    return sql + " ORDER BY number DESC LIMIT " + std::to_string(games_per_page + 1);
}

}  // namespace

proto::GamePage SqlStore::list_games(const GameQuery& query) {
    const std::string condition = "number IN (" + select_numbers(query) + ") ORDER BY number DESC";
    const std::int64_t below = query.cursor.value_or(std::numeric_limits<std::int64_t>::max());
    auto rows = query.player ? select_games(driver_, condition, {below, number_of(*query.player)})
                             : select_games(driver_, condition, {below});
    proto::GamePage page;
    if (rows.size() > games_per_page) {
        rows.pop_back();
        page.next = std::to_string(rows.back().number);
    }
    for (GameRow& row : rows) {
        if (row.game) {
            page.games.push_back(std::move(*row.game));
        } else {
            report_(row.damage);
        }
    }
    return page;
}

std::optional<proto::ArchivedGame> SqlStore::find_game(std::string_view id) {
    auto rows = select_games(driver_, "id = $1", {id});
    if (rows.empty()) return std::nullopt;
    if (!rows.front().game) throw StoreError(rows.front().damage);
    return std::move(rows.front().game);
}

void SqlStore::for_each_game(const std::function<void(const proto::ArchivedGame&)>& visit) {
    const auto rows_after = [this](std::int64_t number) {
        return select_games(driver_, "number > $1 ORDER BY number LIMIT 1000", {number});
    };
    for (auto rows = rows_after(std::numeric_limits<std::int64_t>::min()); !rows.empty();
         rows = rows_after(rows.back().number)) {
        for (const GameRow& row : rows) {
            if (row.game) {
                visit(*row.game);
            } else {
                report_(row.damage);
            }
        }
    }
}

bool SqlStore::delete_game(std::string_view id) {
    return driver_.change("DELETE FROM games WHERE id = $1", {id}) > 0;
}

std::size_t SqlStore::delete_games_before(WallTime time, std::size_t most) {
    return driver_.change(
        "DELETE FROM games WHERE number IN (SELECT number FROM games WHERE ended_ms < $1 ORDER BY ended_ms LIMIT $2)",
        {time.time_since_epoch().count(), number_of(most)});
}

}  // namespace gomoku::server
