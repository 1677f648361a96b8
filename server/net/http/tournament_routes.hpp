#pragma once

#include "server/net/http/query.hpp"

namespace gomoku::server {

/// Nothing for a path that is not about tournaments. Throws BadParameter.
std::optional<Routed> route_tournaments(const WebRequest& request, const Realm& realm);

}  // namespace gomoku::server
