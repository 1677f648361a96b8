#pragma once

#include <string_view>

#include "server/core/hub.hpp"
#include "server/net/addresses.hpp"
#include "server/net/http_answer.hpp"
#include "server/net/web_policy.hpp"

namespace gomoku::server {

bool is_websocket_route(std::string_view target);

/// Answers a GET.
HttpAnswer route(const WebRequest& request, const WebPolicy& policy, const Bound& bound, Hub& hub, Instant now);

}  // namespace gomoku::server
