#pragma once

#include <algorithm>

#include "common/match.hpp"

namespace gomoku::server {

/// How much of a seat's turns is put down to the network. A client decides when it answers a ping, so a round trip
/// counts only until the next ping goes, and what is forgiven comes out of a quota.
class LagAccount {
public:
    static constexpr Duration full_quota = std::chrono::seconds(2);
    static constexpr Duration earned_per_turn{200};
    static constexpr Duration least_time_between_pings = std::chrono::seconds(20);

    Duration forgivable() const { return std::min({round_trip_, quota_, Match::most_lag_forgiven}); }

    bool is_ping_due(Instant now) const { return now >= pinged_at_ + least_time_between_pings; }

    void note_ping(Instant now) {
        pinged_at_ = now;
        round_trip_ = {};
    }

    void note_pong(Duration round_trip) { round_trip_ = round_trip; }
    void note_turn() { quota_ = std::min(quota_ - forgivable() + earned_per_turn, full_quota); }
    void note_new_game() { quota_ = full_quota; }

private:
    Duration round_trip_{};
    Duration quota_ = full_quota;
    Instant pinged_at_ = Instant::min();
};

}  // namespace gomoku::server
