#pragma once

#include <functional>
#include <string>

#include "server/core/hub.hpp"

namespace gomoku::server {

/// The numeric address and the real port that a server listens on.
struct Bound {
    std::string address;
    std::uint16_t port = 0;
};

/// Serves on the calling thread until SIGINT or SIGTERM. An empty host means every interface. `on_ready` is called
/// once clients can connect. Throws std::runtime_error with a one-line reason if it cannot start.
void run_server(const std::string& host, std::uint16_t port, HubConfig config,
                const std::function<void(const Bound&)>& on_ready);

}  // namespace gomoku::server
