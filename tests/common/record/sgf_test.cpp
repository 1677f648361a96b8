#include "common/record/sgf.hpp"

#include "tests/support/points.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using record::read_sgf;

constexpr const char* sgf_five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";

TEST(Sgf, SpellingChangesNoMove) {
    for (const char* text :
         {"(;FF[4]GM[4]SZ[15];B[hh];W[ab])", "(;GM[5];B[hh];W[ab])", "(;GM[1]SZ[15:15]B[hh]W[ab])", "(B[hh]W[ab])",
          "\n( ;\n;B [hh] ;;\nW\n[ ab ] ; )\n", "(;gm[4]sz[15];b[HH];w[AB])", "(;SiZe[15];Black[hh];White[ab])",
          "(;SZ[15]SZ[15]PB[ ]LB[aa:x]LB[bb:y];B[hh](;W[ab]))", R"((;C[a \] ;B[aa\] ) \\];B[hh];W[ab]))"}) {
        SCOPED_TRACE(text);
        EXPECT_EQ(only_game(read_sgf(text)).moves, moves("h8 a14"));
    }
}

TEST(Sgf, ABadTreeIsRefusedAloneWithItsCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {";SZ[9];B[jj]", "move 1 (jj) is illegal: the point is off the 9x9 board"},
        {";B[h8]", "not a point"},
        {";SZ[9]AB[jj]", "not a point such as hh on the 9x9 board"},
        {";B[hh]2W[ii]", "a property such as"},
        {";SZ[15:19]", "square"},
        {";SZ[27]", "from 5x5 to 26x26"},
        {";GM[2]", "another game"},
        {";C[a [b] c];B[hh]", "a property such as"},
        {";XO[pro];B[aa]", "move 1 (a15) is illegal: the opening does not allow it"},
        {";XO[swap];B[aa];W[bb];B[cc];W[dd]", "turn 4 of the opening is missing"},
        {";XO[swap]XD[7];B[aa];W[bb];B[cc]", "turn 4 of the opening is illegal"},
        {";PB[" + repeated("x", record::max_name_bytes + 1) + "]", "limit of 1000 bytes"},
    };
    for (const auto& [tree, cause] : faults) {
        const record::Reading reading = read_sgf("(;B[aa])\n(" + tree + ")\n(;B[bb])");
        EXPECT_EQ(moves_in(reading), "a15 / b14") << tree;
        EXPECT_THAT(reading.errors, is_one_note(2, cause));
    }
}

TEST(Sgf, AFileThatIsCutShortIsRefused) {
    EXPECT_THAT(read_sgf("\n(;B[hh]\n;W[ii]").errors, is_one_note(2, "no closing \")\""));
    EXPECT_THAT(read_sgf("(;B[hh]\n;W[i\\").errors, is_one_note(2, "no closing \"]\""));
    EXPECT_THAT(read_sgf("(;B[hh])\n;W[ii])").warnings, is_one_note(2, "outside any game"));
}

TEST(Sgf, SetupStonesThatCouldBePlayedInTurnAreTheFirstMoves) {
    EXPECT_EQ(only_game(read_sgf("(;AW[cc]\nAB[aa:ab];W[hh])")).moves, moves("a15 c13 a14 h8"));
    EXPECT_EQ(only_game(read_sgf("(;AB[bb][aa]AW[cc]PL[W])")).moves, moves("b14 c13 a15"));
}

TEST(Sgf, TtIsAPassOnlyWhereItIsNoPoint) {
    EXPECT_EQ(moves_in(read_sgf("(;B[tt];W[])")), "pass pass");
    EXPECT_EQ(moves_in(read_sgf("(;SZ[19];B[tt])")), "pass");
    EXPECT_EQ(moves_in(read_sgf("(;SZ[20];B[tt];W[])")), "t1 pass");
}

TEST(Sgf, TheFilesSizeHoldsAndTheGivenRule) {
    EXPECT_EQ(only_game(read_sgf("(;B[aa])", {.size = 9})).moves, moves("a9"));
    const record::Reading sized = read_sgf("(;SZ[19];B[aa])", {.size = 9});
    EXPECT_EQ(moves_in(sized), "a19");
    EXPECT_THAT(sized.warnings, is_one_note(1, "the given size is ignored"));
    const record::Reading ruled = read_sgf("(;RU[caro])", {.rule = Rule::renju});
    EXPECT_EQ(ruled.games.at(0).record.rules.rule, Rule::renju);
    EXPECT_THAT(ruled.warnings, is_one_note(1, "says caro, but is read as renju"));
}

TEST(Sgf, RenjuNeedsItsBoard) {
    const record::Reading reading = read_sgf("(;SZ[19]RU[Renju];B[aa])");
    EXPECT_TRUE(reading.games.at(0).rule_is_assumed);
    EXPECT_THAT(reading.warnings, is_one_note(1, "renju is not played on 19x19"));
    EXPECT_THAT(read_sgf("(;SZ[19])", {.rule = Rule::renju}).errors, is_one_note(1, "renju is not played on 19x19"));
}

TEST(Sgf, TheRuleIsFreeText) {
    const std::vector<std::pair<std::string, Rule>> words{
        {"0", Rule::freestyle},
        {"1", Rule::standard},
        {"4", Rule::renju},
        {"9", Rule::caro},
        {"RIF", Rule::renju},
        {"Standard Renju", Rule::renju},
        {"有禁手", Rule::renju},
        {"Free-style", Rule::freestyle},
        {"Gomoku (standard)", Rule::standard},
    };
    for (const auto& [word, rule] : words) EXPECT_EQ(only_game(read_sgf("(;RU[" + word + "])")).rules.rule, rule);
    for (const std::string word : {"Japanese", "8", "terrific"}) {
        EXPECT_THAT(read_sgf("(;RU[" + word + "])").warnings, is_one_note(1, "names no known rule"));
    }
}

TEST(Sgf, TheResultIsTheFilesAndTheBoardGivesItsReason) {
    const auto result_of = [](const std::string& text) { return only_game(read_sgf(text)).result; };
    EXPECT_EQ(result_of(std::string("(;RE[B+1]") + sgf_five),
              (Result{Color::black, Reason::five, points("a15 b15 c15 d15 e15")}));
    EXPECT_EQ(result_of("(;RE[W+Resign])"), (Result{Color::white, Reason::resign}));
    EXPECT_EQ(result_of("(;RE[B+T])"), (Result{Color::black, Reason::time}));
    EXPECT_EQ(result_of("(;RE[Draw])"), (Result{std::nullopt, Reason::agreement}));
    EXPECT_EQ(result_of("(;RE[?])"), std::nullopt);
    EXPECT_THAT(read_sgf("(;RE[B+1])").warnings, is_one_note(1, "does not say how it was won"));
    EXPECT_THAT(read_sgf("(;RE[1:0])").warnings, is_one_note(1, "not understood"));
    EXPECT_THAT(read_sgf(std::string("(;RE[W+R]") + sgf_five).warnings, is_one_note(1, "but the board says"));
}

TEST(Sgf, ResultsAreReadInOtherProgramsWords) {
    const Result draw{std::nullopt, Reason::agreement};
    const std::vector<std::pair<std::string, Result>> spellings{
        {"B+Draw", draw},
        {"w+draw", draw},
        {"和棋", draw},
        {"1/2-1/2", draw},
        {"B+Void", {std::nullopt, Reason::aborted}},
        {"W", {Color::white, Reason::resign}},
        {"Black", {Color::black, Reason::resign}},
        {"W+Withdrawal", {Color::white, Reason::resign}},
        {"White wins on time", {Color::white, Reason::time}},
        {"White won by resignation", {Color::white, Reason::resign}},
        {"黑胜", {Color::black, Reason::resign}},
        {"白中盤勝", {Color::white, Reason::resign}},
        {"黒勝ち", {Color::black, Reason::resign}},
        {"黑超时负", {Color::white, Reason::time}},
        {"白方认输，黑胜", {Color::black, Reason::resign}},
    };
    for (const auto& [words, result] : spellings)
        EXPECT_EQ(read_sgf("(;RE[" + words + "])").games.at(0).record.result, result) << words;
    for (const std::string words : {"Black wins, white declined a draw", "Black resigns. Winner White"})
        EXPECT_THAT(read_sgf("(;RE[" + words + "])").warnings, is_one_note(1, "not understood"));
}

TEST(Sgf, AFoulIsLegalOnlyAsTheLossThatTheFileRecords) {
    const std::string foul = ";B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag]\n;B[hh])";
    EXPECT_EQ(only_game(read_sgf("(;RU[4]RE[W+1]" + foul)).result, (Result{Color::white, Reason::forbidden}));
    EXPECT_THAT(read_sgf("(;RU[4]" + foul).warnings, is_one_note(2, "move 9 (h8) is illegal: it is forbidden"));
}

TEST(Sgf, OtherProgramsDatesClocksAndNamesAreRead) {
    const record::Record game = only_game(read_sgf("(;DT[1970.1.3 05:28]TM[90.5]PB[A\\\nnn\nLee]PW[B\\:o])"));
    EXPECT_EQ(game.began, WallTime(48h));
    EXPECT_EQ(game.rules.clock, TimeControl{90'500ms});
    EXPECT_EQ(game.black, "Ann Lee");
    EXPECT_EQ(game.white, "B:o");
    EXPECT_EQ(only_game(read_sgf("(;TM[0])")).rules.clock, std::nullopt);
}

TEST(Sgf, IsWrittenWithStandardPropertiesFirst) {
    const record::Record game{
        .rules = {.rule = Rule::standard, .opening = Opening::swap, .clock = TimeControl{5min, 2'050ms}},
        .black = "a]b\\",
        .began = WallTime(24h + 1ms),
        .opening = {action::Move{at("h8")}, action::Move{at("a1")}, action::Move{at("o15")},
                    action::Choose{Option::black}},
        .moves = moves("h8 a1 o15"),
        .move_times = {1ms, 2ms, 3ms},
        .result = Result{Color::white, Reason::time}};
    EXPECT_EQ(write_sgf(game).text,
              "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Standard]TM[300]OT[2.050 fischer]XI[2.050]XO[swap]XD[black]"
              "PB[a\\]b\\\\]DT[1970-01-02]XB[86400001]RE[W+T]XR[time]\n;B[hh]XT[1];W[ao]XT[2];B[oa]XT[3])\n");
}

TEST(Sgf, HoldsTheTimeOfEveryTurnAndWhatWasLeft) {
    const record::Record game{
        .rules = {.opening = Opening::swap, .clock = TimeControl{1min}},
        .opening = {action::Move{at("h8")}, action::Move{at("a1")}, action::Move{at("o15")},
                    action::Choose{Option::white}},
        .moves = moves("h8 a1 o15 b2"),
        .move_times = {1s, 2s, 3s, 4500ms},
        .result = Result{Color::white, Reason::time},
        .timing = {.decisions = {20s}, .left = {60s, 58s, 55s, 40s, 35500ms}, .left_at_end = {0s, 35500ms}}};
    const std::string text = write_sgf(game).text;
    EXPECT_THAT(text, testing::HasSubstr("XD[white]XC[20000]XL[60000 58000 55000 40000]XE[0 35500]"));
    EXPECT_THAT(text, testing::EndsWith(";B[oa]XT[3000];W[bn]WL[35.500]XT[4500])\n"));
    EXPECT_TRUE(only_game(read_sgf(text)) == game);
}

}  // namespace
}  // namespace gomoku::test
