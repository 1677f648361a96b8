#pragma once

#include <string>
#include <string_view>

#include "server/core/lobby.hpp"

namespace gomoku::server {

struct HttpAnswer {
    unsigned status = 200;
    std::string content_type = "text/plain; charset=utf-8";
    std::string body;
};

bool is_websocket_route(std::string_view target);

/// Answers a GET. `target` is the path with its query.
HttpAnswer route(std::string_view target, const Lobby& lobby);

}  // namespace gomoku::server
