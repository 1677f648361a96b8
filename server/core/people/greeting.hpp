#pragma once

#include "server/core/realm.hpp"

// How a connection becomes a player: as a new one, by a token, or by a code from another device.

namespace gomoku::server {

/// Who is at the other end of a connection.
struct Caller {
    ConnectionId connection;
    std::string address;
    const Player* player = nullptr;  ///< Null before hello.
    std::string token;               ///< Kept so that a device code can hand it on.

    Visitor visitor() const { return {connection, player}; }
};

/// Precondition: the caller has not been greeted.
Verdict greet(Realm& realm, Caller& caller, const proto::request::Hello& hello, Instant now);

/// Sends the caller a device code. Precondition: the caller has been greeted.
void share_player(Realm& realm, const Caller& caller, Instant now);

}  // namespace gomoku::server
