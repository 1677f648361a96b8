#pragma once

#include "server/core/base/limits.hpp"
#include "server/net/connection_counter.hpp"

namespace gomoku::server {

/// Raises the limit on open files, which is usually only 1,024. The counter admits what that and the limits allow.
ConnectionCounter make_room_for_connections(const Limits& limits);

}  // namespace gomoku::server
