#include "server/net/ws/text_frame.hpp"

#include <gtest/gtest.h>

namespace gomoku::server {
namespace {

TEST(TextFrame, GivesItsSizeInTheShortestOfThreeForms) {
    using namespace std::string_literals;
    const std::vector<std::pair<std::size_t, std::string>> headers{
        {0, "\x81\x00"s},
        {125, "\x81\x7d"s},
        {126, "\x81\x7e\x00\x7e"s},
        {65'535, "\x81\x7e\xff\xff"s},
        {65'536, "\x81\x7f\x00\x00\x00\x00\x00\x01\x00\x00"s},
        {0x1020304, "\x81\x7f\x00\x00\x00\x00\x01\x02\x03\x04"s},
    };
    for (const auto& [size, header] : headers) {
        const std::string text(size, 'x');
        std::string out = "earlier";
        append_text_frame(out, text);
        EXPECT_TRUE(out == std::string("earlier").append(header).append(text)) << size;
    }
}

}  // namespace
}  // namespace gomoku::server
