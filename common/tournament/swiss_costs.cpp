#include "common/tournament/swiss_costs.hpp"

#include <algorithm>
#include <functional>

namespace gomoku::tournament {
namespace {

// Each unit outweighs what the ones after it add in practice. To outweigh their worst case would take too many bits.
constexpr std::int64_t bye_score_unit = std::int64_t{1} << 42U;
constexpr std::int64_t score_gap_unit = std::int64_t{1} << 36U;
constexpr std::int64_t squared_gap_unit = std::int64_t{1} << 30U;
constexpr std::int64_t friction_unit = std::int64_t{1} << 19U;
constexpr std::int64_t repeated_float_unit = std::int64_t{1} << 12U;

// Likewise within a score group, where the square of the distance from the natural opponent comes last.
constexpr std::int64_t group_friction_unit = std::int64_t{1} << 36U;
constexpr std::int64_t same_half_unit = std::int64_t{1} << 28U;

// Kinds of friction, which is whatever is amiss but for the scores.
constexpr int repeated_pairing = 256;
constexpr int absolute_urge_denied = 128;
constexpr int unplayed_round_before_bye = 32;
constexpr int strong_urge_denied = 9;
constexpr int mild_urge_denied = 8;

int friction(const Contender& a, const Contender& b) {
    const int repetition = a.was_paired[b.entrant] ? repeated_pairing : 0;
    switch (denied_urge(a.turns, b.turns)) {
        case Urge::absolute: return repetition + absolute_urge_denied;
        case Urge::strong: return repetition + strong_urge_denied;
        case Urge::mild: return repetition + mild_urge_denied;
        case Urge::none: break;
    }
    return repetition;
}

/// Floating as in the last round is worse than as in the one before, and down is worse than up.
std::int64_t float_cost(const Contender& contender, Float direction) {
    const int repeats = (contender.floats[0] == direction ? 4 : 0) + (contender.floats[1] == direction ? 1 : 0);
    return repeated_float_unit * repeats * (direction == Float::down ? 2 : 1);
}

Float float_in_round(const std::vector<Sheet>& sheets, int entrant, std::size_t round) {
    const Entry& entry = sheets[entrant][round];
    if (!entry.is_played()) return entry.score() > 0 ? Float::down : Float::none;
    int lead = 0;
    for (std::size_t earlier = 0; earlier < round; ++earlier)
        lead += sheets[entrant][earlier].score() - sheets[entry.opponent][earlier].score();
    if (lead == 0) return Float::none;
    return lead > 0 ? Float::down : Float::up;
}

Contender contender_of(const std::vector<Sheet>& sheets, int entrant) {
    const Sheet& sheet = sheets[entrant];
    Contender contender{.entrant = entrant, .score = score_of(sheet)};
    contender.turns = turns_of(sheet);
    contender.has_played.resize(sheets.size());
    contender.was_paired.resize(sheets.size());
    for (const Entry& entry : sheet) {
        contender.was_paired[entry.opponent] = true;
        if (entry.is_played()) {
            contender.has_played[entry.opponent] = true;
        } else {
            ++contender.unplayed_rounds;
            if (entry.score() == win_score) contender.may_have_bye = false;
        }
    }
    for (std::size_t ago = 0; ago < std::min(contender.floats.size(), sheet.size()); ++ago)
        contender.floats[ago] = float_in_round(sheets, entrant, sheet.size() - 1 - ago);
    return contender;
}

}  // namespace

std::vector<Contender> contenders_of(const Table& table, const Presence& is_present) {
    const std::vector<Sheet> sheets = sheets_of(table);
    std::vector<Contender> field;
    for (int seed = 0; const int entrant : seeding(table)) {
        if (is_present[entrant]) field.emplace_back(contender_of(sheets, entrant)).seed = seed++;
    }
    std::ranges::sort(field, {},
                      [](const Contender& contender) { return std::pair(-contender.score, contender.seed); });
    for (auto contender = field.begin(); contender != field.end(); ++contender) {
        const auto group = std::ranges::equal_range(field, contender->score, std::greater(), &Contender::score);
        contender->above = static_cast<int>(contender - group.begin());
        contender->below = static_cast<int>(group.end() - contender) - 1;
    }
    return field;
}

bool may_meet(const Contender& a, const Contender& b) {
    if (a.has_played[b.entrant]) return false;
    return denied_urge(a.turns, b.turns) != Urge::absolute || a.may_be_denied_turn || b.may_be_denied_turn;
}

std::int64_t meeting_cost(const Contender& higher, const Contender& lower) {
    std::int64_t cost = friction(higher, lower) * friction_unit;
    const std::int64_t gap = higher.score - lower.score;
    if (gap == 0) return cost;
    cost += gap * score_gap_unit + gap * gap * squared_gap_unit;
    cost += float_cost(higher, Float::down) + float_cost(lower, Float::up);
    return cost + higher.below + lower.above;
}

std::int64_t bye_cost(const Contender& contender) {
    return contender.score * bye_score_unit + friction_unit * unplayed_round_before_bye * contender.unplayed_rounds +
           float_cost(contender, Float::down) + contender.below;
}

std::int64_t cost_in_group(const Contender& higher, const Contender& lower, int higher_place, int lower_place,
                           int count) {
    const int half = count / 2;
    const bool share_a_half = (higher_place < half) == (lower_place < half);
    const std::int64_t distance = lower_place - higher_place - half;
    return friction(higher, lower) * group_friction_unit + (share_a_half ? same_half_unit : 0) + distance * distance;
}

}  // namespace gomoku::tournament
