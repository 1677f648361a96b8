#include "server/net/address/addresses.hpp"

#include <gmock/gmock.h>

namespace gomoku::server {
namespace {

using testing::HasSubstr;
using testing::Not;

Surroundings laptop() {
    return {.addresses = {{"lo", "127.0.0.1"},
                          {"wlan0", "192.168.1.20"},
                          {"docker0", "172.17.0.1"},
                          {"wlan0", "fe80::1"},
                          {"wlan0", "2001:db8::7"}}};
}

TEST(Addresses, AreThoseThatOthersCanUse) {
    EXPECT_EQ(describe_addresses({"::", 8080}, std::nullopt, laptop()),
              "gomoku-server listening on http://0.0.0.0:8080\n"
              "On this machine:  http://localhost:8080\n"
              "On your network:  http://192.168.1.20:8080\n");
}

TEST(Addresses, AreIpv6WhereThereIsNothingElse) {
    EXPECT_THAT(describe_addresses({"::", 80}, std::nullopt, {.addresses = {{"eth0", "2001:db8::7"}}}),
                HasSubstr("On your network:  http://[2001:db8::7]:80\n"));
}

TEST(Addresses, AreNoneForALoopbackServer) {
    EXPECT_THAT(describe_addresses({"127.0.0.1", 8080}, std::nullopt, laptop()),
                testing::AllOf(HasSubstr("Only this machine"), Not(HasSubstr("192.168"))));
}

TEST(Addresses, AreNeverAContainersOwn) {
    const Surroundings container{.in_container = true, .addresses = {{"eth0", "172.17.0.2"}}};
    EXPECT_THAT(describe_addresses({"::", 8080}, std::nullopt, container),
                testing::AllOf(HasSubstr("GOMOKU_PUBLIC_URL"), Not(HasSubstr("172.17"))));
}

TEST(Addresses, GiveWayToThePublicUrl) {
    EXPECT_EQ(describe_addresses({"::", 8080}, "https://go.example", laptop()),
              "gomoku-server listening on http://0.0.0.0:8080\nPlayers connect to https://go.example\n");
}

}  // namespace
}  // namespace gomoku::server
