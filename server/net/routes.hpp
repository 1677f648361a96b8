#pragma once

#include <string>
#include <string_view>

#include "server/core/hub.hpp"
#include "server/net/web_policy.hpp"

namespace gomoku::server {

struct HttpAnswer {
    unsigned status = 200;
    std::string content_type = "text/plain; charset=utf-8";
    std::string body;
};

bool is_websocket_route(std::string_view target);

/// Answers a GET.
HttpAnswer route(const WebRequest& request, const WebPolicy& policy, Hub& hub, Instant now);

}  // namespace gomoku::server
