#include "server/net/http/web_policy.hpp"

#include <gtest/gtest.h>

namespace gomoku::server {
namespace {

IpAddress ip(const char* text) {
    return parse_ip_address(text).value();
}

WebPolicy behind_proxies() {
    return {.trusted_proxies = {parse_subnet("127.0.0.1").value(), parse_subnet("10.0.0.0/8").value()}};
}

std::string client(const char* peer, const char* forwarded_for) {
    return household_of(behind_proxies().client_of({.peer = ip(peer), .forwarded_for = forwarded_for}));
}

TEST(IpAddress, AHouseholdIsOneIpv4AddressOrOneIpv6Network) {
    EXPECT_EQ(household_of(ip("::ffff:192.0.2.7")), "192.0.2.7");
    EXPECT_EQ(household_of(ip("192.0.2.7:5000")), "192.0.2.7");
    EXPECT_EQ(household_of(ip("[2001:DB8:1:2:3::4]:443")), "2001:db8:1:2::/64");
    EXPECT_EQ(household_of(ip("fe80::1%eth0")), "fe80::/64");
    EXPECT_FALSE(parse_ip_address("unknown"));
}

TEST(IpAddress, ASubnetEndsAtItsBit) {
    const Subnet subnet = parse_subnet("172.16.0.0/12").value();
    EXPECT_TRUE(subnet.contains(ip("172.31.255.255")));
    EXPECT_FALSE(subnet.contains(ip("172.32.0.0")));
    EXPECT_FALSE(parse_subnet("0.0.0.0/0").value().contains(ip("2001:db8::1")));
}

TEST(WebPolicy, BelievesOnlyWhatTrustedProxiesAppended) {
    EXPECT_EQ(client("192.0.2.7", "198.51.100.1"), "192.0.2.7");
    EXPECT_EQ(client("::ffff:127.0.0.1", "198.51.100.1, 192.0.2.7"), "192.0.2.7");
    EXPECT_EQ(client("127.0.0.1", "198.51.100.1,192.0.2.7, 10.1.1.1"), "192.0.2.7");
    EXPECT_EQ(client("127.0.0.1", "198.51.100.1, nonsense"), "127.0.0.1");
    EXPECT_EQ(client("127.0.0.1", ""), "127.0.0.1");
}

TEST(WebPolicy, AllowsItsOwnPagesAndNamedOnes) {
    const WebPolicy policy{.allowed_origins = {"https://Go.example:443/games"}};
    const auto allows = [&](const char* origin) {
        return policy.allows_origin({.host = "den:8080", .origin = origin});
    };
    EXPECT_TRUE(policy.allows_origin({.host = "den:8080"}));
    for (const char* origin : {"http://DEN:8080", "https://den:8080", "https://go.example"})
        EXPECT_TRUE(allows(origin)) << origin;
    for (const char* origin : {"http://den", "http://den:8080.evil.example", "http://go.example", "null", ""})
        EXPECT_FALSE(allows(origin)) << origin;
    for (const std::string host : {"[::1]:8080", "192.0.2.7.example", "my_den"})
        EXPECT_TRUE(policy.allows_origin({.host = host, .origin = "http://" + host})) << host;
    EXPECT_FALSE(policy.allows_origin({.host = "", .origin = "null"}));
}

TEST(WebRequest, TakesATargetAsBrowsersSendIt) {
    const WebRequest request{.target = "/r/a|[b]^?x={1}&access=a+b|%E8%8A%9D%"};
    EXPECT_EQ(request.path(), "/r/a|[b]^");
    EXPECT_EQ(request.parameter("access"), "a+b|芝%");
    EXPECT_EQ(WebRequest{.target = "/access=a"}.parameter("access"), std::nullopt);
}

TEST(WebPolicy, ShowsMetricsToUnforwardedLoopbackAndNamedReaders) {
    WebPolicy policy = behind_proxies();
    const WebRequest through_proxy{.peer = ip("127.0.0.1"), .forwarded_for = "192.0.2.7", .forwarded = true};
    EXPECT_TRUE(policy.allows_metrics({.peer = ip("::1")}));
    EXPECT_FALSE(policy.allows_metrics({.peer = ip("192.0.2.7")}));
    EXPECT_FALSE(policy.allows_metrics({.peer = ip("127.0.0.1"), .forwarded_for = "127.0.0.1", .forwarded = true}));
    EXPECT_FALSE(policy.allows_metrics(through_proxy));

    policy.metrics_readers = {parse_subnet("192.0.2.0/24").value()};
    EXPECT_TRUE(policy.allows_metrics({.peer = ip("192.0.2.7")}));
    EXPECT_TRUE(policy.allows_metrics(through_proxy));
}

TEST(WebPolicy, NamesThePagesOwnSocketsAndNoTextOfAStrangers) {
    EXPECT_EQ(WebPolicy().socket_sources("den:8080"), "ws://den:8080 wss://den:8080");
    EXPECT_EQ(WebPolicy{.allowed_origins = {"https://Go.example:443/club"}}.socket_sources("server"),
              "ws://server wss://server wss://go.example");
    for (const char* host : {"[::1]:8080", "", "a; script-src *"})
        EXPECT_EQ(WebPolicy().socket_sources(host), "ws: wss:");
}

}  // namespace
}  // namespace gomoku::server
