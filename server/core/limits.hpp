#pragma once

#include <cstddef>

namespace gomoku::server {

/// What keeps the core's memory and work bounded. docs/hosting.md lists these with the network's limits.
struct Limits {
    std::size_t rooms = 100'000;
    std::size_t players = 1'000'000;
    std::size_t password_jobs = 128;
    std::size_t waiting_requests = 256;  ///< On one connection, behind a password job.

    /// Whether the following limits apply.
    bool rate_limited = true;
    std::size_t seats_per_player = 50;
    int requests_per_second = 50;
    int request_burst = 300;
};

}  // namespace gomoku::server
