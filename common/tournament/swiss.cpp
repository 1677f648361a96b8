#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <tuple>

#include "common/tournament/matching.hpp"
#include "common/tournament/swiss_costs.hpp"
#include "common/tournament/systems.hpp"

// One matching of the whole field settles the bye, and who meets somebody of another score. Only then are the halves
// of each score group known, and a matching of each group puts the upper against the lower.

namespace gomoku::tournament {
namespace {

/// By the index in the field. The odd one out's mate is one past its end.
using Mates = std::vector<int>;

std::optional<Mates> match_field(std::span<const Contender> field) {
    const int count = static_cast<int>(field.size());
    const bool needs_bye = count % 2 == 1;
    std::vector<Edge> edges;
    for (int higher = 0; higher < count; ++higher) {
        for (int lower = higher + 1; lower < count; ++lower) {
            if (may_meet(field[higher], field[lower]))
                edges.push_back({higher, lower, -meeting_cost(field[higher], field[lower])});
        }
        if (needs_bye && field[higher].may_have_bye) edges.push_back({higher, count, -bye_cost(field[higher])});
    }
    return heaviest_perfect_matching(needs_bye ? count + 1 : count, edges);
}

/// In the last round the balance of turns gives way for those with more than half of the points, and for everyone if
/// nothing else helps.
std::optional<Mates> match_last_round(std::span<Contender> field, int rounds_played) {
    for (Contender& contender : field) contender.may_be_denied_turn = contender.score > rounds_played * draw_score;
    if (auto mates = match_field(field)) return mates;
    for (Contender& contender : field) contender.may_be_denied_turn = true;
    return match_field(field);
}

/// Precondition: the members are each other's mates, so there is a way to pair them.
void order_group(std::span<const Contender> field, const std::vector<int>& members, Mates& mates) {
    const int count = static_cast<int>(members.size());
    std::vector<Edge> edges;
    for (int first = 0; first < count; ++first) {
        for (int second = first + 1; second < count; ++second) {
            const Contender& higher = field[members[first]];
            const Contender& lower = field[members[second]];
            if (may_meet(higher, lower))
                edges.push_back({first, second, -cost_in_group(higher, lower, first, second, count)});
        }
    }
    const Mates ordered = heaviest_perfect_matching(count, edges).value();
    for (int place = 0; place < count; ++place) mates[members[place]] = members[ordered[place]];
}

void order_groups(std::span<const Contender> field, Mates& mates) {
    std::map<int, std::vector<int>> groups;
    for (int index = 0; index < std::ssize(field); ++index) {
        const bool stays = mates[index] < std::ssize(field) && field[mates[index]].score == field[index].score;
        if (stays) groups[field[index].score].push_back(index);
    }
    for (const auto& [score, members] : groups) order_group(field, members, mates);
}

Round round_of(std::span<const Contender> field, const Mates& mates) {
    Round round;
    std::vector<int> highers;
    for (int index = 0; index < std::ssize(field); ++index) {
        if (mates[index] == std::ssize(field)) {
            round.byes.push_back({field[index].entrant, ByeKind::pairing});
        } else if (index < mates[index]) {
            highers.push_back(index);
        }
    }
    std::ranges::sort(highers, {},
                      [&](int index) { return std::tuple(-field[index].score, -field[mates[index]].score, index); });
    for (const int index : highers) {
        const Contender& higher = field[index];
        const Contender& lower = field[mates[index]];
        const bool opens = higher_opens(higher.turns, lower.turns, round.boards.size() % 2 == 0);
        round.boards.push_back(opens ? Board{higher.entrant, lower.entrant} : Board{lower.entrant, higher.entrant});
    }
    return round;
}

}  // namespace

std::variant<Round, Refusal> pair_swiss(const Table& table, const Presence& is_present) {
    std::vector<Contender> field = contenders_of(table, is_present);
    if (field.size() < 2) return Refusal{Refusal::too_few_entrants};

    const int rounds_played = static_cast<int>(table.rounds.size());
    const bool is_last_round = rounds_played + 1 == table.planned_rounds;
    std::optional<Mates> mates = is_last_round ? match_last_round(field, rounds_played) : match_field(field);
    if (!mates) return Refusal{Refusal::no_legal_pairing};
    order_groups(field, *mates);
    return round_of(field, *mates);
}

}  // namespace gomoku::tournament
