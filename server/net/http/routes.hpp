#pragma once

#include "server/core/hub.hpp"
#include "server/net/address/addresses.hpp"
#include "server/net/http/http_answer.hpp"
#include "server/net/http/web_policy.hpp"

namespace gomoku::server {

bool is_websocket_route(const WebRequest& request);

/// The answer to a GET, or the query that will give it.
Routed route(const WebRequest& request, const WebPolicy& policy, const Bound& bound, Hub& hub, Instant now);

}  // namespace gomoku::server
