#include "common/game.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "common/five.hpp"
#include "tests/support/drawn.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

/// Tries every window of five on the whole board, and shares no code with the engine. Gives each winning window.
std::vector<std::vector<Point>> brute_force_fives(const std::map<Point, Color>& stones, Rule rule) {
    std::vector<std::vector<Point>> fives;
    for (const auto& stone : stones) {
        for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
            const auto nth = [&](int n) { return Point{stone.first.x + n * step.x, stone.first.y + n * step.y}; };
            const auto same = [&](int n) { return stones.contains(nth(n)) && stones.at(nth(n)) == stone.second; };
            const bool is_five = same(1) && same(2) && same(3) && same(4);
            const bool is_exact = !same(-1) && !same(5);
            const bool is_shut_in = rule == Rule::caro && stones.contains(nth(-1)) && stones.contains(nth(5));
            if (is_five && (rule == Rule::freestyle || (is_exact && !is_shut_in))) {
                fives.push_back({nth(0), nth(1), nth(2), nth(3), nth(4)});
            }
        }
    }
    return fives;
}

std::vector<Point> shuffled_points(int side, Point corner, std::mt19937& random) {
    std::vector<Point> all;
    all.reserve(static_cast<std::size_t>(side) * side);
    for (int index = 0; index < side * side; ++index) all.push_back({corner.x + index % side, corner.y + index / side});
    std::ranges::shuffle(all, random);
    return all;
}

TEST(Point, IsReadInEitherCaseWithTheLetterI) {
    EXPECT_EQ(parse_point("a1"), (Point{0, 0}));
    EXPECT_EQ(parse_point("H8"), (Point{7, 7}));
    EXPECT_EQ(parse_point("i9"), (Point{8, 8}));
    EXPECT_EQ(to_string(at("Z26")), "z26");
}

TEST(Point, RejectsWhatIsNoPoint) {
    for (const char* text : {"", "h", "8h", "h8x", "h-1", "h0", "h08", " h8", "h 8", "hh8", "é8", "h4294967304"}) {
        EXPECT_EQ(parse_point(text), std::nullopt) << text;
    }
}

TEST(Five, CountsOnEveryLineOfEverySizeWhicheverStoneCameLast) {
    for (int size = min_board_size; size <= max_board_size; ++size) {
        const int far = size - 5;
        const std::vector<std::pair<Point, Point>> lines{
            {{0, 0}, {1, 0}}, {{far, size - 1}, {1, 0}}, {{0, far}, {0, 1}},       {{size - 1, 0}, {0, 1}},
            {{0, 0}, {1, 1}}, {{far, far}, {1, 1}},      {{0, size - 1}, {1, -1}}, {{far, 4}, {1, -1}}};
        for (const auto& [start, step] : lines) {
            Board board(size);
            std::vector<Point> line;
            for (int n = 0; n < 5; ++n) {
                board.place(line.emplace_back(Point{start.x + n * step.x, start.y + n * step.y}), Color::white);
            }
            for (const Point last : line) EXPECT_EQ(winning_line(board, last, Rule::standard), line) << size;
        }
    }
}

TEST(Five, DoesNotWrapAroundTheEdge) {
    const Board board = drawn({".....", "XX...", "..XXX", ".....", "....."});
    EXPECT_THAT(winning_line(board, at("e3"), Rule::freestyle), testing::IsEmpty());
}

TEST(Five, SixWinOnlyInFreestyle) {
    const Board board = drawn({"......", "......", "OOOOOO", "......", "......", "......"});
    EXPECT_EQ(winning_line(board, at("c4"), Rule::freestyle), points("a4 b4 c4 d4 e4 f4"));
    EXPECT_THAT(winning_line(board, at("c4"), Rule::standard), testing::IsEmpty());
}

TEST(Five, SixOneWayDoNotSpoilFiveAnotherWay) {
    const Board board = drawn({"..O...", "..X...", "XXXXXX", "..X...", "..X...", "..X..."});
    EXPECT_EQ(winning_line(board, at("c4"), Rule::standard), points("c1 c2 c3 c4 c5"));
}

TEST(Five, InCaroOnlyTwoEnemyStonesShutItIn) {
    const Board board = drawn({".......", "OXXXXXO", ".......", "XXXXXO.", ".......", ".XXXXXO", "......."});
    EXPECT_THAT(winning_line(board, at("c6"), Rule::caro), testing::IsEmpty());
    EXPECT_EQ(winning_line(board, at("c4"), Rule::caro), points("a4 b4 c4 d4 e4"));
    EXPECT_EQ(winning_line(board, at("c2"), Rule::caro), points("b2 c2 d2 e2 f2"));
}

TEST(Five, InRenjuSixWinForWhiteAlone) {
    const Board board = drawn({"......", "XXXXXX", "......", "OOOOOO", "......", "......"});
    EXPECT_THAT(winning_line(board, at("c5"), Rule::renju), testing::IsEmpty());
    EXPECT_EQ(winning_line(board, at("c3"), Rule::renju), points("a3 b3 c3 d3 e3 f3"));
}

TEST(Game, AFiveWithTheLastFreePointIsAWin) {
    Game game({.size = 5});
    for (const Point point : points("a1 a2 b1 b2 c1 d2 d1 e2 c2 c3 a3 d3 b3 a4 e3 b4 c4 e4 d4 b5 a5 c5 e5 d5 e1")) {
        game.play(action::Move{point});
    }
    EXPECT_EQ(game.result(), (Result{Color::black, Reason::five, points("a1 b1 c1 d1 e1")}));
}

void expect_win(const Result& result, Color color, const std::vector<std::vector<Point>>& fives) {
    EXPECT_EQ(result.winner, color);
    ASSERT_GE(result.line.size(), 5U);
    for (auto first = result.line.begin(); first + 4 != result.line.end(); ++first)
        EXPECT_THAT(fives, testing::Contains(std::vector(first, first + 5)));
}

/// Plays until the game ends or the points run out, with both judges looking at every move. Gives the ending.
std::string play_and_compare(const Rules& rules, const std::vector<Point>& moves) {
    Game game(rules);
    std::map<Point, Color> stones;
    for (const Point point : moves) {
        const Color color = stones.size() % 2 == 0 ? Color::black : Color::white;
        stones[point] = color;
        const Game before = game;
        game.play(action::Move{point});

        Game undone = game;
        undone.take_back();
        EXPECT_EQ(undone, before);

        if (const auto fives = brute_force_fives(stones, rules.rule); !fives.empty()) {
            expect_win(game.result().value(), color, fives);
            return game.result().value().line.size() > 5 ? "long" : "five";
        }
        const bool full = std::ssize(stones) == std::ptrdiff_t{rules.size} * rules.size;
        EXPECT_EQ(game.result(), full ? std::optional(Result{.reason = Reason::board_full}) : std::nullopt);
    }
    return game.result() ? "full" : "open";
}

TEST(Game, AgreesWithABruteForceJudgeOnRandomGames) {
    std::mt19937 random(5);
    std::set<std::string> endings;
    for (int round = 0; round < 660 && !HasFailure(); ++round) {
        const Rules rules{.rule = std::array{Rule::freestyle, Rule::standard, Rule::caro}.at(round % 3),
                          .size = 5 + round / 3 % 22};
        // Play in one corner, where stones are dense enough for long runs.
        const int side = std::min(rules.size, 8);
        const Point corner{random() % 2 == 0 ? 0 : rules.size - side, random() % 2 == 0 ? 0 : rules.size - side};
        endings.insert(play_and_compare(rules, shuffled_points(side, corner, random)));
    }
    EXPECT_THAT(endings, testing::IsSupersetOf({"five", "long", "full"}));
}

TEST(Game, AStoredResultIsNotJudgedAgain) {
    const Result by_an_older_rule{Color::white, Reason::five, {}};
    EXPECT_EQ(Game::restore({}, {}, moves(black_five), by_an_older_rule).value().result(), by_an_older_rule);
    EXPECT_FALSE(Game::restore({}, {}, moves("h8 h8"), std::nullopt));
}

}  // namespace
}  // namespace gomoku::test
