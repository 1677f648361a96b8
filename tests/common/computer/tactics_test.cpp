#include <gmock/gmock.h>

#include "common/computer/computer.hpp"
#include "common/computer/forced_win.hpp"
#include "tests/support/drawn.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

using testing::AnyOf;
using testing::Each;
using testing::Ne;

/// The drawing is the bottom left corner of a 15x15 board. Passes make up for the colour that has fewer stones.
Game drawn_game(Rules rules, Color to_move, std::vector<std::string> rows) {
    rows.insert(rows.begin(), rules.size - rows.size(), "");
    for (std::string& row : rows) row.resize(rules.size, '.');
    const Board board = drawn(rows);
    std::vector<Move> moves;
    for (const Point point : Board(rules.size).empty_points()) {
        if (!board.at(point)) continue;
        if (color_of_move(moves.size()) != board.at(point)) moves.emplace_back();
        moves.emplace_back(point);
    }
    if (color_of_move(moves.size()) != to_move) moves.emplace_back();
    return Game::restore(rules, {}, moves, std::nullopt).value();
}

Point move_of(const Game& game, int level, std::uint64_t seed, int polls) {
    return std::get<action::Move>(computer::take_turn(game, level, seed, [&] { return polls-- <= 0; })).at;
}

/// What the levels from `lowest` up play, with a little time and with none.
std::vector<Point> replies(const Game& game, int lowest = 2) {
    std::vector<Point> all;
    for (int level = lowest; level <= computer::max_level; ++level) {
        for (const int polls : {0, 4}) all.push_back(move_of(game, level, all.size(), polls));
    }
    return all;
}

/// The level plays the side to move, and the best level defends.
bool wins_within(Game game, int level, int moves) {
    const Color attacker = game.to_move();
    for (int ply = 0; ply < 2 * moves - 1 && !game.result(); ++ply) {
        const bool attacks = game.to_move() == attacker;
        game.play(action::Move{move_of(game, attacks ? level : computer::max_level, 1, attacks ? 100 : 4)});
    }
    return game.result() && game.result()->winner == attacker;
}

constexpr std::array every_rule{Rule::freestyle, Rule::standard, Rule::renju, Rule::caro};

TEST(ComputerTactics, TakesAFiveBeforeItBlocksOne) {
    const std::vector<std::string> rows{
        "XOOOO..",
        ".......",
        "XX.XX..",
    };
    for (const Rule rule : every_rule) {
        EXPECT_THAT(replies(drawn_game({.rule = rule}, Color::black, rows), 1), Each(at("c1")));
        EXPECT_THAT(replies(drawn_game({.rule = rule}, Color::white, rows), 1), Each(at("f3")));
    }
}

TEST(ComputerTactics, BlocksAFiveBeforeItMakesAnOpenFour) {
    const std::vector<std::string> rows{
        "..XXX..",
        ".......",
        "OO.OO..",
    };
    for (const Rule rule : every_rule) {
        EXPECT_THAT(replies(drawn_game({.rule = rule}, Color::black, rows)), Each(at("c1")));
    }
}

TEST(ComputerTactics, StopsAnOpenThree) {
    const Game game = drawn_game({}, Color::white, {"...XXX...", ".........", "...OO...."});
    EXPECT_THAT(replies(game), Each(AnyOf(at("c3"), at("g3"))));
}

TEST(ComputerTactics, CountsAnOverlineOnlyWhereItWins) {
    const std::vector<std::string> rows{
        "OO.OO..",
        ".......",
        "XXX.XX.",
    };
    EXPECT_THAT(replies(drawn_game({}, Color::black, rows)), Each(at("d1")));
    for (const Rule rule : {Rule::standard, Rule::renju, Rule::caro}) {
        EXPECT_THAT(replies(drawn_game({.rule = rule}, Color::black, rows)), Each(at("c3")));
    }
    EXPECT_THAT(replies(drawn_game({.rule = Rule::renju}, Color::white, {"XX.XX..", "", "OOO.OO."})), Each(at("d1")));
}

TEST(ComputerTactics, KnowsThatAShutInFiveDoesNotWinAtCaro) {
    const std::vector<std::string> rows{
        "OO.OO..",
        ".......",
        "OXX.XXO",
    };
    EXPECT_THAT(replies(drawn_game({.rule = Rule::caro}, Color::black, rows)), Each(at("c3")));
    EXPECT_THAT(replies(drawn_game({.rule = Rule::standard}, Color::black, rows)), Each(at("d1")));
}

TEST(ComputerTactics, KnowsThatTheEdgeShutsNothingIn) {
    EXPECT_THAT(replies(drawn_game({.rule = Rule::caro}, Color::black, {"OO.OO", "", "XX.XXO"})), Each(at("c1")));
}

TEST(ComputerTactics, StopsTwoFivesWithOneStoneAtCaro) {
    // White threatens c1 and h1. A stone on c1 takes the one and shuts the other in; one on h1 does not.
    const Game game = drawn_game({.rule = Rule::caro}, Color::black, {"...OOOO.X"});
    EXPECT_THAT(replies(game), Each(at("c1")));
}

TEST(ComputerTactics, NeverFoulsEvenWhereTheRulesWouldLetIt) {
    const std::vector<std::string> double_three{
        ".....X..",  //
        ".....X..",  //
        "...XX...",  //
        "........",  //
        "........",
    };
    const std::vector<std::string> only_block_is_an_overline{
        "...O..",  //
        "...O..",  //
        "...O..",  //
        "...O..",  //
        "XXX.XX",
    };
    for (const Fouls fouls : {Fouls::refuse, Fouls::lose}) {
        const Rules rules{.rule = Rule::renju, .fouls = fouls};
        EXPECT_THAT(replies(drawn_game(rules, Color::black, double_three), 1), Each(Ne(at("f3"))));
        EXPECT_THAT(replies(drawn_game(rules, Color::black, only_block_is_an_overline), 1), Each(Ne(at("d1"))));
        EXPECT_THAT(replies(drawn_game(rules, Color::black, {"..X.X.X.X.."}), 1), Each(Ne(at("f1"))));
    }
}

TEST(ComputerTactics, AsWhiteMakesAFourThatBlackMayNotBlock) {
    const Game game = drawn_game({.rule = Rule::renju}, Color::white,
                                 {
                                     "...X..",
                                     "...O..",
                                     "...O..",
                                     "...O..",
                                     "......",
                                     "XXX.XX",
                                 });
    for (const int level : {3, 4, 5}) EXPECT_EQ(move_of(game, level, 1, 100), at("d2"));
}

TEST(ComputerTactics, WinsByAChainOfFours) {
    // Black must keep making fours, for white has an open three: e1 first, and at last h4 with two at once.
    const std::vector<std::string> rows{
        "..........OOO..",  //
        "...............",  //
        "...............",  //
        ".......O.......",  //
        ".......X.......",  //
        ".......X.......",  //
        ".......X.......",  //
        "...............",  //
        "...O.XX........",  //
        "....X..........",  //
        "....X..........",  //
        "XXX............",
    };
    for (const Rule rule : {Rule::freestyle, Rule::standard}) {
        for (const int level : {4, 5})
            EXPECT_TRUE(wins_within(drawn_game({.rule = rule}, Color::black, rows), level, 4));
    }
}

TEST(ComputerTactics, FindsAWinByThreesWhereFoursAloneFail) {
    // For one: the three f4, and then two at once with f5.
    const std::vector<std::string> rows{
        ".....X.....",  //
        ".......XX..",  //
        "...XX......",  //
        "...........",  //
        "...........",  //
        "O....O....O",
    };
    for (const Rule rule : {Rule::freestyle, Rule::standard}) {
        const Game game = drawn_game({.rule = rule}, Color::black, rows);
        computer::Position position(game);
        computer::Budget budget(20'000, [] { return false; });
        EXPECT_FALSE(computer::ForcedWinSearch(position, budget, computer::Threat::four).find(10'000));
        const auto win = computer::ForcedWinSearch(position, budget, computer::Threat::open_three).find(10'000);
        EXPECT_EQ(win.value().threats, 2);
        EXPECT_TRUE(wins_within(game, 5, 4));
    }
}

TEST(ComputerTactics, AtLevelOneSometimesOverlooksAFour) {
    const Game game = drawn_game({}, Color::white, {"...OO..", "", "", "XXXX..."});
    int blocks = 0;
    for (int seed = 0; seed < 40; ++seed) blocks += move_of(game, 1, seed, 4) == at("e1") ? 1 : 0;
    EXPECT_THAT(blocks, testing::AllOf(testing::Ge(15), testing::Le(35)));
}

TEST(ComputerTactics, TakesTheLastPoint) {
    const Game game = drawn_game({.size = 5}, Color::black, {"XXOOX", "OOXXO", "XXOOX", "OOXXO", "XXOO."});
    EXPECT_THAT(replies(game, 1), Each(at("e1")));
}

TEST(ComputerTactics, PassesWhenOnlyFoulsAreLeft) {
    std::vector<std::string> rows(15);
    for (int y = 0; y < 14; ++y) rows[y] = y % 2 == 0 ? "XXOOXXOOXXOOXXO" : "OOXXOOXXOOXXOOX";
    rows.back() = "XXX.XXOOXXOOXXO";
    for (const Fouls fouls : {Fouls::refuse, Fouls::lose}) {
        const Game game = drawn_game({.rule = Rule::renju, .fouls = fouls}, Color::black, rows);
        for (int level = computer::min_level; level <= computer::max_level; ++level) {
            EXPECT_EQ(computer::take_turn(game, level, 1, [] { return false; }), Deed(action::Pass{}));
        }
    }
}

}  // namespace
}  // namespace gomoku::test
