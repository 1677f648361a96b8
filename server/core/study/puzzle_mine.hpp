#pragma once

#include "server/core/base/jobs.hpp"

namespace gomoku::server {

/// Looks for a puzzle in the latest public game, now and then, and only while nobody wants analysis. So it costs a busy
/// server no more than a quiet one.
class PuzzleMine final : public Timed {
public:
    static constexpr Duration interval = std::chrono::minutes(1);
    static constexpr std::size_t fewest_moves = 16;

    /// The shards of a cluster take turns, and so together mine as often as one server.
    PuzzleMine(const Limits& limits, const Part& part, Jobs& jobs, Instant now)
        : limits_(limits),
          jobs_(jobs),
          pause_(part.is_shard() ? interval * int{shard_count} : interval),
          not_before_(now + interval * (1 + static_cast<int>(part.lease.shard))) {}

    void note_end(const FinishedGame& game);

    std::optional<Instant> next_due() const override { return latest_ ? std::optional(not_before_) : std::nullopt; }
    void run_due(Instant now) override;

private:
    struct Ore {
        std::string id;
        Rules rules;
        std::vector<Move> moves;
    };

    void keep(const analysis::Puzzle& puzzle, const std::string& game);

    const Limits& limits_;
    Jobs& jobs_;
    Duration pause_;
    Instant not_before_;
    std::optional<Ore> latest_;
};

}  // namespace gomoku::server
