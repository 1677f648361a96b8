#pragma once

#include "server/core/hub.hpp"
#include "server/net/addresses.hpp"
#include "server/net/http_answer.hpp"
#include "server/net/web_policy.hpp"

namespace gomoku::server {

bool is_websocket_route(const WebRequest& request);

/// The answer to a GET, or the query that will give it.
Routed route(const WebRequest& request, const WebPolicy& policy, const Bound& bound, Hub& hub, Instant now);

}  // namespace gomoku::server
