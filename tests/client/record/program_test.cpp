#include <filesystem>
#include <fstream>

#include <sys/wait.h>

#include "tests/support/points.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;

/// Runs the real gomoku-record in a folder of its own.
class RecordProgram : public testing::Test {
protected:
    struct Finished {
        int exit_code = 0;
        std::string output;
        std::string errors;
    };

    void SetUp() override { ASSERT_NE(mkdtemp(folder_.data()), nullptr); }
    void TearDown() override { std::filesystem::remove_all(folder_); }

    void save(const std::string& name, const std::string& text) const { std::ofstream(folder_ + '/' + name) << text; }

    Finished run(const std::string& arguments) const {
        const std::string command = "cd '" + folder_ + "' && '" GOMOKU_RECORD_PROGRAM "' >out 2>err " + arguments;
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), load("out"), load("err")};
    }

private:
    std::string load(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream(folder_ + '/' + name).rdbuf();
        return text.str();
    }

    std::string folder_ = testing::TempDir() + "gomoku-record-XXXXXX";
};

TEST_F(RecordProgram, ConvertPrintsTheResultAndNothingElse) {
    save("wrongly named.psq", "(;B[hh];W[ig])\n(;B[aa](;W[bb])(;W[cc]))");
    const Finished finished = run("convert 'wrongly named.psq' --to moves");
    EXPECT_EQ(finished.exit_code, 0);
    EXPECT_EQ(finished.output, "h8 i9\na15 b14\n");
    EXPECT_EQ(finished.errors, "wrongly named.psq:2: warning: a move list has no place for variations\n");
}

TEST_F(RecordProgram, ConvertTakesStandardInputARuleAndASize) {
    save("game", "A1B2");
    const Finished finished = run("convert --rule=caro - --to psq --size 9 <game");
    EXPECT_EQ(finished.output, "Piskvorky 9x9, 0:0, 0\n1,9,0\n2,8,0\nhomo-1\nhomo-2\n-1\n0,Caro\n");
    EXPECT_EQ(finished.errors, "");
    EXPECT_THAT(run("convert - --to sgf <game").errors, HasSubstr("<stdin>:1: warning: no rule is named"));
}

TEST_F(RecordProgram, OneBadGameFailsTheRunButNotTheOthers) {
    save("games", "a1 a2\nb1 what\nc1 c2\n");
    const Finished finished = run("convert games --to moves");
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_EQ(finished.output, "a1 a2\nc1 c2\n");
    EXPECT_EQ(finished.errors, "games:2: error: \"what\" is not a move\n");
}

TEST_F(RecordProgram, PsqTakesOneGameWithNoPass) {
    save("games", "(;RU[0];B[aa])\n(;RU[4];B[aa];W[ac];B[ca];W[cc];B[ea];W[ec]\n;B[])");
    const Finished both = run("convert games --to psq");
    EXPECT_EQ(std::tie(both.exit_code, both.output), std::make_tuple(1, ""));
    EXPECT_THAT(both.errors, HasSubstr("--game N"));
    EXPECT_EQ(run("convert games --to psq --game 1").exit_code, 0);
    EXPECT_EQ(run("convert games --to psq --game 3").exit_code, 1);
    const Finished passed = run("convert games --to psq --game 2");
    EXPECT_EQ(std::tie(passed.exit_code, passed.output), std::make_tuple(1, ""));
    EXPECT_EQ(passed.errors, "games:3: error: move 7 is a pass, which PSQ cannot hold\n");
}

TEST_F(RecordProgram, CheckJudgesEveryFileAndNamesTheIllegalMove) {
    save("won", black_five);
    save("foul", black_foul);
    EXPECT_EQ(run("check won foul").exit_code, 0);
    const Finished finished = run("check foul won --rule renju");
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_EQ(finished.output,
              "foul:1: move 9 (h8) is illegal: it is forbidden to black (double three)\n"
              "won:1: legal: renju, 15x15, 9 moves, black wins with five in a row\n");
    for (const char* list : {"h8 i9 h8", "h8 i9 h8 j9", "h8 i9 p16", "h8 i9 pass"}) {
        save("bad", list);
        const Finished bad = run("check bad");
        EXPECT_EQ(bad.exit_code, 1);
        EXPECT_THAT(bad.errors, HasSubstr(": move 3 (")) << list;
    }
    EXPECT_EQ(run("check missing won").exit_code, 1);
    save("lost.psq", run("convert foul --to psq --rule renju").output);
    EXPECT_EQ(run("check lost.psq").output,
              "lost.psq:1: legal: renju, 15x15, 9 moves, white wins by a forbidden move: move 9 (h8)\n");
}

TEST_F(RecordProgram, ShowDrawsTheBoard) {
    save("game", "(;SZ[5]PB[Ann\x1B]PW[Bo]RE[B+R];B[cc];W[ae];B[ea])");
    EXPECT_EQ(run("show game").output,
              "Black (X): Ann\n"
              "White (O): Bo\n"
              "freestyle (assumed), 5x5, 3 moves, black wins by resignation\n"
              " 5 . . . .(X)\n"
              " 4 . . . . .\n"
              " 3 . . X . .\n"
              " 2 . . . . .\n"
              " 1 O . . . .\n"
              "   a b c d e\n");
}

TEST_F(RecordProgram, APuzzleIsShownJudgedAndKeptInSgfAlone) {
    save("puzzle", "(;SZ[5]EV[Lesson]AW[aa:da]AB[ee]PL[W](;W[ea]C[Right])(;W[cc]))");
    EXPECT_THAT(run("show puzzle").output, testing::StartsWith("Event: Lesson\nNodes: 2, lines: 2, comments: 1\n"));
    EXPECT_EQ(run("check puzzle").output,
              "puzzle:1: legal: freestyle (assumed), 5x5, a position of 5 stones, white to move, 1 move, "
              "white wins with five in a row\n");
    EXPECT_THAT(run("convert puzzle --to sgf").output, HasSubstr("PL[W]\n(;W[ea]C[Right])\n(;W[cc]))"));
    const Finished as_moves = run("convert puzzle --to moves");
    EXPECT_EQ(std::tie(as_moves.exit_code, as_moves.output), std::make_tuple(1, ""));
}

TEST_F(RecordProgram, TakesAnEncodingAndWritesALibrary) {
    save("game", "(;PB[\x90X];B[hh]C[\x90X](;W[aa])(;W[bb]))");
    EXPECT_THAT(run("show game --encoding shift_jis").output, HasSubstr("Black (X): 森\n"));
    save("game.lib", run("convert game --to lib --encoding Shift_JIS").output);
    EXPECT_THAT(run("convert game.lib --to sgf --encoding Shift_JIS").output,
                HasSubstr(";B[hh]C[森]\n(;W[aa])\n(;W[bb])"));
}

TEST_F(RecordProgram, WrongArgumentsGetTheirCause) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "a command is needed"},
        {"draw x", "\"draw\""},
        {"check", "a file is needed"},
        {"convert x", "needs --to"},
        {"convert x --to", "needs a value"},
        {"convert x --to pdf", "moves, sgf, psq, json"},
        {"show x --encoding Klingon", "--encoding must be"},
        {"show x y", "several files"},
        {"show x --size 27", "from 5 to 26"},
        {"convert x -to sgf", "\"-t\" is not an option"},
        {"show x --help=me", "\"--help=me\" is not an option"},
        {"show x --colour", "\"--colour\" is not an option"},
    };
    for (const auto& [arguments, cause] : mistakes) {
        const Finished finished = run(arguments);
        EXPECT_EQ(std::tie(finished.exit_code, finished.output), std::make_tuple(2, ""));
        EXPECT_THAT(finished.errors, HasSubstr(cause));
    }
    EXPECT_THAT(run("convert --help").output, HasSubstr("Usage:"));
}

TEST_F(RecordProgram, OutputThatIsLostIsAnError) {
    save("game", "h8");
    EXPECT_EQ(run("convert game --to moves >/dev/full").exit_code, 1);
}

}  // namespace
}  // namespace gomoku::test
