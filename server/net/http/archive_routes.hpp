#pragma once

#include "server/net/http/query.hpp"

namespace gomoku::server {

/// Nothing unless the path is /api/games, or below it. Throws BadParameter.
std::optional<Routed> route_archive(const WebRequest& request);

}  // namespace gomoku::server
