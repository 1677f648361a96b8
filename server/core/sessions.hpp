#pragma once

#include <list>
#include <unordered_map>

#include "server/core/dispatch.hpp"

namespace gomoku::server {

/// The open connections. Each one's requests are served and answered in order, even where one must wait for a
/// job. Their own limits run on `real_now`, since they must hold while the ServiceClock stands still.
class Sessions {
public:
    explicit Sessions(Realm& realm) : realm_(realm) {}

    std::size_t size() const { return by_connection_.size(); }
    const Caller& caller_of(ConnectionId connection) const { return by_connection_.at(connection).caller; }

    void open(ConnectionId connection, std::string address, Instant real_now);

    /// One that is the host from the start.
    void open_console(ConnectionId connection);

    /// For a shard: one that has said hello to its front, and whose rate is limited there.
    void open_visit(ConnectionId connection, std::string address, const Player& player);
    void set_upload(ConnectionId connection, std::string upload) {
        by_connection_.at(connection).caller.upload = std::move(upload);
    }

    // For a front, whose first request of that connection is with Cluster::relay: it is to be served here after all,
    // or it was served elsewhere.
    void take_back(ConnectionId connection, Instant now);
    void answer(ConnectionId connection, const Verdict& verdict, Instant now);

    void receive(ConnectionId connection, std::string_view text, Instant real_now, Instant now);
    void close(ConnectionId connection, Instant now);
    void note_lag(ConnectionId connection, Duration round_trip, Instant now);

    const Timetable<ConnectionId>& hello_deadlines() const { return hello_deadlines_; }

    /// Expels those who have not said hello in time.
    void expire(Instant real_now);

    /// Closes the connections whose token has ended, each once it has its replies.
    void close_the_signed_out();

private:
    struct Queued {
        proto::DecodedRequest decoded;
        std::string to_relay;  ///< On a front, its text until that is offered to the cluster.
    };

    struct Session {
        Caller caller;
        RateLimiter rate;
        /// Requests yet to be answered. Between inputs, the first of them is waiting for its job, or is relayed.
        std::list<Queued> queue;
        bool is_relayed = false;
    };

    /// `result` is that of the job for which the first request was waiting, if it was.
    void serve_queue(Session& session, std::any result, Instant now);

    /// True if the first request is now with the cluster.
    bool relay_first(Session& session);
    Session& end_relay(ConnectionId connection);

    /// Nothing if the request now waits for a job.
    std::optional<Answer> serve_first(Session& session, std::any result, Instant now);
    void finish_job(ConnectionId connection, std::any result, Instant now);

    /// Replies to the first request of the queue, and removes it.
    void answer_first(Session& session, const Answer& answer);

    Realm& realm_;
    std::unordered_map<ConnectionId, Session> by_connection_;
    Timetable<ConnectionId> hello_deadlines_;
};

}  // namespace gomoku::server
