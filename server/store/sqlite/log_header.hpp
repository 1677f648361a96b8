#pragma once

#include <filesystem>

namespace gomoku::server {

/// Throws StoreError if this database's write-ahead log holds pages behind a damaged header. SQLite would take that
/// log for an empty one, and so drop the newest moves without a word.
void check_log_header(const std::filesystem::path& database);

}  // namespace gomoku::server
