#pragma once

#include "server/core/players.hpp"
#include "server/net/http_answer.hpp"
#include "server/net/web_request.hpp"

namespace gomoku::server {

bool is_archive_path(std::string_view path);

/// The query that answers the request, or the answer to a faulty one. Precondition: it has an archive's path.
Routed route_archive(const WebRequest& request, const Players& players);

}  // namespace gomoku::server
