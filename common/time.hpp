#pragma once

#include <chrono>
#include <initializer_list>
#include <optional>

namespace gomoku {

using Duration = std::chrono::milliseconds;

/// Monotonic time. The engine never reads a clock: callers pass the time in.
using Instant = std::chrono::steady_clock::time_point;

/// A date, for records. No rule depends on it.
using WallTime = std::chrono::sys_time<Duration>;

inline std::optional<Instant> earliest(std::initializer_list<std::optional<Instant>> times) {
    std::optional<Instant> first;
    for (const auto& time : times) {
        if (time && (!first || *time < *first)) first = time;
    }
    return first;
}

}  // namespace gomoku
