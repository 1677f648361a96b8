#pragma once

#include "server/core/people/players.hpp"
#include "server/net/http/http_answer.hpp"
#include "server/net/http/web_request.hpp"

namespace gomoku::server {

bool is_archive_path(std::string_view path);

/// The query that answers the request, or the answer to a faulty one. Precondition: it has an archive's path.
Routed route_archive(const WebRequest& request, const Players& players);

}  // namespace gomoku::server
