#include "server/app/running_clock.hpp"

#include <gtest/gtest.h>

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;

TEST(RunningClock, LeavesOutGapsAndReportsThemOnceTheyAddUp) {
    RunningClock clock({}, {});
    const auto read_at = [&](Duration time) { return clock.read(Instant(time), WallTime(time)); };
    EXPECT_EQ(read_at(400ms), Instant(400ms));
    EXPECT_EQ(read_at(1400ms), Instant(400ms));
    EXPECT_FALSE(clock.take_freeze());
    EXPECT_EQ(read_at(71'400ms), Instant(400ms));
    EXPECT_EQ(read_at(71'600ms), Instant(600ms));
    EXPECT_EQ(clock.take_freeze(), 71s);
    EXPECT_FALSE(clock.take_freeze());
    EXPECT_EQ(clock.steady_time_of(Instant(1s)), Instant(72s));
}

TEST(RunningClock, TakesAJumpOfTheDateForSleepAndIsNeverMovedByIt) {
    RunningClock clock({}, WallTime(2h));
    EXPECT_EQ(clock.read(Instant(100ms), WallTime(1h)), Instant(100ms));
    EXPECT_FALSE(clock.take_freeze());
    EXPECT_EQ(clock.read(Instant(200ms), WallTime(9h)), Instant(200ms));
    EXPECT_EQ(clock.take_freeze(), 8h - 100ms);
}

}  // namespace
}  // namespace gomoku::server
