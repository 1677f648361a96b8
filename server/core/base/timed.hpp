#pragma once

#include <optional>

#include "common/time.hpp"

namespace gomoku::server {

/// A part of the core that has something to do as time passes. The hub wakes those that Realm lists.
class Timed {
public:
    virtual ~Timed() = default;

    virtual std::optional<Instant> next_due() const = 0;
    virtual std::size_t count_deadlines() const { return next_due() ? 1 : 0; }

    /// Does some or all of what is due. It is called again while more is.
    virtual void run_due(Instant now) = 0;
};

}  // namespace gomoku::server
