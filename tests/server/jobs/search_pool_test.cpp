#include "server/jobs/search_pool.hpp"

#include <latch>

#include <gmock/gmock.h>

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;

TEST(SearchPool, AnswersEverySearchTheMostUrgentFirst) {
    std::latch is_busy(1);
    std::latch all_added(1);
    std::latch all_answered(4);
    std::vector<std::string> order;
    SearchPool pool(1, [&](const Search& search, const Deed& deed) {
        EXPECT_EQ(search.game.check(deed), std::nullopt);
        order.push_back(search.room);
        if (order.size() == 1) is_busy.count_down();
        all_added.wait();
        all_answered.count_down();
    });
    const auto add = [&](const char* room, Duration time) { pool.add({.room = room, .game = Game({}), .time = time}); };

    add("first", 0s);
    is_busy.wait();
    add("late", 2h);
    add("urgent", 0s);
    add("soon", 1h);
    all_added.count_down();
    all_answered.wait();
    EXPECT_THAT(order, testing::ElementsAre("first", "urgent", "soon", "late"));
}

}  // namespace
}  // namespace gomoku::server
