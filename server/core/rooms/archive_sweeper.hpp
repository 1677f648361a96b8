#pragma once

#include "server/core/base/jobs.hpp"
#include "server/core/base/timed.hpp"

namespace gomoku::server {

/// Deletes the games that have been kept for long enough, if the host has set such a time.
class ArchiveSweeper final : public Timed {
public:
    ArchiveSweeper(const Limits& limits, Jobs& jobs, Effects& effects, Instant now)
        : limits_(limits), jobs_(jobs), effects_(effects) {
        if (limits.game_life) sweep_at_ = now;
    }

    std::optional<Instant> next_due() const override { return sweep_at_; }
    void run_due(Instant now) override;

private:
    const Limits& limits_;
    Jobs& jobs_;
    Effects& effects_;
    std::optional<Instant> sweep_at_;  ///< Nothing while a sweep is under way.
};

}  // namespace gomoku::server
