#pragma once

#include <chrono>

namespace gomoku {

using Duration = std::chrono::milliseconds;

/// Monotonic time. The engine never reads a clock: callers pass the time in.
using Instant = std::chrono::steady_clock::time_point;

/// A date, for records. No rule depends on it.
using WallTime = std::chrono::sys_time<Duration>;

}  // namespace gomoku
