#pragma once

#include "common/time.hpp"

namespace gomoku::server {

inline Instant steady_time() {
    return std::chrono::steady_clock::now();
}

inline WallTime date() {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

}  // namespace gomoku::server
