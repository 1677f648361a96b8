#pragma once

#include <string>
#include <vector>

#include "common/computer/random.hpp"
#include "common/tournament/pairing.hpp"
#include "common/tournament/standings.hpp"

// Tables for tests and benchmarks.

namespace gomoku::tournament {

/// Its entrants are seeded in the order of their numbers.
inline Table table_of(System system, int entrants, int planned_rounds = 0) {
    Table table{.system = system, .planned_rounds = planned_rounds};
    for (int number = 1; number <= entrants; ++number)
        table.entrants.push_back({"Player " + std::to_string(number), 2500 - number});
    return table;
}

/// Throws if it is refused.
inline Round& start_round(Table& table, const std::vector<Bye>& requested = {}) {
    return table.rounds.emplace_back(std::get<Round>(pair_next_round(table, requested)));
}

/// Throws if it is not.
inline Refusal refusal_of(const std::variant<Round, Refusal>& pairing) {
    return std::get<Refusal>(pairing);
}

inline void let_lower_numbers_win(Round& round) {
    for (Board& board : round.boards) {
        if (!board.result) board.result = board.opener < board.other ? Outcome::opener_wins : Outcome::other_wins;
    }
}

/// One game in ten is drawn, and about one in thirteen forfeited.
inline void play_at_random(Round& round, computer::Random& random) {
    using enum Outcome;
    constexpr std::array rare{draw, draw, draw, draw, opener_by_forfeit, other_by_forfeit, both_forfeit};
    for (Board& board : round.boards) {
        if (board.result) continue;
        const int lot = random.below(40);
        const Outcome usual = lot % 2 == 0 ? opener_wins : other_wins;
        board.result = lot < std::ssize(rare) ? rare[lot] : usual;
    }
}

/// Such as "1-3 4-2", the openers first.
inline std::string pairs_text(const std::vector<Board>& boards) {
    std::string text;
    for (const Board& board : boards)
        text += (text.empty() ? "" : " ") + std::to_string(board.opener) + '-' + std::to_string(board.other);
    return text;
}

/// By entrant, from the first.
template <typename Pick>
std::vector<double> by_entrant(const Table& table, Pick pick) {
    std::vector<double> values(table.entrants.size());
    for (const Standing& standing : standings(table)) values[standing.entrant - 1] = pick(standing);
    return values;
}

inline std::vector<double> ranks_of(const Table& table) {
    return by_entrant(table, [](const Standing& standing) { return standing.rank; });
}

inline std::vector<double> points_of(const Table& table) {
    return by_entrant(table, [](const Standing& standing) { return standing.points; });
}

}  // namespace gomoku::tournament
