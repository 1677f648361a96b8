#include "client/files/files.hpp"

#include <fstream>

#include "client/files/formats.hpp"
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
    std::vector<std::string> texts{"[Site \"PlayOK\"]\n\n1. h8 i9\n2. a15 *\n", "0,0, 1,-1, -7,-7\n",
                                   "2025,CLUB=[A,B,?,88991F,,]\n", "{[C5][A][B];B(H,8);\nW(I,9);B(A,15)}\n",
                                   "<database><games>\n<game><move>h8 i9 a15</move></game></games></database>\n"};
    for (const Format format : {Format::moves, Format::sgf, Format::psq, Format::json})
        texts.push_back(files::write({.moves = moves("h8 i9 a15")}, format).text);
    for (const std::string& text : texts) {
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

TEST(Files, AWrongCaOrGuessCostsNoMoveAndNoResult) {
    // In GBK, a character can end in a bracket or a backslash; read as GBK, an accented letter can swallow one.
    for (const char* name : {"\xD5\xC5\xC8\xFD", "\x81]", "\x81\\", "Li\x81\\", "\xFCS\x81]\xD5\xC5", "Andr\xE9",
                             "M\xFCller", "\xC9mile", "J\xE4\xE4skel\xE4inen", "Jos\xE9\\]x", "O\x92Neil"}) {
        for (const char* charset : {"", "CA[UTF-8]", "CA[gb2312]", "CA[ISO-8859-1]", "CA[UTF-16]", "CA[nonsense]"}) {
            const std::string sgf = std::string("(;") + charset + "PB[" + name + "]RE[W+R];B[hh]C[" + name + "];W[ii])";
            const record::Reading reading = read_bytes(sgf);
            ASSERT_EQ(moves_in(reading), "h8 i7") << sgf;
            EXPECT_EQ(reading.games[0].record.result, (Result{Color::white, Reason::resign})) << sgf;
        }
    }
}

TEST(Files, TheEncodingIsTheGivenOneOrUtf8OrCasOrAGuess) {
    EXPECT_EQ(only_game(read_bytes("(;CA[Big5]PB[\xD6\xA3\xCE\xB0])", {.encoding = "GBK"})).black, "郑伟");
    EXPECT_EQ(only_game(read_bytes("(;CA[GBK]PB[José 张三])")).black, "José 张三");
    EXPECT_EQ(only_game(read_bytes(in_utf16(u"(;CA[GBK]PB[张😀])", false))).black, "张😀");
    EXPECT_EQ(only_game(read_bytes("(;CA[windows-1251]PB[\xC8\xE2\xE0\xED])")).black, "Иван");
    EXPECT_EQ(only_game(read_bytes("(;CA[Shift_JIS]PB[\x95\\\\]])")).black, "表]");
    EXPECT_EQ(only_game(read_bytes("(;CA[gb2312]PB[\x81]])")).black, "乚");

    const record::Reading guessed = read_bytes("(;CA[UTF-8]\r\nPB[\xCB\xEE\xF1\xE5\xE2\xE0]PW[\xC7\xE8\xEC\xE8\xED])");
    EXPECT_EQ(guessed.games.at(0).record.black, "Лосева");
    EXPECT_THAT(guessed.warnings, is_one_note(2, "is read as WINDOWS-1251; --encoding gives another"));
    EXPECT_EQ(read_bytes("(;CA[UTF-8]PB[\xCC\xEC\xD4\xAA]PW[\xD6\xB1\xC7\xF0])").games.at(0).record.black, "天元");
    for (const std::string charset : {"", "CA[ISO-8859-1]"}) {
        const record::Record game =
            read_bytes("(;" + charset + "PB[\xB2\xDC\xB6\xAC]RE[\xB0\xD7\xCA\xA4])").games.at(0).record;
        EXPECT_EQ(game.black, "曹冬");
        EXPECT_EQ(game.result.value().winner, Color::white);
    }
    EXPECT_EQ(read_bytes("\uFEFF(;PB[周岚\xE5])").games.at(0).record.black, "周岚?");
    EXPECT_THAT(read_bytes("(;PB[\xFF])", {.encoding = "UTF-8"}).warnings, is_one_note(0, "become question marks"));
    EXPECT_THAT(read_bytes("h8", {.encoding = "Klingon"}).errors, is_one_note(0, "no known encoding"));
}

TEST(Files, ALibraryKeepsTheEncodingOfItsTextsWhileTheyFit) {
    const record::ReadGame game = read_bytes("(;B[hh]C[黑棋必胜])").games.at(0);
    const record::Written in_gbk = files::write_game(game, Format::lib, "GBK");
    EXPECT_THAT(in_gbk.text, testing::HasSubstr("\xBA\xDA\xC6\xE5"));
    EXPECT_THAT(in_gbk.warnings, testing::IsEmpty());
    EXPECT_EQ(read_bytes(in_gbk.text, {.encoding = "GBK"}).games.at(0).tree, game.tree);

    const record::Written unfit = files::write_game(game, Format::lib, "windows-1251");
    EXPECT_THAT(unfit.warnings, testing::ElementsAre(testing::HasSubstr("in UTF-8")));
    EXPECT_EQ(read_bytes(unfit.text).games.at(0).tree, game.tree);
}

TEST(Files, ALibraryMadeFromAFileInUtf16CanBeRead) {
    for (const auto* text : {u"(;B[hh]C[好棋])", u"\uFEFF(;B[hh]C[好棋])"}) {
        const record::Reading source = read_bytes(in_utf16(text, false));
        const record::Written library = files::write_game(source.games.at(0), Format::lib, source.encoding);
        EXPECT_THAT(library.text, testing::HasSubstr("好棋"));
        EXPECT_EQ(read_bytes(library.text).games.at(0).tree, source.games.at(0).tree);
    }
}

TEST(Files, RenjuNetsDatabaseJoinsItsLists) {
    const record::Reading reading = read_bytes(R"(<?xml version="1.0"?><!-- terms --><database version="1.0">
<cities><city id="4" name="Tartu"/></cities><rules><rule id="1" name="RIF" category="1"/><rule id="9" category="2"/></rules>
<players><player id="1" name="Ilse" surname="K&#228;rner"/><player id="2" name="Oren" surname="Paz"/></players>
<tournaments><tournament id="7" name="Spring &amp; Cup" city="4" start="2025-04-05"/></tournaments><games>
<game id="1" tournament="7" round="2" rule="1" black="2" white="1" bresult="0.5" swap="R"><move>h8 h9
 h7</move><info>late</info></game>
<game id="2" rule="9" bresult="0"><move>a1</move></game>
<game id="3"><move>h8 what</move></game></games></database>)");
    EXPECT_EQ(moves_in(reading), "h8 h9 h7 / a1");
    const record::Record& game = reading.games.at(0).record;
    EXPECT_EQ(
        std::tie(game.black, game.white, game.event, game.round, game.place, game.comment),
        std::make_tuple("Oren Paz", "Ilse Kärner", "Spring & Cup", "2", "Tartu", "Rule: RIF\nSwap: R\nInfo: late"));
    EXPECT_EQ(game.rules.rule, Rule::renju);
    EXPECT_EQ(game.result.value().winner, std::nullopt);
    EXPECT_EQ(reading.games.at(1).record.rules.rule, Rule::standard);
    EXPECT_EQ(reading.games.at(1).record.result.value().winner, Color::white);
    EXPECT_THAT(reading.errors, is_one_note(8, "\"what\" is not a move"));
    EXPECT_THAT(read_bytes("<database>\n<games><game>").errors, is_one_note(2, "cut short"));
}

TEST(Files, GzipIsUnpacked) {
    const std::string packed(
        "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\xCB\xB0\x50\xC8\xB4\xE4\x02\x00\xE6\xE4\x51\xCD\x06\x00\x00\x00", 26);
    EXPECT_EQ(moves_in(read_bytes(packed + packed)), "h8 i9 / h8 i9");
    EXPECT_THAT(read_bytes(packed.substr(0, packed.size() - 3)).errors, is_one_note(0, "cut short"));
}

TEST(Files, ATextIsNotTakenForAFormatWithoutASignature) {
    EXPECT_EQ(moves_in(read_bytes("\th8 i9,j10")), "h8 i9 j10");
    EXPECT_EQ(moves_in(read_bytes("\tpaqorQsAt")), "h8 h9 i8 g8 j8 g10 k8 f11 l8");
}

TEST(Files, AMoveListIsNotTakenForAnotherFormatByOneLine) {
    EXPECT_EQ(moves_in(read_bytes("h8 i9 j10 # score=[1,0]")), "h8 i9 j10");
    EXPECT_EQ(moves_in(read_bytes("[Event \"Club\"]\nh8 i9\ng7 g8")), "h8 i9 / g7 g8");
    EXPECT_EQ(moves_in(read_bytes("12 10\nh8 i9")), "h8 i9");
    EXPECT_TRUE(read_bytes("1. h8 h9 2. h10 black resigns\n1. a1").games.at(0).rule_is_assumed);
}

TEST(Files, WhatStaysUnreadGetsOneMessageWithNoBinaryBytes) {
    const record::Reading picture = read_bytes("\x89PNG\r\n\x1A\nh8 \x01\xF3\n\x99\x02");
    EXPECT_THAT(picture.errors, is_one_note(0, "it is in no format that is known here"));
    EXPECT_THAT(picture.warnings, testing::IsEmpty());
    EXPECT_THAT(read_bytes("(;SZ[99])(;SZ[98])").errors,
                is_one_note(1, "99x99, but must be from 5x5 to 26x26; nor can the rest"));
}

TEST(Files, EachFormatSaysWhatItDrops) {
    const record::ReadGame game =
        read_bytes("(;PB[Ann]EV[Cup]RE[W+R];B[hh]C[x](;W[aa]LB[bb:A])(;W[cc]TR[aa]))").games.at(0);
    const auto warnings = [&game](Format format) { return files::write_game(game, format, "UTF-8").warnings; };
    EXPECT_THAT(warnings(Format::sgf), testing::IsEmpty());
    EXPECT_THAT(warnings(Format::json),
                testing::ElementsAre("JSON has no place for the event and its place",
                                     "JSON has no place for variations, comments, marks, labels"));
    EXPECT_THAT(warnings(Format::psq), testing::Contains("PSQ has no place for the result, the event and its place"));
    EXPECT_THAT(warnings(Format::moves),
                testing::Contains(testing::StartsWith("a move list has no place for the names")));

    EXPECT_THAT(files::write_game(read_bytes("(;B[hh]BL[59];W[aa])").games.at(0), Format::json, "UTF-8").warnings,
                testing::ElementsAre(testing::HasSubstr("the time left")));

    const auto as_moves = [](const char* sgf) {
        return files::write_game(read_bytes(sgf).games.at(0), Format::moves, "UTF-8");
    };
    EXPECT_THAT(as_moves("(;AB[aa];W[bb])").warnings,
                testing::ElementsAre(testing::HasSubstr("become the first moves")));
    EXPECT_THAT(as_moves("(;AB[aa]AW[bb]PL[W])").error.value(), testing::HasSubstr("(1 black stones, 1 white)"));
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
    EXPECT_THAT(read_bytes(std::string(files::max_file_bytes + 1, ' ')).errors, is_one_note(0, "limit of 256 MiB"));
    EXPECT_THAT(read_bytes("{\"a\":" + repeated("[", files::max_json_depth)).errors, is_one_note(1, "limit of 32"));
    EXPECT_THAT(read_bytes(std::string("PK\3\4\0\0h8", 8)).errors, is_one_note(0, "not text"));
    EXPECT_THAT(read_bytes("\xFF\xFEh").errors, is_one_note(0, "UTF-16 is damaged"));
    EXPECT_THAT(read_bytes("").errors, is_one_note(1, "no game"));
    EXPECT_THAT(files::read_file(GOMOKU_SOURCE_DIR "/no such file").errors, is_one_note(0, "No such file"));
    EXPECT_THAT(files::read_file(GOMOKU_SOURCE_DIR).errors, is_one_note(0, "Is a directory"));
}

TEST(Files, TheFuzzersCorpusStillRunsClean) {
    for (const files::FormatReader& format : files::format_readers()) {
        int inputs = 0;
        const auto folder = std::filesystem::path(GOMOKU_SOURCE_DIR "/tests/fuzz/records") / format.name;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            std::ostringstream bytes;
            bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
            EXPECT_NO_THROW(run_record_reader(format.name, bytes.str())) << file.path();
            ++inputs;
        }
        EXPECT_GT(inputs, 0);
    }
}

}  // namespace
}  // namespace gomoku::test
