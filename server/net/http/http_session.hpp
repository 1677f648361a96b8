#pragma once

#include "server/net/socket.hpp"
#include "server/net/switchboard.hpp"

namespace gomoku::server {

/// Answers HTTP requests on a new socket until it closes or becomes a WebSocket. One too many is turned away.
void start_http_session(Socket socket, Switchboard& switchboard);

}  // namespace gomoku::server
