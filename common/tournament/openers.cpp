#include "common/tournament/openers.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::tournament {

Turns turns_of(const Sheet& sheet) {
    Turns turns;
    for (const Entry& entry : sheet) {
        if (!entry.is_played()) continue;
        turns.opened.insert(turns.opened.begin(), entry.opens);
        turns.balance += entry.opens ? 1 : -1;
    }
    if (turns.opened.empty()) return turns;

    const bool opened_last = turns.opened[0];
    const bool has_repeated = turns.opened.size() >= 2 && turns.opened[1] == opened_last;
    const bool is_lopsided = std::abs(turns.balance) >= 2;
    const bool alternates = !is_lopsided && (has_repeated || turns.balance == 0);
    turns.is_due_to_open = alternates ? !opened_last : turns.balance < 0;
    if (is_lopsided || has_repeated) {
        turns.urge = Urge::absolute;
    } else {
        turns.urge = turns.balance == 0 ? Urge::mild : Urge::strong;
    }
    return turns;
}

Urge denied_urge(const Turns& a, const Turns& b) {
    return a.is_due_to_open == b.is_due_to_open ? std::min(a.urge, b.urge) : Urge::none;
}

bool higher_opens(const Turns& higher, const Turns& lower, bool by_lot) {
    if (higher.urge == Urge::none && lower.urge == Urge::none) return by_lot;
    const auto claim = [](const Turns& turns) { return std::pair(turns.urge, std::abs(turns.balance)); };
    if (claim(higher) < claim(lower)) return !lower.is_due_to_open;
    if (claim(higher) > claim(lower) || higher.is_due_to_open != lower.is_due_to_open) return higher.is_due_to_open;

    // Equal claims to the same turn: the reverse of the last time that theirs differed.
    const auto [highers, lowers] = std::ranges::mismatch(higher.opened, lower.opened);
    const bool have_differed = highers != higher.opened.end() && lowers != lower.opened.end();
    return have_differed ? !*highers : higher.is_due_to_open;
}

}  // namespace gomoku::tournament
