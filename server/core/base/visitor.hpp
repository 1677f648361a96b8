#pragma once

#include "server/core/base/effects.hpp"

namespace gomoku::server {

/// A player on one of their connections.
struct Visitor {
    ConnectionId connection{};
    const Player* player = nullptr;
};

}  // namespace gomoku::server
