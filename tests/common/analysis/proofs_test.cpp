#include "common/analysis/analysis.hpp"
#include "common/computer/computer.hpp"
#include "common/computer/random.hpp"
#include "common/record/position.hpp"
#include "tests/support/referee.hpp"

namespace gomoku::test {
namespace {

using analysis::Means;

const analysis::Effort quick{.nodes = 30'000};

Game position_of(Rule rule, const std::string& black, const std::string& white, Color side = Color::black) {
    Board board(default_board_size);
    for (const Point point : points(black)) board.place(point, Color::black);
    for (const Point point : points(white)) board.place(point, Color::white);
    return record::game_at({.rule = rule}, board, side);
}

/// Stones at random in a corner of 7x7, with no five. That is the whole board, but in renju.
Game crowded_position(Rule rule, computer::Random& random) {
    constexpr int width = 7;
    Board board(rule == Rule::renju ? default_board_size : width);
    for (int stones = rule == Rule::renju ? 14 : 20; stones > 0;) {
        const Point point{random.below(width), random.below(width)};
        if (board.at(point)) continue;
        board.place(point, color_of_move(stones--));
        if (!winning_line(board, point, rule).empty()) board.remove(point);
    }
    return record::game_at({.rule = rule, .size = board.size()}, board, color_of_move(random.below(2)));
}

class Proofs : public testing::TestWithParam<Rule> {};

TEST_P(Proofs, FindEveryChainThatExhaustiveSearchDoesAndNoOther) {
    computer::Random random(1);
    int long_chains = 0;
    int without_any = 0;
    for (int round = 0; round < (GetParam() == Rule::renju ? 30 : 120); ++round) {
        const Game game = crowded_position(GetParam(), random);
        const auto win = analysis::analyse(game, {quick.nodes, [] { return true; }}).win;
        ASSERT_EQ(win && win->by == Means::fours, Referee(game).has_chain()) << "round " << round;
        if (win) {
            EXPECT_TRUE(Referee(game).confirms(*win)) << "round " << round;
        }
        long_chains += win && win->line.size() > 1 ? 1 : 0;
        without_any += win ? 0 : 1;
    }
    EXPECT_GT(long_chains, 1);
    EXPECT_GT(without_any, 5);
}

/// The first position of a game between two weak levels in which a win needs a three.
std::pair<Game, analysis::Win> find_win_by_threats(Rule rule) {
    const int size = rule == Rule::renju ? default_board_size : 11;
    for (std::uint64_t seed = 1;; ++seed) {
        for (Game game({.rule = rule, .size = size}); !game.result() && game.moves().size() < 20;) {
            game.play(computer::take_turn(game, 2, seed, analysis::never));
            if (game.result() || game.moves().size() < 8) continue;
            const auto win = analysis::analyse(game, {.nodes = 3000}).win;
            if (win && win->by == Means::threats) return {game, *win};
        }
    }
}

TEST_P(Proofs, OfAWinByThreatsHoldAgainstEveryDefence) {
    auto [game, win] = find_win_by_threats(GetParam());
    EXPECT_FALSE(Referee(game).has_chain());
    EXPECT_TRUE(Referee(game).confirms(win));

    game.play(action::Move{win.line.front()});
    const analysis::Analysis for_the_defender = analysis::analyse(game, quick);
    EXPECT_EQ(for_the_defender.chance, 0);
    EXPECT_EQ(for_the_defender.loss.value().line.front(), for_the_defender.best);
    for (const Point defence : game.board().empty_points()) {
        if (game.check(action::Move{defence})) continue;
        Game after = game;
        after.play(action::Move{defence});
        const auto rest = analysis::analyse(after, quick).win;
        ASSERT_TRUE(rest) << "after " << to_string(defence);
        EXPECT_TRUE(Referee(after).confirms(*rest)) << "after " << to_string(defence);
    }
}

INSTANTIATE_TEST_SUITE_P(EachRule, Proofs, testing::Values(Rule::freestyle, Rule::standard, Rule::renju, Rule::caro),
                         [](const auto& each) { return std::string(name_of(each.param)); });

TEST(Analysis, WinsByAFourThatBlackMayNotBlock) {
    const char* black = "h7 h6 g8 f8 m13";
    const char* white = "j10 k11 l12";
    const auto win = analysis::analyse(position_of(Rule::renju, black, white, Color::white), quick).win;
    EXPECT_EQ(win, (analysis::Win{Means::fours, points("i9")}));
    EXPECT_FALSE(analysis::analyse(position_of(Rule::standard, black, white, Color::white), quick).win);
}

TEST(Analysis, ClaimsNothingOfAFourThatMustWaitForABlock) {
    const auto found = analysis::analyse(position_of(Rule::freestyle, "h8 i8 j8 b1", "b2 b3 b4 b5"), quick);
    EXPECT_EQ(found.best, at("b6"));
    EXPECT_FALSE(found.win && found.win->by == Means::fours);
}

TEST(Analysis, GivesThreeMovesAndNoCertaintyInAnOpenPosition) {
    const Game game = position_of(Rule::standard, "h8", "i9");
    const auto found = analysis::analyse(game, quick);
    ASSERT_EQ(found.moves.size(), 3);
    EXPECT_EQ(found.best, found.moves[0].line.front());
    EXPECT_TRUE(std::ranges::is_sorted(found.moves, std::greater(), &analysis::Suggestion::chance));
    EXPECT_TRUE(found.chance > 0.5 && found.chance < 1 && !found.win && !found.loss);
    EXPECT_EQ(found, analysis::analyse(game, quick));
}

/// Dozens of fours that lead nowhere can be played in any order.
TEST(Analysis, EndsWithinItsNodesWhereChainsAreCountless) {
    Board board(max_board_size);
    for (int y = 0; y < max_board_size; y += 5) {
        for (int x = 0; x + 6 < max_board_size; x += 6) {
            board.place({x, y}, Color::white);
            for (const int step : {1, 2, 3}) board.place({x + step, y}, Color::black);
        }
    }
    const Game game = record::game_at({.rule = Rule::standard, .size = max_board_size}, board, Color::black);
    int polls = 0;
    const auto found = analysis::analyse(game, {quick.nodes, [&polls] { return ++polls < 0; }});
    EXPECT_LE(polls, 2 * quick.nodes / 512 + 1);
    EXPECT_EQ(game.check(action::Move{found.best.value()}), std::nullopt);

    polls = 0;
    analysis::analyse(game, {.must_stop = [&polls] { return ++polls >= 3; }});
    EXPECT_EQ(polls, 3);
}

class FixedAdviser final : public analysis::Adviser {
public:
    explicit FixedAdviser(std::optional<Point> move) : move_(move) {}
    std::optional<Point> advise(const Game& /*game*/, Duration /*time*/, const analysis::MustStop& /*stop*/) override {
        return move_;
    }
    std::string name() const override { return "Fixed"; }

private:
    std::optional<Point> move_;
};

TEST(Analysis, TakesAdviceUnlessItFailsOrLoses) {
    const auto with = [](std::optional<Point> advice, const Game& game) {
        FixedAdviser adviser(advice);
        const auto found = analysis::analyse(game, {quick.nodes, analysis::never, &adviser});
        return std::pair(found.best == advice, found.adviser);
    };
    const Game open = position_of(Rule::standard, "h8", "i9");
    EXPECT_EQ(with(at("e5"), open), std::pair(true, std::string("Fixed")));
    EXPECT_EQ(with(std::nullopt, open), std::pair(false, std::string()));
    EXPECT_EQ(with(at("a1"), position_of(Rule::standard, "g7 i9 j7", "g8 h8 i8")), std::pair(false, std::string()));
}

}  // namespace
}  // namespace gomoku::test
