#pragma once

#include <optional>
#include <utility>

#include "common/time.hpp"

namespace gomoku::server {

/// Monotonic time, less the gaps in which the process did not run: a stop signal, a paused machine, a starved one.
/// It must be read at least once in each `pulse`.
class RunningClock {
public:
    static constexpr Duration pulse{200};
    static constexpr Duration longest_counted_gap{500};

    /// After gaps of this length in all, clients' clocks are visibly wrong, and their links may have dropped.
    static constexpr Duration shortest_freeze = std::chrono::seconds(2);

    RunningClock(Instant steady, WallTime date) : steady_(steady), date_(date) {}

    Instant read(Instant steady, WallTime date) {
        const Instant::duration gap = steady - std::exchange(steady_, steady);
        if (gap > longest_counted_gap) {
            skipped_ += gap;
            unreported_ += std::chrono::floor<Duration>(gap);
        }
        // While a laptop sleeps, the steady clock stands still too, and only the date tells of it.
        const Duration sleep = date - std::exchange(date_, date) - std::chrono::floor<Duration>(gap);
        if (sleep > longest_counted_gap) unreported_ += sleep;
        return steady - skipped_;
    }

    /// When it will show this reading, if no gap comes between.
    Instant steady_time_of(Instant reading) const { return reading + skipped_; }

    /// The sum of the gaps that it has not given yet, once they amount to a freeze.
    std::optional<Duration> take_freeze() {
        return unreported_ >= shortest_freeze ? std::optional(std::exchange(unreported_, {})) : std::nullopt;
    }

private:
    Instant steady_;
    WallTime date_;
    Instant::duration skipped_{};
    Duration unreported_{};
};

}  // namespace gomoku::server
