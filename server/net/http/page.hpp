#pragma once

#include <optional>
#include <string_view>

#include "server/net/http/http_answer.hpp"

namespace gomoku::server {

/// The page at /, /r/CODE and /g/ID, or one of its files under /app/. Nothing for any other path.
std::optional<HttpAnswer> find_page(std::string_view path);

}  // namespace gomoku::server
