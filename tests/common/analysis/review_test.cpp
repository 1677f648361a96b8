#include "common/analysis/review.hpp"

#include <gmock/gmock.h>

#include "tests/support/referee.hpp"

namespace gomoku::test {
namespace {

using analysis::Lapse;

Game played(const std::string& stones, const Rules& rules = {}) {
    Game game(rules);
    for (const Point point : points(stones)) game.play(action::Move{point});
    return game;
}

analysis::Review review_of(const Game& game, std::size_t first = 0) {
    analysis::Reviewer reviewer(game, first);
    while (!reviewer.is_done()) reviewer.advance({.nodes = 60'000});
    EXPECT_EQ(reviewer.positions_done(), game.moves().size() - first + 1);
    return reviewer.review();
}

const analysis::Remark& remark_on(int move, const analysis::Review& review) {
    return review.remarks.at(std::ranges::find(review.remarks, move, &analysis::Remark::move) - review.remarks.begin());
}

TEST(Review, FindsTheMoveThatLeftAnOpenThreeAlone) {
    const analysis::Review review = review_of(played("h8 i9 i8 h9 j8 g9 k8 g8 l8"));
    const analysis::Remark& remark = remark_on(5, review);
    EXPECT_EQ(remark.lapse, Lapse::allowed_win);
    EXPECT_THAT(to_string(remark.better), testing::AnyOf("g8", "k8"));
    EXPECT_TRUE(Referee(played("h8 i9 i8 h9 j8 g9")).confirms(remark.allowed.value()));
    EXPECT_EQ(review.turning_point, 5);
    EXPECT_EQ(review.chances.at(6), 1);
    EXPECT_LT(review.chances.at(5), 1);
    EXPECT_EQ(review.chances.at(7), 1) << "an open four cannot be answered";
}

TEST(Review, BlamesNoMoveOfAGameThatIsLostAlready) {
    const std::string moves =
        "h8 f7 g7 f6 f8 i8 g8 h6 e8 d8 g6 g9 g5 g4 h7 f5 f4 i6 i7 j7 h5 d7 e6 e7 c7 d6 d5 d10 d9 k6 h9 l5 m4 j6 l6 j5 "
        "c9 j4 j8 j3";
    analysis::Reviewer reviewer(played(moves), 16);
    while (!reviewer.is_done()) reviewer.advance({});
    const analysis::Review review = reviewer.review();
    ASSERT_EQ(review.turning_point, 2);
    EXPECT_EQ(review.remarks.back().move, 2);
    EXPECT_EQ(review.remarks.back().lapse, Lapse::allowed_win);
}

TEST(Review, NamesAMissedWinWithItsProof) {
    const analysis::Review review = review_of(played("h8 i9 i8 h9 j8 j9 a1"));
    const analysis::Remark& remark = remark_on(6, review);
    EXPECT_TRUE(Referee(played("h8 i9 i8 h9 j8 j9")).confirms(remark.missed.value()));
    EXPECT_EQ(remark.better, remark.missed->line.front());
    EXPECT_EQ(remark.lapse, Lapse::allowed_win) << "it also leaves white's three alone";
    EXPECT_EQ(review.turning_point, 6);
}

TEST(Review, HasNoTurningPointWhereTheSideThatWasAheadResigned) {
    Game game = played("h8 i9 i8 h9 j8 g9 k8");
    EXPECT_EQ(review_of(game).turning_point, 5);
    game.end({Color::white, Reason::resign});
    EXPECT_EQ(review_of(game).turning_point, std::nullopt);
}

TEST(Review, BlamesTheFoulThatLost) {
    const Game game = played("h7 a1 h6 a3 g8 a5 f8 a7 h8", {.rule = Rule::renju, .fouls = Fouls::lose});
    const analysis::Review review = review_of(game, 8);
    EXPECT_EQ(review.chances.back(), 0);
    EXPECT_EQ(review.turning_point, 0);
    EXPECT_NE(remark_on(0, review).better, at("h8"));
}

TEST(Review, LeavesAnOpeningsStonesAloneAndTakesAGameOfNoMoves) {
    EXPECT_THAT(review_of(played("a1 h8 o15", {.opening = Opening::swap2})).remarks, testing::IsEmpty());
    EXPECT_THAT(review_of(played("a1 h8 o15")).remarks, testing::Not(testing::IsEmpty()));
    const analysis::Review empty = review_of(played(""));
    EXPECT_EQ(empty.chances.size(), 1);
    EXPECT_EQ(empty.turning_point, std::nullopt);
}

}  // namespace
}  // namespace gomoku::test
