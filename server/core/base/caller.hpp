#pragma once

#include "server/core/base/visitor.hpp"

namespace gomoku::server {

/// Who is at the other end of a connection.
struct Caller {
    ConnectionId connection;
    std::string address;
    const Player* player = nullptr;  ///< Null before hello.
    std::string token;               ///< The one of its hello.
    Instant heard_at;                ///< When its latest request came, in the time of the hub's caller.
    std::uint64_t errand_began = 0;  ///< Players::revision() at that time.
    bool is_signed_out = false;      ///< Its token has ended, and it is closed once it has its replies.
    std::string upload;              ///< The pieces of a file that have come so far.

    Visitor visitor() const { return {connection, player}; }
};

}  // namespace gomoku::server
