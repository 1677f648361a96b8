#include <algorithm>

#include "common/tournament/bracket.hpp"
#include "common/tournament/openers.hpp"
#include "common/tournament/systems.hpp"

namespace gomoku::tournament {
namespace {

/// The winners in the bracket's order, two by two, with 0 for an empty place.
std::vector<int> next_places(const Table& table) {
    std::vector<int> places;
    for (const Tie& tie : bracket(table)) places.push_back(tie.winner);
    if (places.size() % 2 == 1) places.push_back(0);

    bool has_game = false;
    for (std::size_t index = 0; index < places.size(); index += 2)
        has_game = has_game || (places[index] != 0 && places[index + 1] != 0);
    if (has_game) return places;

    // Forfeits have left a round of nothing but byes, which is skipped.
    std::erase(places, 0);
    if (places.size() % 2 == 1) places.push_back(0);
    return places;
}

}  // namespace

std::variant<Round, Refusal> pair_knockout(const Table& table, const Presence& is_present) {
    const std::vector<int> places = next_places(table);
    const std::vector<Sheet> sheets = sheets_of(table);
    Round round;
    for (std::size_t index = 0; index < places.size(); index += 2) {
        const int upper = places[index];
        const int lower = places[index + 1];
        if (upper != 0 && lower != 0) {
            const bool upper_opens = higher_opens(turns_of(sheets[upper]), turns_of(sheets[lower]), true);
            round.boards.push_back(upper_opens ? scheduled_board(upper, lower, is_present)
                                               : scheduled_board(lower, upper, is_present));
        } else if (upper != 0 || lower != 0) {
            round.byes.push_back({std::max(upper, lower), ByeKind::pairing});
        }
    }
    if (round.boards.empty()) return Refusal{Refusal::too_few_entrants};
    std::ranges::sort(round.byes, {}, &Bye::entrant);
    return round;
}

std::vector<Board> deciders_due(const Table& table) {
    std::vector<Board> deciders;
    if (table.system != System::knockout || table.rounds.empty() || table.is_closed) return deciders;
    const Presence is_present = not_withdrawn(table);
    for (const Tie& tie : ties_of(table.rounds.back())) {
        if (tie.is_drawn) deciders.emplace_back(scheduled_board(tie.other, tie.opener, is_present)).is_decider = true;
    }
    return deciders;
}

}  // namespace gomoku::tournament
