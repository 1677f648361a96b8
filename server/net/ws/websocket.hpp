#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/net/socket.hpp"
#include "server/net/switchboard.hpp"

namespace gomoku::server {

using HttpRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Answers an upgrade request, and runs the WebSocket until it closes.
void start_websocket(Socket socket, const HttpRequest& upgrade, ConnectionCounter::Ticket ticket,
                     Switchboard& switchboard);

}  // namespace gomoku::server
