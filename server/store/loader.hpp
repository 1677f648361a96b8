#pragma once

#include "server/core/records.hpp"
#include "server/store/sqlite.hpp"

namespace gomoku::server {

/// Reads all but the archive, and replays the journal onto the rooms. Throws StoreError if anything does not fit.
Saved load_saved(const Database& database);

}  // namespace gomoku::server
