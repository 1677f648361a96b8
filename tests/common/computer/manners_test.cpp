#include <gtest/gtest.h>

#include "common/computer/computer.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// Both seats use all their thinking time, and each move takes `delay` more to arrive. Gives each move's thinking time.
std::vector<Duration> fill_the_board(std::optional<TimeControl> clock, Duration delay) {
    Match match({.clock = clock});
    Instant now;
    match.start(now);
    std::array<std::vector<Point>, 2> points_by_colour;  // In pairs along each row, so that nobody makes five.
    for (const Point point : match.game().board().empty_points()) {
        points_by_colour.at((point.x / 2 + point.y) % 2).push_back(point);
    }
    std::vector<Duration> times;
    while (const auto turn = match.turn()) {
        times.push_back(computer::thinking_time(match, now));
        now += times.back() + delay;
        if (match.expire(now)) break;
        const std::size_t move = match.game().moves().size();
        match.apply(turn->seat, action::Move{points_by_colour.at(move % 2).at(move / 2)}, now);
    }
    EXPECT_EQ(match.game().result().value().reason, Reason::board_full);
    return times;
}

TEST(ComputerManners, ThinksForASecondWhereTimeIsPlenty) {
    EXPECT_EQ(fill_the_board(std::nullopt, 0ms), std::vector<Duration>(225, 1s));
    EXPECT_EQ(fill_the_board(TimeControl{.initial = 1h}, 0ms), std::vector<Duration>(225, 1s));
}

TEST(ComputerManners, LastsAWholeGameOnOneSecond) {
    EXPECT_GT(fill_the_board(TimeControl{.initial = 1s}, 5ms).front(), 0ms);
}

TEST(ComputerManners, SpendsNoIncrementBeforeItHasIt) {
    EXPECT_LT(fill_the_board(TimeControl{.initial = 1s, .increment = 1min}, 400ms).front(), 500ms);
}

TEST(ComputerManners, KeepsWellWithinTheCapOnATurn) {
    EXPECT_EQ(fill_the_board(TimeControl{.initial = 1h, .per_turn = 1s}, 400ms), std::vector<Duration>(225, 500ms));
}

TEST(ComputerManners, CountsWhatTheTurnHasTakenAlready) {
    Match match({.clock = TimeControl{.initial = 1h, .per_turn = 1s}});
    const Instant start;
    match.start(start);
    match.apply(Seat::first, action::Move{{7, 7}}, start);
    EXPECT_EQ(computer::thinking_time(match, start + 900ms), 50ms);
    EXPECT_EQ(computer::thinking_time(match, start + 2s), 0ms);
}

TEST(ComputerManners, AcceptsAnyOfferButADraw) {
    for (const OfferKind kind : {OfferKind::undo, OfferKind::rematch, OfferKind::pause}) {
        EXPECT_TRUE(computer::accepts(kind));
    }
    EXPECT_FALSE(computer::accepts(OfferKind::draw));
}

}  // namespace
}  // namespace gomoku::test
