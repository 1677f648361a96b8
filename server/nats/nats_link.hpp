#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "server/core/base/shard.hpp"
#include "server/nats/nats_config.hpp"

namespace gomoku::server {

/// Carries messages between the servers of one service, at most once each. A receiver gets those of one sender in
/// order, whether they were for it alone or for all. It reconnects by itself for ever, and keeps nothing meanwhile.
class NatsLink {
public:
    /// It is called on another thread, one call at a time, and not after the link is destroyed.
    using Receiver = std::function<void(std::string message)>;

    /// Returns once it is subscribed. Throws std::runtime_error with one line that holds no secret.
    NatsLink(const NatsConfig& config, const std::string& service, NodeId self, Receiver receiver);

    /// Gives what was published a moment to leave.
    ~NatsLink();
    NatsLink(const NatsLink&) = delete;
    NatsLink& operator=(const NatsLink&) = delete;

    /// To one server, which may be this one; or else to all, this one too. It never waits for the network.
    void publish(std::optional<NodeId> to, std::string message);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gomoku::server
