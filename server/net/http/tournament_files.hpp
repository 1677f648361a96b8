#pragma once

#include "server/core/base/store.hpp"

// A tournament's downloads.

namespace gomoku::server {

std::string trf_of(const Tournament& event);
std::string csv_of(const Tournament& event);

/// Each game that has a result, as the table has it. One that is not in the archive has no moves.
std::string sgf_of(const Tournament& event, Store& store);

}  // namespace gomoku::server
