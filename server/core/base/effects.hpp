#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "proto/codec.hpp"
#include "proto/quick_encoder.hpp"
#include "server/core/base/connection_id.hpp"
#include "server/core/base/job.hpp"

namespace gomoku::server {

/// Nothing, or why a request was refused.
using Verdict = std::optional<proto::Error>;

inline SharedText serialise(const proto::Message& message) {
    return std::make_shared<const std::string>(proto::encode_message(message));
}

template <typename Frequent>
    requires requires(Frequent message) { proto::encode_quickly(message); }
SharedText serialise(const Frequent& message) {
    return std::make_shared<const std::string>(proto::encode_quickly(message));
}

/// Those who only look on, and may be many.
using Crowd = std::vector<ConnectionId>;

/// All that the core wants of the world. No call may come back into the core before it returns.
class Effects {
public:
    virtual ~Effects() = default;

    /// Does nothing for a connection that has closed.
    virtual void send(ConnectionId connection, const SharedText& message) = 0;

    /// Each connection's messages stay in order, but later ones to others may overtake these.
    virtual void send_to_crowd(const Crowd& crowd, const SharedText& message) = 0;

    /// Closes a connection that broke a rule, or must start anew; `reason` is short, fixed text. Hub::disconnect
    /// follows.
    virtual void expel(ConnectionId connection, const char* reason) = 0;

    /// Leaves the connection's further requests, and its end, in its socket until this is called with true.
    virtual void set_reading(ConnectionId connection, bool reading) = 0;

    /// Sends a ping. Hub::note_lag may follow, for the latest ping only.
    virtual void measure_lag(ConnectionId connection) = 0;

    /// Hub::finish_commit follows. Only one commit is outstanding at once.
    virtual void commit(std::shared_ptr<const Batch> batch) = 0;

    /// Hub::wake follows at that time, instead of at any time asked for before.
    virtual void wake_at(Instant time) = 0;

    /// Hub::finish_job follows, whether the job succeeds or not.
    virtual void start_job(JobId id, Job job) = 0;

    /// A line for the host, which may hold names.
    virtual void log(const std::string& line) = 0;

    /// Unpredictable bits, fit for secrets.
    virtual std::uint64_t random() = 0;

    /// The date, for the archive, sanctions, ratings and the life of device codes. No game depends on it.
    virtual WallTime wall_time() = 0;
};

}  // namespace gomoku::server
