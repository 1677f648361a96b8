#pragma once

#include <optional>

#include "common/clock.hpp"

namespace gomoku::bot {

/// What the bot's user allows the engine.
struct Pace {
    static constexpr Duration usual_move_time = std::chrono::seconds(5);

    std::optional<Duration> move_time;         ///< If not given: the usual without a clock, and no limit with one.
    Duration grace = std::chrono::seconds(5);  ///< How late an answer may be.
};

/// The times for one question.
struct TimeBudget {
    Duration for_turn{};
    std::optional<Duration> left;  ///< On the clock.
    Duration until_hung{};
};

TimeBudget budget_without_clock(const Pace& pace);
TimeBudget budget_on_clock(const Pace& pace, const ClockFace& clock, Seat seat, Duration increment);

}  // namespace gomoku::bot
