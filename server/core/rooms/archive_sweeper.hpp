#pragma once

#include "server/core/base/jobs.hpp"

namespace gomoku::server {

/// Deletes the games that have been kept for long enough, if the host has set such a time. That may be what frees a
/// full disk, so it runs on the time of the hub's caller, which no halt stops.
class ArchiveSweeper {
public:
    ArchiveSweeper(const Limits& limits, Jobs& jobs, Effects& effects, Instant real_now)
        : limits_(limits), jobs_(jobs), effects_(effects) {
        if (limits.game_life) sweep_at_ = real_now;
    }

    std::optional<Instant> next_due() const { return sweep_at_; }
    void run_due(Instant real_now);

private:
    const Limits& limits_;
    Jobs& jobs_;
    Effects& effects_;
    std::optional<Instant> sweep_at_;  ///< Nothing while a sweep is under way.
};

}  // namespace gomoku::server
