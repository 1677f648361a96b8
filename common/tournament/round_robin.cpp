#include <algorithm>
#include <optional>

#include "common/tournament/matching.hpp"
#include "common/tournament/openers.hpp"
#include "common/tournament/systems.hpp"

namespace gomoku::tournament {
namespace {

/// Each as opener and other. Whoever is paired with 0 is the odd one out.
using Pairs = std::vector<std::pair<int, int>>;

/// `field` is in the order of the table's numbers, and even in size. Rounds count from 0.
Pairs berger_round(const std::vector<int>& field, int round, bool is_double) {
    const int cycle = static_cast<int>(field.size()) - 1;
    const bool is_return = round >= cycle;
    int row = round % cycle;
    // As FIDE advises, the first cycle's last two rounds change places, lest somebody open three times running.
    if (is_double && !is_return && cycle > 1 && row >= cycle - 2) row = 2 * cycle - 3 - row;

    const int half = (cycle + 1) / 2;
    const int pivot = row * half % cycle;
    Pairs pairs{row % 2 == 0 ? std::pair(field[pivot], field.back()) : std::pair(field.back(), field[pivot])};
    for (int step = 1; step < half; ++step)
        pairs.emplace_back(field[(pivot + step) % cycle], field[(pivot - step + cycle) % cycle]);
    if (is_return) {
        for (auto& [opener, other] : pairs) std::swap(opener, other);
    }
    return pairs;
}

bool has_followed_berger(const Table& table, const std::vector<int>& field) {
    for (int index = 0; const Round& round : table.rounds) {
        const Pairs pairs = berger_round(field, index++, table.is_double);
        for (const Board& board : round.boards) {
            const auto is_same = [&](const auto& pair) {
                return std::minmax(pair.first, pair.second) == std::minmax(board.opener, board.other);
            };
            if (std::ranges::none_of(pairs, is_same)) return false;
        }
    }
    return true;
}

/// Any round of games that are still owed, those of the first cycle first.
std::optional<Pairs> owed_round(const Table& table, const std::vector<int>& field) {
    const std::vector<Sheet> sheets = sheets_of(table);
    const int count = static_cast<int>(field.size());
    const int meetings_due = table.is_double ? 2 : 1;
    std::vector<Edge> edges;
    for (int first = 0; first < count; ++first) {
        for (int second = first + 1; second < count; ++second) {
            const auto meetings = std::ranges::count(sheets[field[first]], field[second], &Entry::opponent);
            if (meetings < meetings_due) edges.push_back({first, second, -meetings});
        }
    }
    const auto mates = heaviest_perfect_matching(count, edges);
    if (!mates) return std::nullopt;

    Pairs pairs;
    for (int first = 0; first < count; ++first) {
        if ((*mates)[first] < first) continue;
        const int higher = field[first];
        const int lower = field[(*mates)[first]];
        const auto earlier = std::ranges::find(sheets[higher], lower, &Entry::opponent);
        const bool opens = earlier != sheets[higher].end()
                               ? !earlier->opens
                               : higher_opens(turns_of(sheets[higher]), turns_of(sheets[lower]), true);
        pairs.push_back(opens ? std::pair(higher, lower) : std::pair(lower, higher));
    }
    return pairs;
}

/// The Berger table by seeding or, as an imported event has it, by number. The arbiter's own pairs may fit neither.
std::optional<Pairs> next_pairs(const Table& table, std::vector<int> by_seeding) {
    std::vector<int> by_number = by_seeding;
    std::ranges::sort(by_number);
    for (std::vector<int>* field : {&by_seeding, &by_number}) {
        if (field->size() % 2 == 1) field->push_back(0);
        if (has_followed_berger(table, *field))
            return berger_round(*field, static_cast<int>(table.rounds.size()), table.is_double);
    }
    return owed_round(table, by_seeding);
}

}  // namespace

std::variant<Round, Refusal> pair_round_robin(const Table& table, const Presence& is_present) {
    const std::vector<int> field = starters(table);
    if (field.size() < 2) return Refusal{Refusal::too_few_entrants};
    const std::optional<Pairs> pairs = next_pairs(table, field);
    if (!pairs) return Refusal{Refusal::no_legal_pairing};

    Round round;
    for (const auto& [opener, other] : *pairs) {
        if (opener == 0 || other == 0) {
            round.byes.push_back({std::max(opener, other), ByeKind::zero});
        } else {
            round.boards.push_back(scheduled_board(opener, other, is_present));
        }
    }
    return round;
}

}  // namespace gomoku::tournament
