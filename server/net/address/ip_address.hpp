#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::server {

/// IPv4 addresses are held in their IPv6 form, ::ffff:a.b.c.d, so that both spellings are one address.
struct IpAddress {
    std::array<unsigned char, 16> bytes{};

    bool is_v4() const;
    bool is_loopback() const;
};

/// Also takes the brackets, port or zone that some proxies and systems add.
std::optional<IpAddress> parse_ip_address(std::string_view text);

/// The name under which limits and bans count an address: an IPv4 address, or the /64 of an IPv6 one, since one
/// household has all of that.
std::string household_of(const IpAddress& address);

struct Subnet {
    IpAddress base;
    int prefix_bits = 128;

    bool contains(const IpAddress& address) const;
};

/// An address, or a range such as 10.0.0.0/8.
std::optional<Subnet> parse_subnet(std::string_view text);

}  // namespace gomoku::server
