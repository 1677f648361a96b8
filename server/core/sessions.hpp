#pragma once

#include <list>
#include <unordered_map>

#include "server/core/requests.hpp"

namespace gomoku::server {

/// The open connections. Each one's requests are served and answered in order, even where one must wait for a
/// job. Their own limits run on `real_now`, since they must hold while the ServiceClock stands still.
class Sessions {
public:
    explicit Sessions(Realm& realm) : realm_(realm) {}

    std::size_t size() const { return by_connection_.size(); }
    std::vector<const Caller*> callers() const;
    const Caller& caller_of(ConnectionId connection) const { return by_connection_.at(connection).caller; }

    void open(ConnectionId connection, std::string address, Instant real_now);
    void receive(ConnectionId connection, std::string_view text, Instant real_now, Instant now);
    void close(ConnectionId connection, Instant now);
    void note_lag(ConnectionId connection, Duration round_trip, Instant now);
    void finish_job(ConnectionId connection, const JobResult& result, Instant now);

    const Timetable<ConnectionId>& hello_deadlines() const { return hello_deadlines_; }

    /// Expels those who have not said hello in time.
    void expire(Instant real_now);

private:
    struct Session {
        Caller caller;
        RateLimiter rate;
        /// Requests yet to be answered. Between inputs, the first of them is waiting for its job.
        std::list<proto::DecodedRequest> queue;
        Instant heard_at;  ///< When the latest came, in real time.
    };

    void serve_queue(Session& session, Instant now);

    /// False if too many are waiting already.
    bool start_job(const Caller& caller, Job job);
    bool has_room_for_a_password(const std::string& address) const;

    /// Serves the first request of the queue, replies to it and removes it.
    void serve_first(Session& session, const JobResult& result, Instant now);

    /// Refuses the first request of the queue unseen, and removes it.
    void refuse_first(Session& session, const proto::Error& error);

    Realm& realm_;
    std::unordered_map<ConnectionId, Session> by_connection_;
    std::unordered_map<ConnectionId, std::string> password_jobs_;  ///< With the address that asked for each.
    Timetable<ConnectionId> hello_deadlines_;
};

}  // namespace gomoku::server
