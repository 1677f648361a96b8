#include "proto/text.hpp"

#include <gtest/gtest.h>

#include "proto/codes.hpp"

namespace gomoku::proto {
namespace {

std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int count = 0; count < times; ++count) result += text;
    return result;
}

TEST(Name, IsTrimmedOfBlanksOfAnyScript) {
    EXPECT_EQ(parse_name("  Ada L. \t"), "Ada L.");
    EXPECT_EQ(parse_name("\u3000小 明\u00A0"), "小 明");
    EXPECT_EQ(parse_name(" é🙂 "), "é🙂");
}

TEST(Name, IsMeasuredInCharacters) {
    EXPECT_TRUE(parse_name(repeated("🙂", 32)));
    EXPECT_FALSE(parse_name(repeated("a", 33)));
}

TEST(Name, KeepsTheJoinersThatScriptsAndEmojiNeed) {
    for (const char* name : {"می\u200Cشود", "👩\u200D💻"}) EXPECT_EQ(parse_name(name), name);
}

TEST(Name, MustBeVisibleAndLeaveOtherTextAlone) {
    // As bytes, since compilers warn of direction overrides in source.
    const std::string override_rtl{'\xE2', '\x80', '\xAE'};
    const std::string isolate_rtl{'\xE2', '\x81', '\xA7'};
    const std::vector<std::string> names{"",         " ",        "\u200B",           "a\nb",           "a\x7F",
                                         "a\u0085b", "a\u2028b", override_rtl + "a", "a" + isolate_rtl};
    for (const std::string& name : names) EXPECT_FALSE(parse_name(name)) << name;
}

TEST(RoomCode, IsReadAsPeopleTypeIt) {
    for (const char* typed : {"K01X1M", "k01x1m", " KOI-xlm ", "K01 X1M\n", "K01–X1M", "Ｋ０１ｘ１ｍ"}) {
        EXPECT_EQ(parse_room_code(typed), "K01X1M") << typed;
    }
}

TEST(RoomCode, HasSixCharactersOfItsAlphabet) {
    for (const char* typed : {"", "K01X1", "K01X1MM", "K01X1U", "K01X1!", "K01X1ŋ"}) {
        EXPECT_FALSE(parse_room_code(typed)) << typed;
    }
    EXPECT_EQ(make_room_code(0), "000000");
    EXPECT_EQ(make_room_code(~0ULL), "ZZZZZZ");
}

}  // namespace
}  // namespace gomoku::proto
