#pragma once

#include <variant>

#include "server/core/players.hpp"
#include "server/net/archivist.hpp"
#include "server/net/web_policy.hpp"

namespace gomoku::server {

bool is_archive_path(std::string_view path);

/// The query that answers the request, or the answer to a faulty one. Precondition: it has an archive's path.
std::variant<Archivist::Query, HttpAnswer> plan_archive_query(const WebRequest& request, const Players& players);

}  // namespace gomoku::server
