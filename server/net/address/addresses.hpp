#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::server {

/// The numeric address and the real port that a server listens on.
struct Bound {
    std::string address;
    std::uint16_t port = 0;

    bool is_loopback() const;
};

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

/// Where others on the network can reach the server. None in a container, which cannot tell.
std::vector<std::string> urls_for_others(const Bound& bound, const Surroundings& surroundings);

/// The lines printed at start: where the server listens, and the addresses to give to other people.
std::string describe_addresses(const Bound& bound, const std::optional<std::string>& public_url,
                               const Surroundings& surroundings);

}  // namespace gomoku::server
