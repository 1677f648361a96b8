#pragma once

#include <any>
#include <string_view>

#include "server/core/base/connection_id.hpp"
#include "server/core/base/job.hpp"

namespace gomoku::server {

/// What the world tells a server, be it alone or one of several. Each `now` is the caller's monotonic time.
class Inputs {
public:
    virtual ~Inputs() = default;

    /// Precondition: the id was never used before.
    virtual void connect(ConnectionId connection, std::string address, Instant now) = 0;

    /// Likewise, for the host: an admin who needs no hello, has no limit on rates, and can enter no room.
    virtual void connect_console(ConnectionId connection, Instant now) = 0;

    /// Takes any bytes. Precondition: the connection is connected.
    virtual void receive(ConnectionId connection, std::string_view text, Instant now) = 0;

    virtual void disconnect(ConnectionId connection, Instant now) = 0;

    /// The answer to Effects::measure_lag. Precondition: the connection is connected.
    virtual void note_lag(ConnectionId connection, Duration round_trip, Instant now) = 0;

    /// True if a game is waiting for this connection's player. Precondition: the connection is connected.
    virtual bool is_to_act(ConnectionId connection) const = 0;

    /// An empty result says that the job failed.
    virtual void finish_job(JobId id, std::any result, Instant now) = 0;

    virtual void wake(Instant now) = 0;

    /// The process has stood still for long enough that links may have dropped. That time is left out of `now`.
    virtual void recover_from_freeze(Instant now) = 0;
};

}  // namespace gomoku::server
