#pragma once

#include <memory>
#include <string_view>

#include "server/core/effects.hpp"
#include "server/core/lobby.hpp"

namespace gomoku::server {

/// WebSocket close codes.
enum class Farewell : std::uint16_t { going_away = 1001, broke_limit = 1008 };

/// An open WebSocket. Neither call reaches the Switchboard before it returns.
class Connection {
public:
    virtual ~Connection() = default;

    /// Queues a message. A peer that has let too much pile up is dropped instead.
    virtual void send(SharedText message) = 0;

    /// Sends what is queued and then closes. Nothing more is received.
    virtual void close(Farewell farewell) = 0;
};

/// What HTTP sessions and connections need of the server.
class Switchboard {
public:
    virtual ~Switchboard() = default;

    virtual const Lobby& lobby() const = 0;
    virtual ConnectionId opened(std::shared_ptr<Connection> connection) = 0;
    virtual void received(ConnectionId connection, std::string_view text) = 0;

    /// Called once for each opened connection, however it ends.
    virtual void closed(ConnectionId connection) = 0;
};

}  // namespace gomoku::server
