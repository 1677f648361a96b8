#include "server/net/address/addresses.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

namespace gomoku::server {
namespace {

bool is_in_container() {
    std::error_code unreadable;
    return std::filesystem::exists("/.dockerenv", unreadable) ||
           std::filesystem::exists("/run/.containerenv", unreadable) || std::getenv("container") != nullptr ||
           std::getenv("KUBERNETES_SERVICE_HOST") != nullptr;
}

std::optional<std::string> to_text(const sockaddr* address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (address->sa_family == AF_INET) {
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(), text.size());
    } else if (address->sa_family == AF_INET6) {
        inet_ntop(AF_INET6, &reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr, text.data(), text.size());
    } else {
        return std::nullopt;
    }
    return text.data();
}

std::vector<InterfaceAddress> list_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

    std::vector<InterfaceAddress> addresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_RUNNING) == 0) continue;
        if (const auto text = to_text(entry->ifa_addr)) addresses.push_back({entry->ifa_name, *text});
    }
    return addresses;
}

bool is_v6(const std::string& address) {
    return address.find(':') != std::string::npos;
}

bool is_loopback(const std::string& address) {
    return address.starts_with("127.") || address == "::1";
}

bool is_wildcard(const std::string& address) {
    return address == "::" || address == "0.0.0.0";
}

/// Bridges to containers and virtual machines lead nowhere that a friend could be.
bool is_reachable_by_others(const InterfaceAddress& entry) {
    constexpr std::array inner_bridges{"docker", "br-", "veth", "virbr", "podman", "cni", "lxcbr", "lxdbr", "vboxnet"};
    const auto names_it = [&](const char* prefix) { return entry.interface.starts_with(prefix); };
    return !is_loopback(entry.address) && !entry.address.starts_with("fe80:") &&
           std::ranges::none_of(inner_bridges, names_it);
}

std::string url_of(const std::string& address, std::uint16_t port) {
    return "http://" + (is_v6(address) ? '[' + address + ']' : address) + ':' + std::to_string(port);
}

/// IPv6 addresses are hard to type and often short-lived, so they are given only where there is nothing else.
std::vector<std::string> addresses_for_others(const Bound& bound, const Surroundings& surroundings) {
    if (!is_wildcard(bound.address)) return {bound.address};
    std::vector<std::string> v4;
    std::vector<std::string> v6;
    for (const InterfaceAddress& entry : surroundings.addresses) {
        if (is_reachable_by_others(entry)) (is_v6(entry.address) ? v6 : v4).push_back(entry.address);
    }
    return v4.empty() && is_v6(bound.address) ? v6 : v4;
}

std::string describe_way_in(const Bound& bound, const Surroundings& surroundings) {
    if (bound.is_loopback()) return "Only this machine can connect. Leave out --host to let others in.\n";
    if (surroundings.in_container) {
        return "This is a container, which cannot see the address of the machine that runs it.\n"
               "Players connect to that machine's address, at the port that you published.\n"
               "Set GOMOKU_PUBLIC_URL to that, and invites will carry it.\n";
    }
    std::string lines;
    if (is_wildcard(bound.address)) lines += "On this machine:  " + url_of("localhost", bound.port) + '\n';
    const auto urls = urls_for_others(bound, surroundings);
    for (const std::string& url : urls) lines += "On your network:  " + url + '\n';
    if (urls.empty()) lines += "This machine is on no network, so others cannot connect yet.\n";
    return lines;
}

}  // namespace

bool Bound::is_loopback() const {
    return server::is_loopback(address);
}

Surroundings look_around() {
    return {.in_container = is_in_container(), .addresses = list_addresses()};
}

std::vector<std::string> urls_for_others(const Bound& bound, const Surroundings& surroundings) {
    if (bound.is_loopback() || surroundings.in_container) return {};
    std::vector<std::string> urls = addresses_for_others(bound, surroundings);
    for (std::string& entry : urls) entry = url_of(entry, bound.port);
    return urls;
}

std::string describe_addresses(const Bound& bound, const std::optional<std::string>& public_url,
                               const Surroundings& surroundings) {
    // A socket on "::" takes IPv4 too, and 0.0.0.0 is how people know "every interface".
    const std::string listening = url_of(bound.address == "::" ? "0.0.0.0" : bound.address, bound.port);
    return "gomoku-server listening on " + listening + '\n' +
           (public_url ? "Players connect to " + *public_url + '\n' : describe_way_in(bound, surroundings));
}

}  // namespace gomoku::server
