#include "proto/credentials.hpp"

#include <gmock/gmock.h>

#include "proto/text.hpp"

namespace gomoku::proto {
namespace {

std::string weakness_of(std::string_view password, std::string_view name = "Ada") {
    const auto error = check_password(password, name);
    if (!error) return "none";
    EXPECT_EQ(error->code, ErrorCode::weak_password);
    return error->cause;
}

TEST(NameKey, IsTheSameForEverySpelling) {
    for (const char* name : {"Ms Lee", "MS LEE", "Ｍｓ　Ｌｅｅ", " ms \u00A0 lee ", "M\u200Bs \u200D L\u00ADee\uFE0F",
                             "𝐌𝐬\u2800𝐋𝐞𝐞", "Ms Lee\u3164", "Ms L\U000E0041ee"}) {
        EXPECT_EQ(name_key(name), "ms lee") << name;
    }
    EXPECT_EQ(name_key("Straße"), name_key("STRASSE"));
    EXPECT_EQ(name_key("ΟΔΟΣ"), name_key("οδος"));
    EXPECT_EQ(name_key("Zoë"), name_key("ZOE\u0308"));
    EXPECT_EQ(name_key("㎒"), "mhz");
    EXPECT_EQ(name_key("a\u0301\u034F\u0323"), name_key("a\u0323\u0301"));
}

TEST(NameKey, KeepsDifferentNamesApart) {
    EXPECT_NE(name_key("Zoë"), name_key("Zoe"));
    EXPECT_NE(name_key("Ann a"), name_key("Anna"));
    EXPECT_EQ(name_key("小明"), "小明");
}

TEST(NameKey, IsEmptyForWhatIsNoText) {
    for (const char* name : {"", "a\xFF", " \u200B"}) EXPECT_EQ(name_key(name), "");
}

TEST(NameKey, OfABeginningBeginsTheWholeKey) {
    for (const char* name : {"Ms  Lee", "Zoe\u0308 ΟΔΟΣΑ", "\u1112\u1161\u11AB글", "ｶﾞｷﾞ 小明"}) {
        const std::u32string whole = code_points(name);
        for (std::size_t size = 0; size <= whole.size(); ++size) {
            EXPECT_THAT(name_key(name), testing::StartsWith(name_key(as_utf8(whole.substr(0, size)))));
        }
    }
}

TEST(NameKey, IsItsOwnKeyForEveryCharacter) {
    for (char32_t character = 1; character < 0x20000; ++character) {
        if (character >= 0xD800 && character < 0xE000) continue;
        const std::string key = name_key(as_utf8({&character, 1}));
        ASSERT_EQ(name_key(key), key) << static_cast<int>(character);
    }
}

TEST(Password, IsNormalisedButKeepsItsCaseAndSpaces) {
    EXPECT_EQ(normalised_password(" Ｐlum  cafe\u0301 ４１"), " Plum  café 41");
    EXPECT_EQ(normalised_password("a\xFF"), "a\xFF");
    EXPECT_EQ(normalised_password(std::string("a\0b", 3)).size(), 3U);
    EXPECT_EQ(normalised_password(""), "");
}

TEST(Password, HasEightTo128Characters) {
    EXPECT_EQ(weakness_of(""), "short");
    EXPECT_EQ(weakness_of("梅花开在冬天里"), "short");
    EXPECT_EQ(weakness_of("梅花开在冬天里面"), "none");
    EXPECT_EQ(weakness_of("kwe\u0301zzo\u0308p"), "short");
    EXPECT_EQ(weakness_of("plum" + std::string(124, 'x')), "none");
    EXPECT_EQ(weakness_of("plum" + std::string(125, 'x')), "long");
}

TEST(Password, IsNotTheNameInAnySpelling) {
    EXPECT_EQ(weakness_of("ADALOVELACE", "Ada Lovelace"), "name");
    EXPECT_EQ(weakness_of("Ada Lovelace counts", "Ada Lovelace"), "none");
}

TEST(Password, IsNotACommonOne) {
    for (const char* password :
         {"password",   "Password1!", "ＰＡＳＳＷＯＲＤ", "12345678",   "987654321", "1234567890",   "88888888",
          "abababab",   "12341234",   "qwertyuiop",       "1qaz2wsx",   "asdfghjk",  "abcd1234",     "a1234567",
          "qq123456",   "woaini1314", "i love you",       "gomoku2024", "wuziqi123", "gomokugomoku", "五子棋123456",
          "          ", "123456aa",   "five in a row",    "qwerty123",  "123123123"}) {
        EXPECT_EQ(weakness_of(password), "common") << password;
    }
    for (const char* password : {"plum blossom 41", "a second secret", "correct horse battery", "73920481", "k7px2m9a",
                                 "my gomoku teacher", "tiger-lamp-52"}) {
        EXPECT_EQ(weakness_of(password), "none") << password;
    }
}

}  // namespace
}  // namespace gomoku::proto
