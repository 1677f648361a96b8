#include "client/files/files.hpp"

#include <fstream>

#include "client/files/json_games.hpp"
#include "tests/fuzz/record_fuzzer.hpp"
#include "tests/support/points.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

using files::Format;
using files::read_bytes;

std::string in_utf16(std::u16string_view text, bool is_big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xFFU);
        bytes.append({is_big_endian ? high : low, is_big_endian ? low : high});
    }
    return bytes;
}

std::string json_of(const std::string& list) {
    return files::write({.moves = moves(list)}, Format::json).text;
}

TEST(Files, EveryFormatIsToldAndReadWithAnyMarkAndLineEnd) {
    for (const auto& format : names<Format>) {
        const std::string text = files::write({.moves = moves("h8 i9 a15")}, format.value).text;
        for (const std::string end : {"\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n"}) {
            std::string narrow = end;
            for (const char c : text) narrow += c == '\n' ? end : std::string(1, c);
            const std::u16string wide(narrow.begin(), narrow.end());
            for (const std::string& bytes :
                 {narrow, "\uFEFF" + narrow, narrow + '\x1A', in_utf16(wide, false), in_utf16(wide, true),
                  in_utf16(u"\uFEFF" + wide, false), in_utf16(u"\uFEFF" + wide, true)}) {
                EXPECT_EQ(only_game(read_bytes(bytes)).moves, moves("h8 i9 a15")) << bytes;
            }
        }
    }
}

TEST(Files, LinesAreCountedWhateverEndsThem) {
    for (const std::string end : {"\n", "\r\n", "\r", "\u2028"}) {
        EXPECT_THAT(read_bytes("h8 h9" + repeated(end, 2) + "h8 x").errors, is_one_note(3, "not a move"));
    }
}

TEST(Files, NamesAreDecodedWhateverCaSays) {
    const std::vector<std::pair<std::string, std::string>> spellings{
        {"José 张三", "José 张三"},
        {"\xD5\xC5\xC8\xFD", "张三"},
        {"\x81]", "乚"},  // In GBK, a character can end in a bracket or a backslash.
        {"\x81\\", "乗"},
        {"Li\x81\\", "Li乗"},
        {"\xFCS\x81]\xD5\xC5", "黃乚张"},
        {"Andr\xE9", "André"},
        {"M\xFCller", "Müller"},
        {"\xC9mile", "Émile"},
        {"J\xE4\xE4skel\xE4inen", "Jääskeläinen"},
        {"Jos\xE9\\]x", "José]x"},
        {"O\x92Neil", "O’Neil"},
    };
    for (const char* charset : {"", "CA[UTF-8]", "CA[gb2312]", "CA[ISO-8859-1]", "CA[nonsense]"}) {
        for (const auto& [bytes, name] : spellings) {
            const record::Reading reading = read_bytes(std::string("(;") + charset + "PB[" + bytes + "]PW[x];B[hh])");
            ASSERT_EQ(moves_in(reading), "h8") << charset << name;
            EXPECT_EQ(reading.games[0].record.black, name) << charset;
            EXPECT_EQ(reading.games[0].record.white, "x") << charset << name;
        }
    }
}

TEST(Files, ATrueCaDecidesAndAGuessIsAWarning) {
    EXPECT_EQ(only_game(read_bytes("(;CA[windows-1251]PB[\xC8\xE2\xE0\xED])")).black, "Иван");
    EXPECT_EQ(only_game(read_bytes("(;CA[Shift_JIS]PB[\x95\\\\]])")).black, "表]");
    EXPECT_EQ(only_game(read_bytes("(;CA[GBK]PB[\xD6\xA3\xCE\xB0])")).black, "郑伟");  // Valid UTF-8 too.
    EXPECT_EQ(only_game(read_bytes(in_utf16(u"(;CA[GBK]PB[张😀])", false))).black, "张😀");
    EXPECT_THAT(read_bytes("(;CA[UTF-8]\r\nPB[\xD5\xC5])").warnings, is_one_note(2, "is read as GBK"));
}

TEST(Files, ControlCharactersNeverLeaveAReader) {
    const record::Reading named = read_bytes("(;PB[a\x1B[2J\xC2\x9B-\xE2\x80\xAC-b])");
    EXPECT_EQ(named.games.at(0).record.black, "a [2J - -b");
    EXPECT_THAT(named.warnings, is_one_note(1, "control characters"));
    EXPECT_THAT(read_bytes("h8 \x1B[2J").errors, is_one_note(1, "\" [2J\" is not a move"));
}

TEST(Files, JsonMayBeLinesAListOrAPage) {
    const std::string one = json_of("a1");
    const std::string two = json_of("b2 c3");
    EXPECT_EQ(moves_in(read_bytes(one + two)), "a1 / b2 c3");
    EXPECT_EQ(moves_in(read_bytes("[\n" + one + "," + two + "]")), "a1 / b2 c3");
    EXPECT_EQ(moves_in(read_bytes("{\"games\": [\n" + one + ",\n" + two + "], \"next\": null}")), "a1 / b2 c3");
    EXPECT_EQ(only_game(read_bytes(files::write({.black = "games"}, Format::json).text)).black, "games");
}

TEST(Files, ABadLineOfJsonIsRefusedAlone) {
    for (const std::string& bad : {std::string("{}"), std::string("oops"), std::string(R"({"settings":{"ru)")}) {
        const record::Reading reading = read_bytes(json_of("a1") + bad + '\n' + json_of("b2"));
        EXPECT_EQ(moves_in(reading), "a1 / b2");
        EXPECT_THAT(reading.errors, is_one_note(2, "JSON"));
    }
}

TEST(Files, WhatIsTooLargeOrNoTextIsRefused) {
    EXPECT_THAT(read_bytes(std::string(files::max_file_bytes + 1, ' ')).errors, is_one_note(0, "limit of 64 MiB"));
    EXPECT_THAT(read_bytes("{\"a\":" + repeated("[", files::max_json_depth)).errors, is_one_note(1, "limit of 32"));
    EXPECT_THAT(read_bytes(std::string("PK\3\4\0\0h8", 8)).errors, is_one_note(0, "not text"));
    EXPECT_THAT(read_bytes("\xFF\xFEh").errors, is_one_note(0, "UTF-16 is damaged"));
    EXPECT_THAT(read_bytes("").errors, is_one_note(1, "no game"));
    EXPECT_THAT(files::read_file(GOMOKU_SOURCE_DIR "/no such file").errors, is_one_note(0, "No such file"));
    EXPECT_THAT(files::read_file(GOMOKU_SOURCE_DIR).errors, is_one_note(0, "Is a directory"));
}

TEST(Files, TheFuzzersCorpusStillRunsClean) {
    for (const auto& format : names<Format>) {
        int inputs = 0;
        const auto folder = std::filesystem::path(GOMOKU_SOURCE_DIR "/tests/fuzz/records") / format.text;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            std::ostringstream bytes;
            bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
            EXPECT_NO_THROW(run_record_reader(format.value, bytes.str())) << file.path();
            ++inputs;
        }
        EXPECT_GT(inputs, 0);
    }
}

}  // namespace
}  // namespace gomoku::test
