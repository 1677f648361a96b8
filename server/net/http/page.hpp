#pragma once

#include <optional>
#include <string_view>

#include "server/net/http/http_answer.hpp"

namespace gomoku::server {

/// The page at the address of one of its screens, or one of its files: for good under /app/DIGEST/, and as it is now
/// under /app/. Nothing for any other path, and so nothing under the digest of another version.
std::optional<HttpAnswer> find_page(std::string_view path, bool accepts_gzip);

}  // namespace gomoku::server
