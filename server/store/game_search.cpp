#include "server/store/game_search.hpp"

#include <limits>

namespace gomoku::server {
namespace {

/// The conditions that name the player $2, and the opponent $3, in each colour that is asked for.
std::vector<std::string> seats_of(const GameQuery& query) {
    if (!query.player) return {""};
    std::vector<std::string> seats;
    for (const auto& [color, word] : names<Color>) {
        if (query.color && query.color != color) continue;
        std::string& seat = seats.emplace_back(std::string(word) + " = $2 AND ");
        if (query.opponent) seat.append(name_of(other(color))).append(" = $3 AND ");
    }
    return seats;
}

/// Each is one stretch of an index, in the order of the numbers. Without an opponent, $3 is the class.
std::vector<std::string> stretches_of(const GameQuery& query) {
    if (query.opponent) return seats_of(query);
    if (query.circle && !query.player) return {"circle = $3 AND "};
    std::vector<std::string> stretches;
    for (const std::string& seat : seats_of(query)) {
        for (const auto& [rule, word] : names<Rule>) {
            if (query.rule && query.rule != rule) continue;
            for (int listed = query.with_unlisted || query.circle ? 0 : 1; listed <= 1; ++listed) {
                stretches.emplace_back(seat).append("listed = ").append(std::to_string(listed));
                stretches.back().append(" AND rule = '").append(word).append("' AND ");
            }
        }
    }
    return stretches;
}

/// The numbers below $1. The stretches are merged only up to the limit, for which PostgreSQL needs each one's
/// order. No text of a user's goes into it.
std::string select_candidates(const GameQuery& query) {
    std::string sql;
    for (const std::string& stretch : stretches_of(query))
        sql.append(sql.empty() ? "" : " UNION ALL ")
            .append("SELECT number FROM (SELECT number FROM games WHERE ")
            .append(stretch)
            .append("number < $1 ORDER BY number DESC) AS stretch");
    return sql;
}

/// Games are numbered as they end.
std::int64_t upper_bound_of(const GameQuery& query, Driver& driver) {
    const std::int64_t cursor = query.cursor.value_or(std::numeric_limits<std::int64_t>::max());
    if (!query.before) return cursor;
    const auto first_too_late = select_ids<std::int64_t>(
        driver, "SELECT number FROM games WHERE ended_ms >= $1 ORDER BY ended_ms, number LIMIT 1",
        {number_of(*query.before)});
    return first_too_late.empty() ? cursor : std::min(cursor, first_too_late.front());
}

std::optional<Fate> fate_of(PlayerId player, const Row& row) {
    if (row.text(7) == name_of(Reason::aborted)) return std::nullopt;
    if (row.is_null(6)) return Fate::drawn;
    const int winners_column = row.text(6) == name_of(Color::black) ? 4 : 5;
    return row.integer(winners_column) == number_of(player) ? Fate::won : Fate::lost;
}

bool matches(const GameQuery& query, const Row& row) {
    const bool is_in_circle = query.circle && !row.is_null(2) && row.integer(2) == number_of(*query.circle);
    const bool is_listed = row.integer(1) == 1 || is_in_circle || (query.with_unlisted && row.integer(1) == 0);
    return is_listed && (!query.rule || row.text(3) == name_of(*query.rule)) &&
           (!query.fate || fate_of(query.player.value(), row) == query.fate) &&
           (!query.rated || *query.rated != row.is_null(8));
}

}  // namespace

GameNumbers find_game_numbers(Driver& driver, const GameQuery& query) {
    const bool is_search = query.circle || query.opponent || query.fate || query.rated;
    const std::size_t most = is_search ? games_per_search : games_per_page + 1;
    const std::string sql =
        "SELECT number, listed, circle, rule, black, white, winner, reason, black_change FROM games "
        "WHERE number IN (" +
        select_candidates(query) + " ORDER BY number DESC LIMIT $4) ORDER BY number DESC";
    const std::int64_t second = query.opponent ? number_of(*query.opponent) : number_or_null(query.circle).value_or(0);

    GameNumbers found;
    std::size_t examined = 0;
    std::int64_t last = 0;
    const auto examine = [&](const Row& row) {
        ++examined;
        last = row.integer(0);
        if (found.numbers.size() <= games_per_page && matches(query, row)) found.numbers.push_back(last);
    };
    driver.select(sql, {upper_bound_of(query, driver), number_or_null(query.player), second, number_of(most)}, examine);
    if (found.numbers.size() > games_per_page) {
        found.numbers.pop_back();
        found.next = found.numbers.back();
    } else if (examined == most) {
        found.next = last;
    }
    return found;
}

}  // namespace gomoku::server
