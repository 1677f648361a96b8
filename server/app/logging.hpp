#pragma once

#include "server/app/options.hpp"

namespace gomoku::server {

/// Sends spdlog's output to standard error, as text or as one JSON object to a line.
void set_up_logging(const Options& options);

}  // namespace gomoku::server
