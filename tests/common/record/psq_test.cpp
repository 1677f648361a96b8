#include "common/record/psq.hpp"

#include "tests/support/points.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using record::read_psq;

std::string psq_with(const std::string& rest) {
    return "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,2,250\n" + rest;
}

TEST(Psq, RowsCountFromTheTopAndTheFooterHasNoMove) {
    const record::Record game = only_game(read_psq(psq_with("one.zip\ntwo.zip\n-1\n2,Standard1\n")));
    EXPECT_EQ(game.moves, moves("h8 a14"));
    EXPECT_EQ(game.move_times, (std::vector<Duration>{0ms, 250ms}));
    EXPECT_EQ(game.black, "one.zip");
    EXPECT_EQ(game.white, "two.zip");
    EXPECT_EQ(game.rules.rule, Rule::standard);
    EXPECT_EQ(game.result, std::nullopt);
}

TEST(Psq, AnyPartOfTheFooterMayBeMissing) {
    for (const char* footer : {"", "0", "a\nb", "a\nb\n0\n", "123\n456\n-1\n1,Caro", "\n\n-1\n1,Caro", "1,Caro"}) {
        SCOPED_TRACE(footer);
        EXPECT_EQ(only_game(read_psq(psq_with(footer))).moves, moves("h8 a14"));
    }
    EXPECT_EQ(only_game(read_psq("PISKVORKY 20X20, 0:0, 0\r\n\r\n 20 , 1 \r\n")).moves, moves("t20"));
}

TEST(Psq, TheHeaderSaysWhichPlayerBegan) {
    EXPECT_EQ(only_game(read_psq("Piskvorky 15x15, 7:7, 1\n8,8,0\nfirst\nsecond\n0")).black, "second");
}

TEST(Psq, TheLeagueNamesTheRule) {
    const auto rule_of = [](const std::string& league) {
        return only_game(read_psq(psq_with("a\nb\n-1\n1," + league))).rules.rule;
    };
    EXPECT_EQ(rule_of("Freestyle15_2"), Rule::freestyle);
    EXPECT_EQ(rule_of("Fastgame"), Rule::freestyle);
    EXPECT_EQ(rule_of("RENJU"), Rule::renju);
    EXPECT_EQ(rule_of("Caro"), Rule::caro);
    EXPECT_THAT(read_psq(psq_with("a\nb\n-1\n1,Final")).warnings, is_one_note(7, "names no known rule"));
}

TEST(Psq, ALastMoveOnATakenPointIsLeftOutAndNamed) {
    const record::Reading reading = read_psq(psq_with("8,8,9\na\nb\n-1\n"));
    EXPECT_EQ(moves_in(reading), "h8 a14");
    EXPECT_EQ(reading.games.at(0).record.move_times.size(), 2U);
    EXPECT_THAT(reading.warnings, is_one_note(4, "move 3 (h8) is illegal: the point is taken"));
    EXPECT_EQ(reading.games.at(0).illegal.value().line, 4);
}

TEST(Psq, ADamagedMoveIsNeverTakenForTheFooter) {
    for (const char* rest : {"8,x,0\n9,9,0\n", "8,", "8;9;0\n9,9,0\n", "8,9,x\na\nb\n-1\n1,Caro", "16,1,0", "0,0,0",
                             "x\n1,1,0\n2,2,0\n3,3,0\n4,4,0\n", "8,8,0\n9,9,0", "4294967304,8,0"}) {
        SCOPED_TRACE(rest);
        EXPECT_THAT(read_psq(psq_with(rest)).errors, is_one_note(4, ""));
    }
    EXPECT_THAT(read_psq(psq_with("10 10 0\nBo\n")).warnings, is_one_note(4, "a damaged move"));
}

TEST(Psq, TheBoardMustBeOneThatCanBePlayedOn) {
    EXPECT_THAT(read_psq("Piskvorky 20x15, 0:0, 0\n1,1,0").errors, is_one_note(1, "20x15, but must be square"));
    EXPECT_THAT(read_psq("Piskvorky 40x40, 0:0, 0\n1,1,0").errors, is_one_note(1, "from 5x5 to 26x26"));
}

TEST(Psq, JoinedFilesAreReadOneByOne) {
    const record::Reading reading = read_psq(psq_with("a\nb\n0\n") + psq_with("99,1,0\n0\n") + psq_with("3,3,0"));
    EXPECT_EQ(moves_in(reading), "h8 a14 / h8 a14 c13");
    EXPECT_THAT(reading.errors, is_one_note(10, "move 3 (99,1)"));
}

TEST(Psq, AFoulAtTheEndLoses) {
    const record::Record game{.rules = {.rule = Rule::renju}, .moves = moves(black_foul)};
    EXPECT_EQ(only_game(read_psq(write_psq(game).text)).result, (Result{Color::white, Reason::forbidden}));
}

TEST(Psq, IsWrittenAsPiskvorkReadsIt) {
    const record::Written written = record::write_psq({.rules = {.rule = Rule::caro, .size = 20},
                                                       .black = "Ann",
                                                       .white = "1,2,3",
                                                       .moves = moves("a1 t19"),
                                                       .move_times = {5ms, 6s}});
    EXPECT_EQ(written.text, "Piskvorky 20x20, 0:0, 0\n1,20,5\n20,2,6000\nhomo-Ann\nhomo-1,2,3\n-1\n0,Caro\n");
    EXPECT_THAT(written.warnings, testing::IsEmpty());
}

TEST(Psq, NoNameCanBeTakenForAProgram) {
    EXPECT_THAT(record::write_psq({.black = "cmd.exe"}).text, testing::HasSubstr("\nhomo-cmd.exe\nhomo-2\n"));
    const record::Written written = record::write_psq({.black = repeated("x", 250) + "cmd.exe"});
    EXPECT_THAT(written.text, testing::HasSubstr("\nhomo-" + repeated("x", 200) + '\n'));
    EXPECT_THAT(written.warnings, testing::ElementsAre(testing::HasSubstr("cut to 200 bytes")));

    const record::Record game = only_game(read_psq(psq_with("HOMO-homo-Ann\nhomo-2\n0")));
    EXPECT_EQ(std::tie(game.black, game.white), std::make_tuple("homo-Ann", ""));
    EXPECT_EQ(only_game(read_psq(psq_with("\"1,2,3\"\nBo\n-1"))).black, "1,2,3") << "as the first release wrote it";
}

TEST(Psq, FifteenIsALossOnTimeOfTheSideToMove) {
    const record::Record game = only_game(read_psq(psq_with("a\nb\n15\n")));
    EXPECT_EQ(game.result, (Result{Color::white, Reason::time}));
    const record::Written written = write_psq(game);
    EXPECT_THAT(written.text, testing::HasSubstr("\n15\n"));
    EXPECT_THAT(written.warnings, testing::IsEmpty());
}

TEST(Psq, SaysWhatItCannotHold) {
    EXPECT_EQ(record::write_psq({.moves = moves("h8 pass")}).error, "move 2 is a pass, which PSQ cannot hold");
    const record::Record resigned{.began = WallTime(), .result = Result{Color::black, Reason::resign}};
    EXPECT_THAT(write_psq(resigned).warnings, testing::ElementsAre("PSQ has no place for the date, the result"));
}

}  // namespace
}  // namespace gomoku::test
