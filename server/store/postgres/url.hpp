#pragma once

#include <string>

namespace gomoku::server {

/// Its host, port and database, and nothing that could be secret. Throws StoreError, which quotes none of it, unless
/// it is a URL of which libpq can take no part of the password for something else, and so repeat in an error.
std::string describe_postgres_url(const std::string& url);

}  // namespace gomoku::server
