#pragma once

#include <optional>

#include "common/time.hpp"

namespace gomoku::server {

/// Time in service, over all runs on one data folder. It stands still while the server is down or cannot store, so
/// neither is charged to any player or room, and a change of the system's date moves no deadline.
class ServiceClock {
public:
    ServiceClock(Instant reading, Instant real_now) : offset_(reading - real_now) {}

    Instant read(Instant real_now) const { return stopped_at_.value_or(real_now + offset_); }

    /// When the clock will show this reading; nothing while it is stopped.
    std::optional<Instant> real_time_of(std::optional<Instant> reading) const {
        return reading && !stopped_at_ ? std::optional(*reading - offset_) : std::nullopt;
    }

    void stop(Instant real_now) { stopped_at_ = read(real_now); }

    void run(Instant real_now) { *this = ServiceClock(read(real_now), real_now); }

private:
    Instant::duration offset_;
    std::optional<Instant> stopped_at_;
};

}  // namespace gomoku::server
