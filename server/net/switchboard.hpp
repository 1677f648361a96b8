#pragma once

#include <functional>
#include <string_view>

#include "server/core/base/limits.hpp"
#include "server/net/connection_counter.hpp"
#include "server/net/http/http_answer.hpp"
#include "server/net/http/web_policy.hpp"
#include "server/net/pacer.hpp"
#include "server/net/ws/connection.hpp"

namespace gomoku::server {

/// What HTTP sessions and WebSockets need of the server. Their sources are slow to compile, so nothing here may include
/// the hub or the messages.
class Switchboard {
public:
    virtual ~Switchboard() = default;

    /// The hub's time, which leaves out any freeze.
    virtual Instant now() = 0;

    /// Null where rates are not limited.
    virtual Pacer* pacer(SocketKind kind) = 0;

    virtual const Limits& limits() const = 0;
    virtual const WebPolicy& policy() const = 0;
    virtual ConnectionCounter& counter() = 0;

    /// Answers a GET, at once or later.
    virtual void serve(const WebRequest& request, const HttpReply& reply) = 0;

    virtual ConnectionId opened(std::shared_ptr<Connection> connection, const std::string& address) = 0;
    virtual void received(ConnectionId connection, std::string_view text) = 0;
    virtual void measured_lag(ConnectionId connection, Duration round_trip) = 0;

    /// True if a game is waiting for this connection's player.
    virtual bool is_to_act(ConnectionId connection) const = 0;

    /// Called once for each opened connection, however it ends.
    virtual void closed(ConnectionId connection) = 0;
};

}  // namespace gomoku::server
