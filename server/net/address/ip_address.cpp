#include "server/net/address/ip_address.hpp"

#include <algorithm>

#include <arpa/inet.h>

#include "common/numbers.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t v4_offset = 12;
constexpr Subnet all_of_v4{{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}}, 96};

std::string_view without_port(std::string_view text) {
    if (text.starts_with('[')) return text.substr(1, text.find(']') - 1);
    return std::ranges::count(text, ':') == 1 ? text.substr(0, text.find(':')) : text;
}

}  // namespace

bool IpAddress::is_v4() const {
    return all_of_v4.contains(*this);
}

bool IpAddress::is_loopback() const {
    constexpr decltype(bytes) v6_loopback{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    return is_v4() ? bytes[v4_offset] == 127 : bytes == v6_loopback;
}

std::optional<IpAddress> parse_ip_address(std::string_view text) {
    text = without_port(text);
    const std::string bare(text.substr(0, text.find('%')));
    IpAddress address = all_of_v4.base;
    if (inet_pton(AF_INET, bare.c_str(), &address.bytes[v4_offset]) == 1) return address;
    if (inet_pton(AF_INET6, bare.c_str(), address.bytes.data()) == 1) return address;
    return std::nullopt;
}

std::string household_of(const IpAddress& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (address.is_v4()) return inet_ntop(AF_INET, &address.bytes[v4_offset], text.data(), text.size());
    IpAddress network;
    std::copy_n(address.bytes.begin(), 8, network.bytes.begin());
    return std::string(inet_ntop(AF_INET6, network.bytes.data(), text.data(), text.size())) + "/64";
}

bool Subnet::contains(const IpAddress& address) const {
    for (int bit = 0; bit < prefix_bits; ++bit) {
        const unsigned difference = base.bytes.at(bit / 8) ^ address.bytes.at(bit / 8);
        if ((difference & (0x80U >> (bit % 8))) != 0) return false;
    }
    return true;
}

std::optional<Subnet> parse_subnet(std::string_view text) {
    const auto slash = text.find('/');
    const auto base = parse_ip_address(text.substr(0, slash));
    if (!base) return std::nullopt;
    if (slash == std::string_view::npos) return Subnet{*base};

    const auto bits = parse_number<std::uint8_t>(text.substr(slash + 1));
    const int offset = base->is_v4() ? all_of_v4.prefix_bits : 0;
    if (!bits || offset + *bits > 128) return std::nullopt;
    return Subnet{*base, offset + *bits};
}

}  // namespace gomoku::server
