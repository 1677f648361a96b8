#pragma once

#include "server/core/lobby/seeks.hpp"
#include "server/core/rooms/rooms.hpp"

namespace gomoku::server {

/// Pairs those who seek the same game: a casual one at once, and a rated one by a gap that widens as they wait.
class Matchmaker final : public Timed {
public:
    static constexpr double first_gap = 100;
    static constexpr double gap_per_second = 20;
    static constexpr Duration longest_choosiness = std::chrono::seconds(45);

    Matchmaker(Seeks& seeks, Rooms& rooms) : seeks_(seeks), rooms_(rooms) {}

    /// Of those who fit, the nearest in rating, and else whoever has waited longest.
    std::optional<Visitor> opponent_for(const Seeker& seeker, Instant now) const;

    /// Pairs the visitor, now or later.
    void seek(Visitor visitor, const proto::Settings& settings, Instant now);

    std::optional<Instant> next_due() const override { return retry_at_; }
    void run_due(Instant now) override;

private:
    void try_to_pair(ConnectionId connection, Instant now);
    void bring_twins(Visitor visitor, Room& room, Instant now);

    Seeks& seeks_;
    Rooms& rooms_;
    std::optional<Instant> retry_at_;
};

}  // namespace gomoku::server
