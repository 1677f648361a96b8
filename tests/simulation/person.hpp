#pragma once

#include <deque>

#include "server/core/base/effects.hpp"
#include "tests/simulation/dice.hpp"

namespace gomoku::test {

/// A simulated client, who acts at random on what it has been told, and whose requests take a while to arrive.
struct Person {
    /// Starts over on a new connection, as the same player.
    void connect(server::ConnectionId id);

    /// Puts one request on its way. `codes` are the rooms that anyone has heard of lately.
    void act(Dice& dice, const std::deque<std::string>& codes);

    /// Checks the order of replies and updates, and keeps the view.
    void hear(const proto::Message& message);

    bool is_waiting_for_a_password() const { return !awaited.empty() && awaited.back().has_password; }

    struct Awaited {
        proto::RequestId id = 0;
        bool is_leave = false;
        bool has_password = false;
    };

    std::optional<std::string> token;
    std::optional<std::string> player;  ///< Set by this connection's welcome.
    std::optional<server::ConnectionId> connection;
    bool owes_pong = false;
    bool cut_off = false;  ///< The link is dead, but the server has not noticed yet.
    std::deque<std::string> in_transit;
    std::deque<Awaited> awaited;
    proto::RequestId requests = 0;
    std::optional<proto::Snapshot> view;
};

}  // namespace gomoku::test
