#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/net/server.hpp"

namespace gomoku::server {

struct InterfaceAddress {
    std::string interface;
    std::string address;
};

/// What the server can tell about where it runs.
struct Surroundings {
    bool in_container = false;
    std::vector<InterfaceAddress> addresses;  ///< Of the interfaces that are up.
};

Surroundings look_around();

/// The lines printed at start: where the server listens, and the addresses to give to other people.
std::string describe_addresses(const Bound& bound, const std::optional<std::string>& public_url,
                               const Surroundings& surroundings);

}  // namespace gomoku::server
