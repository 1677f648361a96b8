#include "common/record/move_list.hpp"

#include "tests/support/points.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

using record::read_moves;

TEST(MoveList, SpellingChangesNoMove) {
    for (const char* text : {"h8 i9 j10 k11", "H8I9J10K11", "h8,i9, j10 ,k11,", "h8;i9\tj10-k11.",
                             "1. h8 i9 2. j10 k11", "1.h8 2.i9 3.j10 4.k11", "1 h8 2 i9 3 j10 4 k11",
                             "1) H8, 2) I9, 3) J10, 4) K11", "\n\n  h8 i9 j10 k11  \r\n\r\n", "h8，i9、j10\u00A0k11",
                             R"(["h8","i9","j10","k11"])", "# a title\nh8 i9 j10 k11 # a remark",
                             "1. h8 i9\n\n2. j10 k11", "1. h8\n2. i9\n3. j10\n4. k11", "1. h8 i9 2. j10\nk11"}) {
        SCOPED_TRACE(text);
        EXPECT_EQ(only_game(read_moves(text)).moves, moves("h8 i9 j10 k11"));
    }
}

TEST(MoveList, EachLineIsAGameAndMayHaveItsNumber) {
    EXPECT_EQ(moves_in(read_moves("h8 i9\n\nh8 h9\n")), "h8 i9 / h8 h9");
    EXPECT_EQ(moves_in(read_moves("1. h8 i9\n1. h8 h9\n")), "h8 i9 / h8 h9");
    EXPECT_EQ(moves_in(read_moves("1. h8 i9 j9\n2. a1 a2\n3. b1 b2\n")), "h8 i9 j9 / a1 a2 / b1 b2");
    EXPECT_EQ(moves_in(read_moves("1. h8 2. i9 3. j10\na1 a2\n")), "h8 i9 j10 / a1 a2");
    EXPECT_THAT(read_moves("h8\ni9\n").warnings, is_one_note(1, "a game of one move"));
}

TEST(MoveList, ABadGameIsRefusedAloneAndWhole) {
    for (const char* bad : {"h8 ii9", "h8 9 j10", "h8 i0", "h8 i9 h8 j10", "h8 h99", "Game two", "7,7 8,8"}) {
        SCOPED_TRACE(bad);
        const record::Reading reading = read_moves(std::string("a1 a2\n") + bad + "\nb1 b2");
        EXPECT_EQ(moves_in(reading), "a1 a2 / b1 b2");
        EXPECT_THAT(reading.errors, is_one_note(2, ""));
    }
    const record::Reading broken = read_moves("1. h8 i9\n2. j10 what");
    EXPECT_EQ(moves_in(broken), "");
    EXPECT_THAT(broken.errors, is_one_note(2, R"("what" is not a move)"));
}

TEST(MoveList, TheTailOfAWrappedGameIsNoGame) {
    for (const char* wrapped : {"1. h8 h9 2. i8 what 3. g8 j8 4. f11\nl8 0-1", "1. h8 what\n2. i8 g8\n3. l8",
                                "1. h8 h9\n2. i8 what 3.\ng8 j8 4. l8"}) {
        const record::Reading reading = read_moves(wrapped + std::string("\n1. a1 a2"));
        EXPECT_EQ(moves_in(reading), "a1 a2") << wrapped;
        EXPECT_EQ(reading.errors.size(), 1U) << wrapped;
    }
    EXPECT_EQ(moves_in(read_moves("1. h8 what j9\n2. a1 a2")), "a1 a2") << "these numbers count the games";
    EXPECT_THAT(read_moves("h8 h9 i8\nl8").warnings, is_one_note(2, "may be the end of the line above"));
}

TEST(MoveList, ATitleIsPassedOverWithAWarning) {
    const record::Reading reading = read_moves("Group A1, 2026\n\nh8 i9");
    EXPECT_EQ(moves_in(reading), "h8 i9");
    EXPECT_THAT(reading.errors, testing::IsEmpty());
    EXPECT_THAT(reading.warnings, is_one_note(1, "outside any game"));
}

TEST(MoveList, OtherTextGetsOneError) {
    EXPECT_THAT(read_moves("Dear all,\nsee you\nsoon").errors, is_one_note(1, "no SGF, PSQ, JSON or move list"));
    EXPECT_THAT(read_moves(" \n").errors, is_one_note(1, "no game"));
}

TEST(MoveList, AScoreIsLeftOutWithAWarning) {
    const record::Reading reading = read_moves("1. h8 i9 0-1");
    EXPECT_EQ(moves_in(reading), "h8 i9");
    EXPECT_THAT(reading.warnings, is_one_note(1, "score 0-1"));
}

TEST(MoveList, TheBoardGrowsOnlyIfNoSizeIsGiven) {
    const record::Reading grown = read_moves("h8 p16");
    EXPECT_EQ(grown.games.at(0).record.rules.size, 19);
    EXPECT_THAT(grown.warnings, is_one_note(1, "19x19 is assumed"));
    EXPECT_EQ(only_game(read_moves("h8 p16", {.size = 16})).rules.size, 16);
    for (const record::ReadOptions& options :
         {record::ReadOptions{.size = 15}, {.may_enlarge = false}, {.rule = Rule::renju}}) {
        EXPECT_THAT(read_moves("h8 p16", options).errors, is_one_note(1, "move 2 (p16) is illegal: the point is off"));
    }
}

TEST(MoveList, AnUnstatedRuleIsOneThatAllowsTheGame) {
    const auto assumed = [](const char* text) {
        const record::Reading reading = read_moves(text);
        EXPECT_THAT(reading.warnings, is_one_note(1, "is assumed"));
        EXPECT_TRUE(reading.games.at(0).rule_is_assumed);
        return reading.games.at(0).record.rules.rule;
    };
    EXPECT_EQ(assumed("a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1 o15"), Rule::standard);
    EXPECT_EQ(assumed("a1 a3 b1 b3 c1 c3 PASS"), Rule::renju);
    EXPECT_EQ(assumed("b1 a1 c1 g1 d1 a3 e1 a5 f1 o15"), Rule::caro);
}

TEST(MoveList, MovesAfterAFiveAreKeptWithAWarning) {
    const record::Reading reading = read_moves(black_five + std::string(" a9"));
    EXPECT_EQ(reading.games.at(0).record.moves.size(), 10U);
    EXPECT_EQ(reading.games.at(0).record.result, std::nullopt);
    EXPECT_THAT(reading.warnings, is_one_note(1, "move 10 (a9) is illegal: the game is over"));
    EXPECT_TRUE(reading.games.at(0).illegal);
}

TEST(MoveList, HasLimits) {
    EXPECT_EQ(read_moves(repeated("pass ", record::max_moves)).games.size(), 1U);
    EXPECT_THAT(read_moves(repeated("pass ", record::max_moves + 1)).errors, is_one_note(1, "limit of 2000 moves"));
    const record::Reading faulty = read_moves(repeated("h8 x\n", 2 * record::max_notes));
    EXPECT_EQ(faulty.errors.size(), record::max_notes + 1);
    EXPECT_THAT(faulty.errors.back().text, testing::HasSubstr("the rest is not read"));
    const record::Reading odd = read_moves(repeated("h8 a1 h8\n", record::max_notes + 9));
    EXPECT_EQ(odd.games.size(), record::max_notes + 9);
    EXPECT_EQ(odd.warnings.size(), record::max_notes + 1);
}

}  // namespace
}  // namespace gomoku::test
