#pragma once

#include <algorithm>
#include <cstdint>

#include "common/time.hpp"

namespace gomoku::server {

/// Admits a burst at once, and after that `count` in each `period`.
class RateLimiter {
public:
    RateLimiter(std::size_t count, Instant::duration period, std::size_t burst)
        : interval_(period / static_cast<std::int64_t>(count)), credit_(interval_ * static_cast<std::int64_t>(burst)) {}

    /// A whole period's count may come at once.
    RateLimiter(std::size_t count, Instant::duration period) : RateLimiter(count, period, count) {}

    bool has_room(Instant now) const { return std::max(paid_until_, now) + interval_ <= now + credit_; }

    Instant whole_again_at() const { return paid_until_; }

    bool admit(Instant now) {
        if (!has_room(now)) return false;
        paid_until_ = std::max(paid_until_, now) + interval_;
        return true;
    }

private:
    Instant::duration interval_;
    Instant::duration credit_;
    Instant paid_until_ = Instant::min();  ///< When the steady rate will have caught up with what was admitted.
};

}  // namespace gomoku::server
