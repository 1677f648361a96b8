#pragma once

#include "server/net/http/query.hpp"

namespace gomoku::server {

/// Nothing unless the path is that of a profile, a search, a leaderboard or my data. Throws BadParameter.
std::optional<Routed> route_players(const WebRequest& request);

}  // namespace gomoku::server
