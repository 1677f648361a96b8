#pragma once

#include "server/net/http_answer.hpp"
#include "server/net/switchboard.hpp"

namespace gomoku::server {

bool is_websocket_route(const WebRequest& request);

/// Answers a GET, at once or when the archive has been read.
void route(const WebRequest& request, Switchboard& switchboard, HttpReply reply);

}  // namespace gomoku::server
