#include "server/jobs/worker_pool.hpp"

#include <latch>

#include <gmock/gmock.h>

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;

TEST(WorkerPool, RunsEveryTaskTheMostUrgentFirst) {
    std::latch is_busy(1);
    std::latch all_added(1);
    std::latch all_done(5);
    std::vector<std::string> order;
    WorkerPool pool;
    const auto add = [&](const char* name, Duration time) {
        const auto task = [&, name](const WorkerPool::MustStop&) {
            order.emplace_back(name);
            if (order.size() == 1) is_busy.count_down();
            all_added.wait();
            all_done.count_down();
        };
        pool.add(task, time);
    };

    add("first", 0s);
    is_busy.wait();
    add("late", 2h);
    add("urgent", 0s);
    add("soon", 1h);
    add("as urgent", 0s);
    all_added.count_down();
    all_done.wait();
    EXPECT_THAT(order, testing::ElementsAre("first", "urgent", "as urgent", "soon", "late"));
}

}  // namespace
}  // namespace gomoku::server
