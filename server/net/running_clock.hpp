#pragma once

#include <algorithm>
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

    /// After a gap of this length, clients' clocks are visibly wrong, and their links may have dropped.
    static constexpr Duration shortest_freeze = std::chrono::seconds(2);

    RunningClock(Instant steady, WallTime date) : steady_(steady), date_(date) {}

    Instant read(Instant steady, WallTime date) {
        const Instant::duration gap = steady - std::exchange(steady_, steady);
        if (gap > longest_counted_gap) skipped_ += gap;
        // While a laptop sleeps, the steady clock stands still too, and only the date tells of it.
        const Duration longest = std::max(std::chrono::floor<Duration>(gap), date - std::exchange(date_, date));
        if (longest >= shortest_freeze) freeze_ = longest;
        return steady - skipped_;
    }

    /// When it will show this reading, if no gap comes between.
    Instant steady_time_of(Instant reading) const { return reading + skipped_; }

    /// The length of a freeze that has been noticed since the last call, if any.
    std::optional<Duration> take_freeze() { return std::exchange(freeze_, std::nullopt); }

private:
    Instant steady_;
    WallTime date_;
    Instant::duration skipped_{};
    std::optional<Duration> freeze_;
};

}  // namespace gomoku::server
