#include <limits>

#include "proto/text.hpp"
#include "server/store/game_search.hpp"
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

Player read_player(const Row& row, int first_column) {
    const auto kind = read_word<proto::PlayerKind>(row, first_column + 2);
    const std::string_view name = row.text(first_column + 1);
    if (row.is_null(first_column + 1) || !proto::is_utf8(name)) throw StoreError("a player's name is no text");
    return {PlayerId{row.integer(first_column)}, std::string(name), kind};
}

constexpr std::string_view game_columns =
    "number, id, ended_ms, listed, rule, black, black_name, black_kind, white, white_name, white_kind, winner, reason, "
    "cause, record, black_account, black_rating, black_change, white_account, white_rating, white_change";

FinishedGame read_game(const Row& row) {
    FinishedGame game;
    game.id = row.text(1);
    game.ended = read_time(row, 2);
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

void read_account_of(proto::Participant& player, const Row& row, int first_column) {
    player.has_account = row.integer(first_column) == 1;
    if (row.is_null(first_column + 1)) return;
    player.rating = static_cast<int>(row.integer(first_column + 1));
    player.rating_change = row.integer(first_column + 2);
}

std::vector<GameRow> select_games(Driver& driver, const std::string& condition, Parameters parameters) {
    std::vector<GameRow> rows;
    const auto read = [&rows](const Row& row) {
        GameRow& read_row = rows.emplace_back(GameRow{.number = row.integer(0)});
        try {
            read_row.game = to_archived(read_game(row));
            read_account_of(read_row.game->black, row, 15);
            read_account_of(read_row.game->white, row, 18);
        } catch (const StoreError& error) {
            read_row.damage = "game " + printable(row.text(1)) + " is damaged: " + error.what();
        }
    };
    driver.select(std::string("SELECT ").append(game_columns) + " FROM games WHERE " + condition, parameters, read);
    return rows;
}

}  // namespace

proto::GamePage SqlStore::list_games(const GameQuery& query) {
    const GameNumbers found = find_game_numbers(driver_, query);
    proto::GamePage page;
    if (found.next) page.next = std::to_string(*found.next);
    for (const std::int64_t number : found.numbers) {
        for (GameRow& row : select_games(driver_, "number = $1", {number})) {
            if (row.game) {
                page.games.push_back(std::move(*row.game));
            } else {
                report_(row.damage);
            }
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
    driver_.change("DELETE FROM reviews WHERE game = $1", {id});
    return driver_.change("DELETE FROM games WHERE id = $1", {id}) > 0;
}

std::size_t SqlStore::delete_games_before(WallTime time, std::size_t most) {
    const std::string oldest = " IN (SELECT id FROM games WHERE ended_ms < $1 ORDER BY ended_ms, number LIMIT $2)";
    std::size_t deleted = 0;
    driver_.transact([&] {
        driver_.change("DELETE FROM reviews WHERE game" + oldest, {number_of(time), number_of(most)});
        deleted = driver_.change("DELETE FROM games WHERE id" + oldest, {number_of(time), number_of(most)});
    });
    return deleted;
}

}  // namespace gomoku::server
