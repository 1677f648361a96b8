#pragma once

#include <algorithm>
#include <optional>

#include "common/time.hpp"

namespace gomoku {

/// How long the seat to act has been offline, in all, during one turn.
class Absence {
public:
    /// After this much, the opponent may claim the game.
    static constexpr Duration allowance = std::chrono::seconds(60);

    /// `from` may lie ahead, which forgives the time until then.
    void begin(Instant from) { since_ = since_.value_or(from); }

    void end(Instant now) {
        if (since_) earlier_ += std::max(now - *since_, Instant::duration::zero());
        since_.reset();
    }

    /// Nothing while the seat is online, and zero once the allowance is spent.
    std::optional<Duration> until_claim(Instant now) const {
        if (!since_) return std::nullopt;
        return std::max(std::chrono::ceil<Duration>(*since_ + allowance - earlier_ - now), Duration::zero());
    }

    bool operator==(const Absence&) const = default;

private:
    Instant::duration earlier_{};
    std::optional<Instant> since_;
};

}  // namespace gomoku
