#include "client/bot/net/server_url.hpp"

#include <gtest/gtest.h>

namespace gomoku::bot {
namespace {

// The bot's tokens are stored under these addresses.
TEST(ServerUrl, EachFormNamesItsPage) {
    const std::vector<std::pair<std::string, std::string>> forms{
        {"Den", "http://Den:8080"},
        {"den:80", "http://den"},
        {"den:443/club/", "https://den/club"},
        {"[::1]", "http://[::1]:8080"},
        {"[fe80::1%eth0]:9000", "http://[fe80::1%eth0]:9000"},
        {"192.0.2.7.example", "http://192.0.2.7.example:8080"},
        {"WSS://den/ws", "https://den"},
        {"Http://den:443//a|b/%7e[c]/ws/#top", "http://den:443/a|b/%7e[c]"},
        {"den?from=https://other", "http://den:8080"}};
    for (const auto& [text, page] : forms) EXPECT_EQ(parse_server_url(text).value().page(), page);
}

TEST(ServerUrl, AnInviteGivesTheRoomAndTheAccessCode) {
    const ServerUrl typed = parse_server_url("den/club/r/k7px2m?x=[1]&access=a+b|{c}^%21%#access=d").value();
    EXPECT_EQ(typed.path, "/club");
    EXPECT_EQ(typed.room, "K7PX2M");
    EXPECT_EQ(typed.access_code, "a+b|{c}^!%");
    EXPECT_EQ(parse_server_url(invite_link("https://den", "K7PX2M", "芝麻 & co+")).value().access_code, "芝麻 & co+");
}

}  // namespace
}  // namespace gomoku::bot
