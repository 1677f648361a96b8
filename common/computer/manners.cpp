// How the computer behaves at the table, whatever is on the board.

#include <algorithm>

#include "common/computer/computer.hpp"
#include "common/computer/skill.hpp"

namespace gomoku::computer {
namespace {

constexpr Duration longest_thought = std::chrono::seconds(1);

/// What the clock allows for this turn.
Duration share_of_the_clock(const Match& match, Instant now) {
    constexpr Duration reserve{700};  // Never thought away: even a move that is made at once takes time to arrive.
    constexpr int turns_to_plan_for = 20;

    const auto turn = match.turn();
    if (!turn || !match.clock()) return Duration::max();
    const ClockFace face = match.clock()->read(now);
    const Duration spare = std::max(face.left[turn->seat] - reserve, Duration::zero());
    const Duration share = spare / turns_to_plan_for + std::min(match.rules().clock->increment, spare) / 2;
    return std::min(share, face.allowance(turn->seat) / 2);
}

}  // namespace

Duration thinking_time(const Match& match, Instant now) {
    return std::min(longest_thought, share_of_the_clock(match, now));
}

Duration pause_before_thinking(const Match& match, int level, Instant now) {
    constexpr Duration longest{400};
    constexpr int nodes_per_millisecond = 400;  // On a slow machine.
    const Skill skill = skill_of(level);
    if (skill.searches_deeply) return Duration::zero();
    const Duration thought = std::min(longest_thought, Duration(skill.nodes / nodes_per_millisecond));
    return std::clamp(share_of_the_clock(match, now) - thought, Duration::zero(), longest);
}

bool accepts(OfferKind kind) {
    return kind != OfferKind::draw;
}

}  // namespace gomoku::computer
