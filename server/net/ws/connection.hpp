#pragma once

#include "server/core/base/connection_id.hpp"

namespace gomoku::server {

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

    /// While this is off, no further read is begun.
    virtual void set_reading(bool reading) = 0;

    /// Times a ping, and tells the hub. The answer to an earlier one no longer counts.
    virtual void measure_lag() = 0;
};

}  // namespace gomoku::server
