#include <set>

#include <gmock/gmock.h>

#include "common/computer/computer.hpp"
#include "common/names.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

/// `polls` bounds the thinking, in place of a clock.
Deed deed_of(const Game& game, int level, std::uint64_t seed, int polls) {
    return computer::take_turn(game, level, seed, [&] { return polls-- <= 0; });
}

void take_legal_turn(Game& game, int level, std::uint64_t seed, int polls) {
    const Deed deed = deed_of(game, level, seed, polls);
    ASSERT_EQ(game.check(deed), std::nullopt) << "level " << level << " after " << game.moves().size() << " moves";
    game.play(deed);
}

void play_whole_game(const Rules& rules, int seed) {
    SCOPED_TRACE(testing::Message() << name_of(rules.rule) << ' ' << name_of(rules.opening) << ' ' << rules.size);
    Game game(rules);
    while (!game.result()) {
        const int level = 1 + (game.to_act() == Color::black ? seed : seed / 2) % computer::max_level;
        ASSERT_NO_FATAL_FAILURE(take_legal_turn(game, level, seed, seed % 2));
    }
    EXPECT_THAT(game.result()->reason, testing::AnyOf(Reason::five, Reason::board_full, Reason::passes));
}

Game opened(const Rules& rules, const std::string& stones) {
    Game game(rules);
    for (const Point point : points(stones)) game.play(action::Move{point});
    return game;
}

TEST(ComputerGames, AreLegalUnderEveryRuleAndOpening) {
    int seed = 0;
    for (const auto& rule : names<Rule>) {
        for (const auto& opening : names<Opening>) {
            const Rules rules{.rule = rule.value, .opening = opening.value, .fouls = Fouls::lose};
            if (is_playable(rules)) play_whole_game(rules, ++seed);
        }
    }
}

TEST(ComputerGames, AreLegalOnSmallAndLargeBoards) {
    int seed = 0;
    for (const int size : {5, 6, 11, 26}) {
        for (const Opening opening : {Opening::free, Opening::long_pro, Opening::swap2}) {
            const Rules rules{.rule = seed % 2 == 0 ? Rule::standard : Rule::caro, .size = size, .opening = opening};
            if (is_playable(rules)) play_whole_game(rules, ++seed);
        }
    }
}

TEST(ComputerGames, DependOnTheSeedAndOnNothingElse) {
    const Game game = opened({}, "h8");
    for (int level = computer::min_level; level <= computer::max_level; ++level) {
        std::set<Point> answers;
        for (int seed = 0; seed < 6; ++seed) answers.insert(std::get<action::Move>(deed_of(game, level, seed, 2)).at);
        EXPECT_GT(answers.size(), 1) << level;
        EXPECT_EQ(deed_of(game, level, 7, 8), deed_of(game, level, 7, 8));
    }
}

TEST(ComputerGames, StopAtTheFirstPollThatSaysSo) {
    int polls = 0;
    computer::take_turn(opened({}, "h8 i9"), computer::max_level, 1, [&] { return ++polls >= 3; });
    EXPECT_EQ(polls, 3);
}

TEST(ComputerOpenings, TakeTheColourThatIsAhead) {
    const Rules rules{.opening = Opening::swap2};
    for (int level = computer::min_level; level <= computer::max_level; ++level) {
        for (const int polls : {0, 20}) {
            EXPECT_EQ(deed_of(opened(rules, "h8 a1 i9"), level, 1, polls), Deed(action::Choose{Option::black}));
            EXPECT_EQ(deed_of(opened(rules, "a1 h8 o14"), level, 1, polls), Deed(action::Choose{Option::white}));
        }
    }
}

TEST(ComputerOpenings, LayStonesThatLeaveEitherColourWorthTaking) {
    std::set<Option> taken;
    for (int seed = 0; seed < 10; ++seed) {
        Game game({.opening = Opening::swap});
        for (int stone = 0; stone < 3; ++stone) take_legal_turn(game, 2, seed, 20);
        taken.insert(std::get<action::Choose>(deed_of(game, 2, seed, 20)).option.value());
    }
    EXPECT_EQ(taken, (std::set{Option::black, Option::white}));
}

TEST(ComputerOpenings, GoOnAfterTheOpponentLaysTwoMore) {
    Game game = opened({.opening = Opening::swap2}, "h8 i9 j8");
    game.play(action::Choose{Option::place_two});
    while (game.opening().step() != nullptr) ASSERT_NO_FATAL_FAILURE(take_legal_turn(game, 3, 1, 2));
    EXPECT_EQ(game.moves().size(), 5);
}

TEST(ComputerOpenings, ProposeTenFifthsOfWhichNoTwoAreSymmetric) {
    Game game({.rule = Rule::renju, .opening = Opening::taraguchi10});
    for (const Point point : points("h8 h9 h10 h7")) {
        game.play(action::Move{point});
        game.play(action::Choose{game.moves().size() < 4 ? Option::black : Option::propose});
    }
    ASSERT_FALSE(game.task().same.empty());
    for (int level = computer::min_level; level <= computer::max_level; ++level) {
        EXPECT_EQ(game.check(deed_of(game, level, level, level - 1)), std::nullopt);
    }
}

TEST(ComputerOpenings, KeepTheWeakestFifth) {
    Game game = opened({.rule = Rule::renju, .opening = Opening::rif}, "h8 h9 i9");
    game.play(action::Choose{Option::white});
    game.play(action::Move{at("g7")});
    game.play(action::Propose{points("i8 a1")});
    for (const int polls : {0, 20}) EXPECT_EQ(deed_of(game, 5, 1, polls), Deed(action::Move{at("a1")}));
}

}  // namespace
}  // namespace gomoku::test
