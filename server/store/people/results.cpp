#include "server/store/people/sql_people_store.hpp"

namespace gomoku::server {
namespace {

proto::Tally read_tally(const Row& row) {
    return {static_cast<int>(row.integer(0)), static_cast<int>(row.integer(1)), static_cast<int>(row.integer(2))};
}

/// Nothing for a player without an account.
std::optional<RatingRecord> find_rating(Driver& driver, PlayerId id, Rule rule) {
    std::optional<RatingRecord> found;
    driver.select(
        "SELECT rating, deviation, volatility, games, played_ms FROM accounts "
        "LEFT JOIN ratings ON ratings.player = accounts.player AND rule = $2 WHERE accounts.player = $1",
        {number_of(id), name_of(rule)},
        [&found](const Row& row) { found = row.is_null(0) ? RatingRecord() : read_rating(row, 0); });
    return found;
}

std::int64_t player_of(const FinishedGame& game, Color color) {
    return number_of(color == Color::black ? game.black.id : game.white.id);
}

void add_to_results(Driver& driver, const FinishedGame& game, Color color) {
    const auto winner = game.result.winner;
    driver.change(
        "INSERT INTO results (player, rule, color, won, drawn, lost) VALUES ($1, $2, $3, $4, $5, $6) "
        "ON CONFLICT (player, rule, color) DO UPDATE SET won = results.won + $4, drawn = results.drawn + $5, "
        "lost = results.lost + $6",
        {player_of(game, color), game.settings.rule.word(), name_of(color), number_of(winner == color),
         number_of(!winner), number_of(winner == other(color))});
}

void rate(Driver& driver, const FinishedGame& game, Color color, const RatingRecord& mine, const RatingRecord& theirs) {
    const double score = game.result.winner ? static_cast<double>(game.result.winner == color) : 0.5;
    const rating::Rating after = rating::after_game(mine.at(game.ended), theirs.at(game.ended), score);
    const auto rounded = [](double number) -> std::int64_t { return std::llround(number); };
    const std::int64_t id = player_of(game, color);
    const std::string_view rule = game.settings.rule.word();
    driver.change(
        "INSERT INTO ratings (player, rule, rating, deviation, volatility, games, played_ms, settled, list) "
        "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0) ON CONFLICT (player, rule) DO UPDATE SET rating = $3, "
        "deviation = $4, volatility = $5, games = $6, played_ms = $7, settled = $8",
        {id, rule, in_billionths(after.value), in_billionths(after.deviation), in_billionths(after.volatility),
         number_of(mine.games + 1), number_of(game.ended), number_of(!rating::is_provisional(after))});
    if (mine.games == 0) move_to_right_leaderboard(driver, PlayerId{id});
    driver.change(
        "INSERT INTO rating_history (player, rule, games, time_ms, rating) VALUES ($1, $2, $3, $4, $5) "
        "ON CONFLICT (player, rule, games) DO NOTHING",
        {id, rule, number_of(mine.games + 1), number_of(game.ended), rounded(after.value)});
    const std::string column(name_of(color));
    driver.change("UPDATE games SET " + column + "_rating = $2, " + column + "_change = $3 WHERE id = $1",
                  {game.id, rounded(mine.rating.value), rounded(after.value - mine.rating.value)});
}

}  // namespace

void count_result(Driver& driver, const FinishedGame& game) {
    if (game.result.reason == Reason::aborted) return;
    const Rule rule = game.settings.rule.known().value();
    const auto black = find_rating(driver, game.black.id, rule);
    const auto white = find_rating(driver, game.white.id, rule);
    if (black) add_to_results(driver, game, Color::black);
    if (white) add_to_results(driver, game, Color::white);
    if (!game.counts_for_rating() || !black || !white) return;
    rate(driver, game, Color::black, *black, *white);
    rate(driver, game, Color::white, *white, *black);
}

void move_to_right_leaderboard(Driver& driver, PlayerId id) {
    driver.change(
        "UPDATE ratings SET list = coalesce("
        "(SELECT class FROM accounts JOIN classes ON id = class WHERE accounts.player = $1 AND kept_to_itself = 1), "
        "(SELECT -1 FROM players WHERE id = $1 AND kind = 'bot'), 0) WHERE player = $1",
        {number_of(id)});
}

std::map<Rule, std::vector<proto::RatingPoint>> SqlResultStore::history_of(PlayerId id, std::size_t most) {
    std::map<Rule, std::vector<proto::RatingPoint>> history;
    for (const auto& [rule, word] : names<Rule>) {
        std::vector<proto::RatingPoint> points;
        driver_.select(
            "SELECT time_ms, rating FROM rating_history WHERE player = $1 AND rule = $2 ORDER BY games DESC LIMIT $3",
            {number_of(id), word, number_of(most)},
            [&points](const Row& row) { points.push_back({read_time(row, 0), static_cast<int>(row.integer(1))}); });
        if (!points.empty()) history[rule] = {points.rbegin(), points.rend()};
    }
    return history;
}

std::map<Rule, proto::TallyByColor> SqlResultStore::results_of(PlayerId id) {
    std::map<Rule, proto::TallyByColor> results;
    driver_.select("SELECT won, drawn, lost, rule, color FROM results WHERE player = $1", {number_of(id)},
                   [&results](const Row& row) {
                       const auto rule = from_name<Rule>(row.text(3));  // A damaged game may have been counted.
                       if (rule)
                           (row.text(4) == "black" ? results[*rule].black : results[*rule].white) = read_tally(row);
                   });
    return results;
}

proto::Tally SqlResultStore::score_between(PlayerId id, PlayerId opponent) {
    const auto score_of_black = [this](PlayerId black, PlayerId white) {
        proto::Tally tally;
        driver_.select(
            "SELECT count(CASE WHEN winner = 'black' THEN 1 END), count(*) - count(winner), "
            "count(CASE WHEN winner = 'white' THEN 1 END) FROM games WHERE black = $1 AND white = $2 AND reason <> "
            "'aborted'",
            {number_of(black), number_of(white)}, [&tally](const Row& row) { tally = read_tally(row); });
        return tally;
    };
    const proto::Tally mine = score_of_black(id, opponent);
    const proto::Tally theirs = score_of_black(opponent, id);
    return {mine.won + theirs.lost, mine.drawn + theirs.drawn, mine.lost + theirs.won};
}

/// Idling may have made some of the settled provisional again, so more are read than are wanted.
std::vector<proto::Leader> SqlResultStore::leaders(const LeaderQuery& query, std::size_t most) {
    std::vector<proto::Leader> leaders;
    const auto read = [&](const Row& row) {
        const proto::Person person{to_string(PlayerId{row.integer(0)}), std::string(row.text(1)),
                                   read_word<proto::PlayerKind>(row, 2), true};
        leaders.push_back({{person}, info_of(read_rating(row, 3), query.time)});
    };
    const std::int64_t list = query.engines ? -1 : number_or_null(query.circle).value_or(0);
    driver_.select(
        "SELECT player, name, kind, rating, deviation, volatility, games, played_ms FROM ratings JOIN players ON id = "
        "player "
        "WHERE rule = $1 AND list = $2 AND NOT EXISTS "
        "(SELECT 1 FROM bans WHERE target = 'p' || player AND (until_ms IS NULL OR until_ms > $3)) "
        "ORDER BY settled DESC, rating DESC LIMIT $4",
        {name_of(query.rule), list, number_of(query.time), number_of(3 * most)}, read);
    std::ranges::sort(leaders, {}, [](const proto::Leader& leader) {
        return std::tuple(leader.rating.is_provisional, -leader.rating.rating,
                          std::string_view(leader.player.person.name));
    });
    leaders.resize(std::min(leaders.size(), most));
    return leaders;
}

}  // namespace gomoku::server
