#pragma once

#include <algorithm>

#include "common/time.hpp"

namespace gomoku::server {

/// Admits a burst at once, and after that a steady rate.
class RateLimiter {
public:
    RateLimiter(int per_second, int burst)
        : interval_(Instant::duration(std::chrono::seconds(1)) / per_second), credit_(interval_ * burst) {}

    bool admit(Instant now) {
        const Instant paid_until = std::max(paid_until_, now) + interval_;
        if (paid_until > now + credit_) return false;
        paid_until_ = paid_until;
        return true;
    }

private:
    Instant::duration interval_;
    Instant::duration credit_;
    Instant paid_until_ = Instant::min();  ///< When the steady rate will have caught up with what was admitted.
};

}  // namespace gomoku::server
