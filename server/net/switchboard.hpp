#pragma once

#include <memory>
#include <string_view>

#include "server/core/hub.hpp"
#include "server/net/address/addresses.hpp"
#include "server/net/connection_counter.hpp"
#include "server/net/http/web_policy.hpp"
#include "server/net/pacer.hpp"

namespace gomoku::server {

class Archivist;

/// WebSocket close codes.
enum class Farewell : std::uint16_t { going_away = 1001, broke_limit = 1008, too_big = 1009 };

/// An open WebSocket. No call reaches the Switchboard before it returns.
class Connection {
public:
    virtual ~Connection() = default;

    /// Keeps a message for flush(). A peer that has let too much pile up is dropped instead.
    virtual void queue(SharedText message) = 0;
    virtual bool has_queued() const = 0;

    /// Sends what is queued: now, or else as soon as the peer has room for it.
    virtual void flush() = 0;

    /// Sends what is queued and then closes. Nothing more is received.
    virtual void close(Farewell farewell) = 0;

    /// Times a ping, and tells the hub. The answer to an earlier one no longer counts.
    virtual void measure_lag() = 0;
};

/// What HTTP sessions and connections need of the server.
class Switchboard {
public:
    virtual ~Switchboard() = default;

    /// The hub's time, which leaves out any freeze.
    virtual Instant now() = 0;

    /// Null where rates are not limited.
    virtual Pacer* pacer(SocketKind kind) = 0;

    virtual Hub& hub() = 0;
    virtual Archivist& archivist() = 0;
    virtual const WebPolicy& policy() const = 0;
    virtual Bound bound() const = 0;
    virtual ConnectionCounter& counter() = 0;
    const Limits& limits() { return hub().realm().config.limits; }

    virtual ConnectionId opened(std::shared_ptr<Connection> connection, const std::string& address) = 0;
    virtual void received(ConnectionId connection, std::string_view text) = 0;

    /// Called once for each opened connection, however it ends.
    virtual void closed(ConnectionId connection) = 0;
};

}  // namespace gomoku::server
