#pragma once

#include "server/cluster/notes.hpp"

namespace gomoku::server {

/// Where a request is served.
struct Route {
    struct AtTheFront {};
    struct AtAnyShard {};

    /// An Interest means wherever the connection has it, or else the front.
    std::variant<AtTheFront, AtAnyShard, Shard, Interest> place;

    // What the connection has there, or has no more, once it is served. A shard tells of rooms by itself.
    std::optional<Interest> begins;
    std::optional<Interest> ends;

    /// Serving it twice does no harm, so it is sent again if its fate is unknown.
    bool is_repeatable = false;

    /// It needs to know nothing from other servers, and so waits for nothing.
    bool is_urgent = false;

    bool takes_upload = false;
};

Route route_of(const proto::Request& request, const Player& sender);

}  // namespace gomoku::server
