#pragma once

#include <algorithm>
#include <optional>

#include "common/time.hpp"

namespace gomoku::server {

/// Time in service, over all runs on one data folder. It stands still while the server is down or does not store, so
/// neither is charged to any player or room, and a change of the system's date moves no deadline.
class ServiceClock {
public:
    ServiceClock(Instant reading, Instant real_now) : offset_(reading - real_now) {}

    Instant read(Instant real_now) const { return std::min(real_now, stop_) + offset_; }

    /// When the clock will show this reading; nothing if it stops before.
    std::optional<Instant> real_time_of(std::optional<Instant> reading) const {
        return reading && *reading - offset_ <= stop_ ? std::optional(*reading - offset_) : std::nullopt;
    }

    /// The clock stands still from then on, or from an earlier stop, unless run() comes first.
    void stop_at(Instant real_time) { stop_ = std::min(stop_, real_time); }

    void run(Instant real_now) { *this = ServiceClock(read(real_now), real_now); }

private:
    Instant::duration offset_;
    Instant stop_ = Instant::max();
};

}  // namespace gomoku::server
