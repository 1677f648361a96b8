// How the computer behaves at the table, whatever is on the board.

#include <algorithm>

#include "common/computer/computer.hpp"

namespace gomoku::computer {

Duration thinking_time(const Match& match, Instant now) {
    constexpr Duration longest = std::chrono::seconds(1);
    constexpr Duration reserve{700};  // Never thought away: even a move that is made at once takes time to arrive.
    constexpr int turns_to_plan_for = 20;

    const auto turn = match.turn();
    if (!turn || !match.clock()) return longest;
    const ClockFace face = match.clock()->read(now);
    const Duration spare = std::max(face.left[turn->seat] - reserve, Duration::zero());
    const Duration share = spare / turns_to_plan_for + std::min(match.rules().clock->increment, spare) / 2;
    return std::min({longest, share, face.allowance(turn->seat) / 2});
}

bool accepts(OfferKind kind) {
    return kind != OfferKind::draw;
}

}  // namespace gomoku::computer
