#pragma once

#include "server/core/base/records.hpp"
#include "server/store/sqlite.hpp"

namespace gomoku::server {

/// Reads all but the archive, and replays the journal onto the rooms. A room whose rows make no sense is set aside, and
/// nothing is changed. Throws StoreError if the tables themselves cannot be read.
Saved load_saved(const Database& database);

}  // namespace gomoku::server
