#include "common/computer/position.hpp"

#include <gtest/gtest.h>

#include "common/computer/random.hpp"
#include "common/five.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

using computer::Position;

/// Crowds a corner with stones, mostly of one colour, whatever lines they make.
Game crowded_corner(Rule rule, computer::Random& random) {
    const Color commoner = random.below(2) == 0 ? Color::black : Color::white;
    const int percent_taken = 35 + random.below(40);
    std::vector<Move> moves;
    for (const Point point : Board(9).empty_points()) {
        if (random.below(100) >= percent_taken) continue;
        const Color color = random.below(4) == 0 ? other(commoner) : commoner;
        if (color_of_move(moves.size()) != color) moves.emplace_back();
        moves.emplace_back(point);
    }
    return Game::restore({.rule = rule}, {}, moves, std::nullopt).value();
}

TEST(ComputerPosition, AgreesWithTheRulesOnFivesAndFouls) {
    computer::Random random(1);
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju, Rule::caro}) {
        for (int round = 0; round < 25; ++round) {
            const Game game = crowded_corner(rule, random);
            const Position position(game);
            Board board = game.board();
            for (const Point point : board.empty_points()) {
                const computer::Cell cell = Position::cell_of(point);
                ASSERT_EQ(position.is_foul(cell, Color::black), rule == Rule::renju && foul_at(board, point)) << point;
                for (const Color color : {Color::black, Color::white}) {
                    board.place(point, color);
                    const bool wins = !winning_line(board, point, rule).empty();
                    board.remove(point);
                    ASSERT_EQ(position.prospect(cell, color).threat == computer::Threat::five, wins) << point;
                }
            }
        }
    }
}

TEST(ComputerPosition, IsAsBeforeOnceTrialsAreOver) {
    computer::Random random(2);
    const Game game = crowded_corner(Rule::caro, random);
    const Position fresh(game);
    Position used(game);
    const std::vector<Point> empty = game.board().empty_points();
    for (std::size_t index = 1; index < empty.size(); ++index) {
        const computer::Trial first(used, Position::cell_of(empty[index - 1]));
        const computer::Trial second(used, Position::cell_of(empty[index]));
        ASSERT_NE(used.hash(), fresh.hash());
    }
    EXPECT_EQ(used.hash(), fresh.hash());
    for (const Color color : {Color::black, Color::white}) {
        EXPECT_EQ(used.worth(color), fresh.worth(color));
        for (const computer::Cell cell : fresh.cells()) {
            ASSERT_EQ(used.prospect(cell, color).worth, fresh.prospect(cell, color).worth);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
