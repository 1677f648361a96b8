#pragma once

#include <list>
#include <unordered_map>

#include "server/core/rate_limiter.hpp"
#include "server/core/rooms.hpp"

namespace gomoku::server {

struct HubConfig {
    Limits limits;
    std::optional<std::string> public_url;
};

/// The server with the world taken away: inputs and the time come in, and Effects go out. It serves and answers
/// each connection's requests in order.
class Hub {
public:
    /// How long changes to the lobby and to counts of spectators are gathered before they are announced.
    static constexpr Duration gathering_time{500};

    Hub(HubConfig config, Effects& effects);
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;

    const Lobby& lobby() const { return lobby_; }
    std::size_t room_count() const { return rooms_.size(); }

    /// Precondition: the id was never used before.
    void connect(ConnectionId connection);

    /// Takes any bytes. Precondition: the connection is connected.
    void receive(ConnectionId connection, std::string_view text, Instant now);

    void disconnect(ConnectionId connection, Instant now);

    /// `hash` is one that the job's password matches, if one was found.
    void finish_password_job(ConnectionId connection, const std::optional<std::string>& hash, Instant now);

    void wake();

private:
    struct Session {
        ConnectionId connection;
        RateLimiter rate;
        const Player* player = nullptr;  ///< Null before hello.
        /// Requests yet to be answered. Between inputs, the first of them is waiting for its password job.
        std::list<proto::DecodedRequest> queue;
    };

    void serve_queue(Session& session, Instant now);
    std::optional<PasswordJob> password_job_for(const Session& session, const proto::DecodedRequest& decoded);

    /// Serves the first request of the queue, replies to it and removes it.
    void answer_first(Session& session, const std::optional<std::string>& password_hash, Instant now);
    Verdict serve(Session& session, const proto::Request& request, const std::optional<std::string>& password_hash,
                  Instant now);
    Verdict greet(Session& session, const proto::request::Hello& hello);
    Verdict watch_lobby(const Session& session, const proto::request::WatchLobby& request);
    void schedule_announcements(Instant now);

    HubConfig config_;
    Effects& effects_;
    Players players_;
    Lobby lobby_;
    Rooms rooms_;
    std::unordered_map<ConnectionId, Session> sessions_;
    std::size_t password_jobs_ = 0;
    bool wake_pending_ = false;
};

}  // namespace gomoku::server
