#include "common/renju.hpp"

#include <gmock/gmock.h>

#include "common/game.hpp"
#include "proto/vocabulary.hpp"
#include "tests/support/drawn.hpp"
#include "tests/support/points.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::test {
namespace {

/// What black's stone at the question mark would be. The rows are padded to a square.
std::optional<Foul> foul_in(std::vector<std::string> rows) {
    const std::size_t size = std::max(rows.size(), rows.front().size());
    rows.resize(size, std::string(size, '.'));
    const auto row =
        std::ranges::find_if(rows, [](const std::string& each) { return each.find('?') != std::string::npos; });
    return foul_at(drawn(rows), {static_cast<int>(row->find('?')), static_cast<int>(rows.end() - row - 1)});
}

Game played(const std::string& list, Fouls fouls = Fouls::refuse) {
    Game game({.rule = Rule::renju, .fouls = fouls});
    for (const Move& move : moves(list)) game.play(move ? Deed(action::Move{*move}) : action::Pass{});
    return game;
}

TEST(Renju, TwoFoursCanShareALine) {
    for (const char* row : {".X.X?X.X...", ".XX.?X.XX..", ".XXX.?.XXX."})
        EXPECT_EQ(foul_in({row}), Foul::double_four) << row;
    EXPECT_EQ(foul_in({"..XX?X....."}), std::nullopt) << "a straight four is one";
    EXPECT_EQ(foul_in({"XX.X?X.X..."}), std::nullopt) << "a gap that gives six makes no four";
}

TEST(Renju, SixAreAFoulUnlessTheStoneAlsoMakesFive) {
    EXPECT_EQ(foul_in({"XX?XXX"}), Foul::overline);
    EXPECT_EQ(foul_in({"XX?XXX", "..X...", "..X...", "..X...", "..X..."}), std::nullopt);
}

TEST(Renju, AThreeNeedsRoomForAStraightFour) {
    EXPECT_EQ(foul_in({".......", "...X...", "...X...", ".XX?...", "......."}), Foul::double_three);
    EXPECT_EQ(foul_in({".......", "...X...", "...X...", ".XX?.O.", "......."}), std::nullopt);
}

TEST(Renju, AThreeThatNeedsAForbiddenPointIsNone) {
    std::vector<std::string> rows{"........", ".....X..", "....XX..", "....XX..", "O.XX?...", ".....X..", ".....X.."};
    EXPECT_EQ(foul_in(rows), std::nullopt);
    rows.at(6) = "........";
    rows.at(1) = "........";
    rows.at(5) = ".....O..";
    EXPECT_EQ(foul_in(rows), Foul::double_three);
}

TEST(Renju, AgreesWithOtherEnginesOnHardPositions) {
    std::istringstream lines(read_project_file("tests/common/renju-sample.jsonl"));
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const Json position = Json::parse(line);
        const Game game = Game::restore({.rule = Rule::renju}, {}, moves(position["moves"]), std::nullopt).value();
        Json found = Json::object();
        for (const auto& [point, foul] : forbidden_points(game.board())) found[to_string(point)] = name_of(foul);
        EXPECT_EQ(found, position["forbidden"]) << line;
    }
    EXPECT_EQ(count, 60);
}

TEST(Renju, AFoulIsRefusedOrLoses) {
    const std::string before = "h8 a1 i8 a3 j9 a5 j10 a7";
    const action::Move foul{at("j8")};
    EXPECT_EQ(played(before).check(foul), Refusal::forbidden);
    EXPECT_THAT(played(before).task().forbidden, testing::ElementsAre(testing::Pair(foul.at, Foul::double_three)));

    Game game = played(before, Fouls::lose);
    EXPECT_THAT(game.task().forbidden, testing::IsEmpty());
    game.play(foul);
    EXPECT_EQ(game.result(), (Result{Color::white, Reason::forbidden}));
}

TEST(Renju, WhiteHasNoFouls) {
    EXPECT_EQ(played("a1 h8 a3 i8 a5 j9 a7 j10 a9").check(action::Move{at("j8")}), std::nullopt);
}

TEST(Renju, PassesBeginAfterSixMovesAndTwoInARowDraw) {
    EXPECT_EQ(played("h8 h9 a1 a15 o1").check(action::Pass{}), Refusal::wrong_action);
    Game game = played("h8 h9 a1 a15 o1 o15 pass c3 pass pass");
    EXPECT_EQ(game.result(), (Result{.reason = Reason::passes}));
    game.take_back();
    EXPECT_EQ(game, played("h8 h9 a1 a15 o1 o15 pass c3 pass"));
}

}  // namespace
}  // namespace gomoku::test
