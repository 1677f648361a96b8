#include <algorithm>
#include <cstdlib>

#include "common/tournament/matching.hpp"
#include "common/tournament/openers.hpp"
#include "common/tournament/standings.hpp"
#include "common/tournament/systems.hpp"

namespace gomoku::tournament {
namespace {

constexpr int neighbours_tried = 16;  ///< Among those who wait, downwards in the standings.
constexpr int assumed_rating = 1500;
constexpr std::int64_t widest_rating_gap = 3000;
constexpr std::int64_t third_turn_cost = 20'000;

/// For each place in the queue. It exceeds all costs together, so that these never decide who is left over.
constexpr std::int64_t patience_bonus = std::int64_t{1} << 34U;

struct Waiter {
    int entrant = 0;
    int place = 0;  ///< In the standings, from 0, and not shared.
    std::int64_t rating = 0;
    std::int64_t patience = 0;
    int last_opponent = 0;
    Turns turns;
};

bool is_playing(const Sheet& sheet) {
    return std::ranges::find(sheet, Mark::pending, &Entry::mark) != sheet.end();
}

/// In the order of the standings.
std::vector<Waiter> waiters_of(const Table& table, const std::vector<Sheet>& sheets, const std::vector<int>& waiting) {
    std::vector<std::int64_t> patience(sheets.size());
    for (auto left = std::ssize(waiting); const int entrant : waiting) patience[entrant] = left--;

    std::vector<Waiter> waiters;
    for (int place = 0; const Standing& standing : standings(table)) {
        const Entrant& entrant = table.entrants[standing.entrant - 1];
        const Sheet& sheet = sheets[standing.entrant];
        if (patience[standing.entrant] > 0 && !entrant.withdrawn && !is_playing(sheet)) {
            waiters.push_back({standing.entrant, place, entrant.rating.value_or(assumed_rating),
                               patience[standing.entrant], sheet.empty() ? 0 : sheet.back().opponent, turns_of(sheet)});
        }
        ++place;
    }
    return waiters;
}

/// A place of difference costs as much as 2,000 points of rating at the top, and as 300 at the bottom.
std::int64_t arena_cost(const Waiter& higher, const Waiter& lower, std::int64_t places) {
    const std::int64_t place_cost = 300 + 1700 * (places - higher.place) / places;
    const std::int64_t rating_gap = std::min(std::abs(higher.rating - lower.rating), widest_rating_gap);
    const bool forces_third_turn = denied_urge(higher.turns, lower.turns) == Urge::absolute;
    return (lower.place - higher.place) * place_cost + rating_gap + (forces_third_turn ? third_turn_cost : 0);
}

}  // namespace

std::vector<Board> pair_arena(const Table& table, const std::vector<int>& waiting) {
    std::vector<Board> boards;
    if (table.system != System::arena || table.is_closed || waiting.size() < 2) return boards;
    const std::vector<Sheet> sheets = sheets_of(table);
    const std::vector<Waiter> waiters = waiters_of(table, sheets, waiting);
    const int count = static_cast<int>(waiters.size());
    // Only a game under way is sure to bring them somebody else.
    const bool may_meet_again = count == 2 && std::ranges::none_of(sheets, is_playing);

    std::vector<Edge> edges;
    for (int first = 0; first < count; ++first) {
        for (int second = first + 1; second < count && second <= first + neighbours_tried; ++second) {
            const Waiter& higher = waiters[first];
            const Waiter& lower = waiters[second];
            const bool have_just_met = higher.last_opponent == lower.entrant || lower.last_opponent == higher.entrant;
            if (have_just_met && !may_meet_again) continue;
            const std::int64_t bonus = (higher.patience + lower.patience) * patience_bonus;
            edges.push_back({first, second, bonus - arena_cost(higher, lower, std::ssize(table.entrants))});
        }
    }
    const std::vector<int> mates = heaviest_matching(count, edges);
    for (int first = 0; first < count; ++first) {
        if (mates[first] < first) continue;
        const Waiter& higher = waiters[first];
        const Waiter& lower = waiters[mates[first]];
        const bool opens = higher_opens(higher.turns, lower.turns, boards.size() % 2 == 0);
        boards.push_back(opens ? Board{higher.entrant, lower.entrant} : Board{lower.entrant, higher.entrant});
    }
    return boards;
}

}  // namespace gomoku::tournament
