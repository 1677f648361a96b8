#pragma once

#include <chrono>

namespace gomoku {

using Duration = std::chrono::milliseconds;

/// Monotonic time. The engine never reads a clock: callers pass the time in.
using Instant = std::chrono::steady_clock::time_point;

}  // namespace gomoku
