#pragma once

#include <deque>

#include "server/core/base/effects.hpp"
#include "tests/simulation/dice.hpp"

namespace gomoku::test {

/// The event that a request names, or null.
const std::string* tournament_of(const proto::Request& request);

/// A simulated client, who keeps what it has been told, and whose requests take a while to arrive.
struct Person {
    /// Forgets all but who it is.
    void hang_up() { *this = Person{.token = token, .may_be_deleted = may_be_deleted}; }

    /// Puts a request on its way.
    void send(const proto::Request& request);

    /// Checks the order of replies and updates, and keeps the view.
    void hear(const proto::Message& message);

    /// True while it sends nothing more: behind a request that may need a job, but for a hello.
    bool must_wait() const;

    server::PlayerId id() const { return server::parse_player_id(player.value()).value(); }

    struct Awaited {
        proto::RequestId id = 0;
        proto::Request request;
    };

    std::optional<std::string> token;
    bool may_be_deleted = false;        ///< It has asked for that.
    std::optional<std::string> player;  ///< Set by this connection's welcome.
    bool has_account = false;
    std::optional<server::ConnectionId> connection;
    bool owes_pong = false;
    bool cut_off = false;  ///< The link is dead, but the server has not noticed yet.
    std::deque<Awaited> awaited;
    std::size_t in_transit = 0;  ///< How many of the last of those have not arrived.
    proto::RequestId requests = 0;
    std::optional<proto::Snapshot> view;
    std::deque<std::string> calls;  ///< The rooms in which it has been paired, and to which it has not gone.
};

}  // namespace gomoku::test
