#pragma once

#include <cstdint>
#include <memory>
#include <string>

// All that the sockets need to know of the core.

namespace gomoku::server {

enum class ConnectionId : std::uint64_t {};

/// A message, serialised once and shared by all who get it.
using SharedText = std::shared_ptr<const std::string>;

}  // namespace gomoku::server
