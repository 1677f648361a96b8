#pragma once

#include <string>

#include "server/core/hub.hpp"

namespace gomoku::server {

/// The body of /metrics, in Prometheus's text format.
std::string render_metrics(const Hub& hub);

}  // namespace gomoku::server
