#include "common/rating/glicko.hpp"

#include <array>
#include <cmath>

#include <gtest/gtest.h>

namespace gomoku::rating {
namespace {

void expect_near(Rating actual, Rating expected, double points, double volatility) {
    EXPECT_NEAR(actual.value, expected.value, points);
    EXPECT_NEAR(actual.deviation, expected.deviation, points);
    EXPECT_NEAR(actual.volatility, expected.volatility, volatility);
}

TEST(Glicko, GivesTheExampleOfGlickmansPaper) {
    const std::array games{Encounter{{1400, 30}, 1}, Encounter{{1550, 100}, 0}, Encounter{{1700, 300}, 0}};
    const Rating after = after_period({1500, 200, 0.06}, games, 0.5, 1);
    expect_near(after, {1464.06, 151.52, 0.05999}, 0.02, 1e-5);  // As printed, from rounded steps.
    expect_near(after, {1464.0506705, 151.5165241, 0.0599959843}, 1e-6, 1e-9);
}

TEST(Glicko, AgreesWithTheNpmPackageGlicko2Lite) {
    const auto after = [](Rating mine, Encounter game) { return after_period(mine, {&game, 1}, 0.75, 1); };
    expect_near(after({}, {{}, 1}), {1662.310893, 290.318963, 0.05999927}, 1e-5, 1e-8);
    expect_near(after({1500, 500, 0.09}, {{1500, 500}, 1}), {1741.624424, 396.811821, 0.08999830}, 1e-5, 1e-8);
    expect_near(after({1400, 79, 0.06}, {{1550, 110}, 0}), {1389.819424, 78.141448, 0.05999682}, 1e-5, 1e-8);
}

TEST(Glicko, AGameAgreesWithScalachess) {
    struct Case {
        Rating mine;
        Rating opponent;
        std::array<double, 3> after_loss_draw_win{};
        double deviation = 0;
    };
    for (const Case& one : {Case{{}, {}, {1337.79, 1500, 1662.21}, 290.2305},
                            Case{{1400, 79, 0.06}, {1550, 110, 0.065}, {1389.99, 1406.31, 1422.63}, 77.4956},
                            Case{{1550, 110, 0.065}, {1400, 79, 0.06}, {1506.32, 1537.61, 1568.90}, 105.8706}}) {
        for (const int halves : {0, 1, 2}) {
            const Rating after = after_game(one.mine, one.opponent, halves / 2.0);
            EXPECT_NEAR(after.value, one.after_loss_draw_win.at(halves), 0.005);
            EXPECT_NEAR(after.deviation, one.deviation, 0.00005);
        }
    }
    EXPECT_NEAR(after_game({}, {}, 1).volatility, 0.0599993, 1e-7);
    EXPECT_NEAR(after_game({}, {}, 0.5).volatility, 0.0599977, 1e-7);

    const Rating weak{1200, 60, 0.053};
    const Rating strong{1850, 200, 0.062};
    expect_near(after_game(weak, strong, 1), {1216.73, 59.9006, 0.053013}, 0.005, 1e-6);
    expect_near(after_game(strong, weak, 0), {1635.99, 196.9873, 0.062028}, 0.005, 1e-6);
}

TEST(Glicko, IdlingWidensOnlyTheDeviation) {
    using std::chrono::days;
    const Rating settled{1700, 60, 0.06};
    expect_near(after_idling(settled, days(365)), {1700, 110, 0.06}, 0.01, 0);
    expect_near(after_idling(after_idling(settled, days(100)), days(265)), after_idling(settled, days(365)), 1e-9, 0);
    EXPECT_GT(after_idling(settled, std::chrono::hours(1)).deviation, 60);
    EXPECT_EQ(after_idling(settled, days(36500)).deviation, max_deviation);
    EXPECT_EQ(after_idling(settled, days(0)), settled);
    EXPECT_EQ(after_idling(settled, days(-30)), settled);
}

TEST(Glicko, ManyGamesSettleARatingAtTheLeastDeviation) {
    Rating mine;
    EXPECT_TRUE(is_provisional(mine));
    for (int game = 0; game < 200; ++game) mine = after_game(mine, {1500, 45}, game % 2);
    EXPECT_EQ(mine.deviation, min_deviation);
    EXPECT_FALSE(is_provisional(mine));
    EXPECT_TRUE(is_provisional({1500, 110}));
    EXPECT_FALSE(is_provisional({1500, 109.99}));
}

TEST(Glicko, AnyUpsetLeavesARatingThatMakesSense) {
    for (const double gap : {0.0, 400.0, 2000.0, 6000.0, 20000.0, 1e6}) {
        for (const double deviation : {min_deviation, max_deviation}) {
            const Rating low{1500, deviation, max_volatility};
            const Rating high{1500 + gap, deviation, max_volatility};
            const Rating winner = after_game(low, high, 1);
            const Rating loser = after_game(high, low, 0);
            EXPECT_GT(winner.value, low.value) << gap;
            EXPECT_LT(loser.value, high.value) << gap;
            for (const Rating after : {winner, loser}) {
                EXPECT_TRUE(std::isfinite(after.value));
                EXPECT_TRUE(after.deviation >= min_deviation && after.deviation <= max_deviation) << gap;
                EXPECT_TRUE(after.volatility > 0 && after.volatility <= max_volatility) << gap;
            }
        }
    }
}

}  // namespace
}  // namespace gomoku::rating
