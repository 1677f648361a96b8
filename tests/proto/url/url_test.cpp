#include "proto/url/url.hpp"

#include <gtest/gtest.h>

namespace gomoku::proto {
namespace {

TEST(Url, HasItsPartsAsTheyWereWritten) {
    const Url url = parse_url("HTTPS://Go.Example:8443/a|b/[c]/{d}^/%7e%/棋?x=[1]|%zz+é#[#]").value();
    EXPECT_TRUE(url.secure);
    EXPECT_EQ(url.host, "Go.Example");
    EXPECT_EQ(url.port, 8443);
    EXPECT_EQ(url.path, "/a|b/[c]/{d}^/%7e%/棋");
    EXPECT_EQ(url.query, "x=[1]|%zz+é");
}

TEST(Url, TakesEveryKindOfHost) {
    for (const std::string host : {"den", "my_den", "192.0.2.7", "192.0.2.7.example", "192.0.2.7-den", "棋.example"})
        EXPECT_EQ(parse_url("ws://" + host + ":1/").value().host, host);
    for (const std::string host : {"::1", "2001:DB8::7", "::ffff:192.0.2.7", "fe80::1%eth0", "192.0.2.7"})
        EXPECT_EQ(parse_url("ws://[" + host + "]:1/[a]").value().host, host);
    EXPECT_EQ(parse_url("http://den/?next=http://[::1]/").value().query, "next=http://[::1]/");
}

TEST(Url, AnOriginHasNoDefaultPort) {
    EXPECT_EQ(parse_url("ws://den:80/a").value().origin(), "http://den");
    EXPECT_EQ(parse_url("wss://[::1]").value().origin(), "https://[::1]");
    EXPECT_EQ(parse_url("https://den:80").value().origin(), "https://den:80");
    EXPECT_EQ(parse_url("http://den", 8080).value().origin(), "http://den:8080");
}

TEST(Url, RefusesWhatLeadsToNoServer) {
    for (const char* text : {"", "null", "den:80", "ftp://den", "http:den", "http://", "http://:80", "http://me@den",
                             "http://den:", "http://den:65536", "http://den:99999", "http://den:8o", "http://::1",
                             "http://[::1", "http://[::1]x", "http://[den]", "http://[]", "http://a[b]"}) {
        EXPECT_FALSE(parse_url(text)) << text;
    }
}

TEST(Url, AParameterIsDecodedOnceAndOtherwiseLeftAlone) {
    EXPECT_EQ(query_parameter("a=%E8%8a%9d%20%26%2541%00", "a"), std::string("芝 &%41") + '\0');
    EXPECT_EQ(query_parameter("a=%%41%4", "a"), "%A%4");
    for (const std::string value : {"b+c", "|[]{}^`\\\"<>", "芝麻", "\xE9", "100%", "%zz", "=b=?/#", "b c"})
        EXPECT_EQ(query_parameter("z[]=%&a=" + value + "&y", "a"), value);
}

TEST(Url, AnEmptyParameterIsAbsent) {
    for (const char* query : {"", "&", "=", "a", "a=", "aa=1&ba=2", "b=a=1"})
        EXPECT_EQ(query_parameter(query, "a"), std::nullopt) << query;
    EXPECT_EQ(query_parameter("a&a=&&a=1&a=2", "a"), "1");
}

TEST(Url, EveryByteComesBackFromItsEscape) {
    std::string bytes;
    for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
    EXPECT_EQ(query_parameter("a=" + percent_encoded(bytes), "a"), bytes);
    EXPECT_EQ(percent_encoded("Ab1 .+é"), "Ab1%20%2E%2B%C3%A9");
}

}  // namespace
}  // namespace gomoku::proto
