#include "client/bot/engine/time_budget.hpp"

#include <algorithm>

namespace gomoku::bot {

TimeBudget budget_without_clock(const Pace& pace) {
    const Duration for_turn = pace.move_time.value_or(Pace::usual_move_time);
    return {.for_turn = for_turn, .until_hung = for_turn + pace.grace};
}

TimeBudget budget_on_clock(const Pace& pace, const ClockFace& clock, Seat seat, Duration increment) {
    constexpr Duration lag_margin{300};
    constexpr Duration least_grace = std::chrono::seconds(1);
    constexpr int shares = 10;  // Many engines spend all that a turn is given, whatever is left.

    const Duration left = std::max(clock.left[seat] - lag_margin, Duration::zero());
    const Duration allowance = std::max(clock.allowance(seat) - lag_margin, Duration::zero());
    const Duration for_turn = std::min({left / shares + increment, allowance, pace.move_time.value_or(allowance)});

    // If it hangs, half of the spare time is kept for its second try.
    const Duration grace = std::min(pace.grace, std::max((allowance - for_turn) / 2, least_grace));
    return {.for_turn = for_turn, .left = left, .until_hung = for_turn + grace};
}

}  // namespace gomoku::bot
