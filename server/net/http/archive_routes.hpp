#pragma once

#include "server/core/base/jobs.hpp"
#include "server/net/http/http_answer.hpp"
#include "server/net/http/web_request.hpp"

namespace gomoku::server {

/// True for /api/games and all below it.
bool is_archive_path(std::string_view path);

/// Precondition: is_archive_path(), and the client at this address may use the server.
void route_archive(const WebRequest& request, const std::string& address, Jobs& jobs, const HttpReply& reply);

}  // namespace gomoku::server
