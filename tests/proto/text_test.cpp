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
    for (const char* name : {"می\u200Cشود", "👩\u200D💻", "അര്\u200Dജുന്\u200D", "Ada ❤\uFE0F", "葛\U000E0100",
                             "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"}) {
        EXPECT_EQ(parse_name(name), name);
        EXPECT_EQ(parse_name(std::string(name) + " \uFE0F"), name);
    }
}

TEST(Name, IsNotNormalisedAndMayBeNewerThanTheLibrary) {
    for (const char* name : {"Zoe\u0308", "e\u0302\u0323", "ﬁ①", "⠁\u2800⠃", "\U0001FAE9", "\U0002EBF0"}) {
        EXPECT_EQ(parse_name(name), name);
    }
}

TEST(Name, IsRefusedIfItShowsNothing) {
    for (const char* nothing :
         {"\u2800", "\u00AD",     "\u115F",     "\u1160",     "\u3164",     "\uFFA0",    "\u034F", "\u061C",
          "\u180E", "\u17B4",     "\u2062",     "\u2065",     "\uFE0F",     "\uFFF0",    "\uFFF9", "\u0301",
          "\u20DD", "\U0001D159", "\U0001D173", "\U000E0041", "\U000E0100", "\U000E0FFF"}) {
        EXPECT_FALSE(parse_name(nothing)) << nothing;
        EXPECT_FALSE(parse_line(repeated(std::string(nothing) + ' ', 3), max_chat_length)) << nothing;
    }
    EXPECT_EQ(parse_name("\u2800\u00ADAda\u00AD\uFFA0"), "Ada");
}

TEST(Name, MustBeUtf8) {
    for (const char* bytes : {"Jos\xE9", "\xD0\xA1\xC3\xF7", "a\xC0\xAF", "a\xED\xA0\x80", "a\xF4\x90\x80\x80"}) {
        EXPECT_FALSE(is_utf8(bytes));
        EXPECT_FALSE(parse_name(bytes));
    }
    EXPECT_TRUE(is_utf8(""));
    EXPECT_TRUE(is_utf8("José 小明 🙂"));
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
    for (const char* typed :
         {"K01X1M", "k01x1m", " KOI-xlm ", "K01 X1M\n", "K01–X1M", "Ｋ０１ｘ１ｍ", "K01\u00ADX1M"}) {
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

TEST(OneLine, HasNothingThatBreaksALineOrSteersATerminal) {
    EXPECT_EQ(as_one_line("小明 {} 100%"), "小明 {} 100%");
    EXPECT_EQ(as_one_line("a\tb\nc\x1B[2J\u2028\u009B"), "a�b�c�[2J��");
    EXPECT_EQ(as_one_line(as_utf8(std::u32string(1, 0x202E))), "�");
    EXPECT_EQ(as_one_line("a\xFF\n"), "a��");
}

}  // namespace
}  // namespace gomoku::proto
