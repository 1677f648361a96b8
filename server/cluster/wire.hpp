#pragma once

#include <optional>
#include <string>

#include "common/time.hpp"
#include "server/core/base/shard.hpp"

namespace gomoku::server {

/// What one server of several wants of the world, beside Effects. No call may come back before it returns.
class Wire {
public:
    virtual ~Wire() = default;

    /// To one server, or else to all; either may include this one. Node::hear follows at most once on each, and in the
    /// order of these calls.
    virtual void publish(std::optional<NodeId> to, std::string message) = 0;

    /// Node::flush follows, after the inputs that are waiting now.
    virtual void flush_soon() = 0;

    /// A line for the host, about trouble.
    virtual void warn(const std::string& line) = 0;

    /// The time that inputs come with, which leaves out any freeze.
    virtual Instant now() = 0;

    /// Monotonic time that leaves out nothing.
    virtual Instant unbroken_time() = 0;
};

}  // namespace gomoku::server
