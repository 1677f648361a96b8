#include "common/analysis/exercise.hpp"
#include "common/analysis/mining.hpp"
#include "common/computer/computer.hpp"
#include "tests/support/referee.hpp"

namespace gomoku::test {
namespace {

using analysis::Exercise;
using analysis::Grade;

const analysis::Effort modest{.nodes = 60'000};

/// Black wins by the four at k8, which also makes an open three. The fours at a4 and a5 do no harm.
constexpr const char* four_three = "freestyle 15 900 fours h8,g8,i8,o1,j8,o3,k9,o5,k10,m1,a1,m3,a2,m15,a3,o15 k8,l8,k7";

Exercise exercise_of(const char* text) {
    const analysis::Puzzle puzzle = analysis::parse_puzzle(text).value();
    return Exercise::to_win(puzzle.game, puzzle.solution.line);
}

TEST(Puzzle, SurvivesAsTextAndIsKnownByItsStones) {
    const analysis::Puzzle puzzle = analysis::parse_puzzle(four_three).value();
    EXPECT_EQ(to_text(puzzle), four_three);
    EXPECT_EQ(id_of(puzzle), "6478bda312") << "ids are stored, and are in links";
    EXPECT_EQ(id_of(*analysis::parse_puzzle("renju 15 1 fours h8,i9,j8,pass a1")),
              id_of(*analysis::parse_puzzle("renju 15 2 threats j8,i9,h8,pass a2")));
    for (const char* text :
         {"", "renju 15 1 fours h8", "renju 19 1 fours h8 i9", "go 15 1 fours h8 i9", "renju 15 1 fours h8 h8",
          "renju 15 1 fours h8 pass", "renju 15 1 fours h8,z9 i9", "renju 15 x fours h8 i9"})
        EXPECT_EQ(analysis::parse_puzzle(text), std::nullopt) << text;
}

TEST(Exercise, TakesAnyMoveThatKeepsTheWin) {
    Exercise exercise = exercise_of(four_three);
    for (const auto& [move, reply] : {std::pair("a4", "a5"), std::pair("k8", "l8")}) {
        const analysis::Marking marking = exercise.try_move(at(move), modest);
        EXPECT_EQ(marking.grade, Grade::right) << move;
        EXPECT_EQ(marking.reply, at(reply));
    }
    EXPECT_EQ(exercise.try_move(at("k11"), modest).grade, Grade::solved);
    EXPECT_TRUE(exercise.solution().empty());
}

TEST(Exercise, TakesAWrongMoveBackAndShowsItsAnswer) {
    Exercise exercise = exercise_of("standard 15 500 fours h8,h9,i8,i9,j8,j9 k8");
    const Game before = exercise.game();
    const analysis::Marking marking = exercise.try_move(at("a1"), modest);
    EXPECT_EQ(marking.grade, Grade::wrong);
    EXPECT_TRUE(marking.reply == at("g9") || marking.reply == at("k9"));
    EXPECT_EQ(exercise.game(), before);
}

TEST(Exercise, OfATeacherTakesJustHerAnswers) {
    Exercise exercise = Exercise::to_answer(Game({}), points("h8 i9"));
    EXPECT_EQ(exercise.try_move(at("g7"), modest).grade, Grade::wrong);
    EXPECT_EQ(exercise.try_move(at("i9"), modest).grade, Grade::solved);
}

TEST(Mining, FindsAProvedPuzzleOfTheWantedDifficultyInAWonGame) {
    Game game({.rule = Rule::standard});
    while (!game.result())
        game.play(computer::take_turn(game, game.to_move() == Color::black ? 4 : 2, 3, analysis::never));
    const auto hard = analysis::mine_puzzle(game, {.nodes = 150'000});
    const auto easy = analysis::mine_puzzle(game, {.nodes = 150'000}, 800);
    ASSERT_TRUE(hard && easy);
    EXPECT_TRUE(Referee(hard->game).confirms(hard->solution));
    EXPECT_LE(easy->rating, 800);
    EXPECT_GT(hard->solution.line.size(), easy->solution.line.size());
    EXPECT_EQ(analysis::mine_puzzle(Game({}), modest), std::nullopt);
}

}  // namespace
}  // namespace gomoku::test
