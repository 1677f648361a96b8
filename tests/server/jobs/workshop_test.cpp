#include "server/jobs/workshop.hpp"

#include <future>

#include <gtest/gtest.h>

#include "server/store/sql_store.hpp"
#include "server/store/sqlite/database.hpp"

namespace gomoku::server {
namespace {

TEST(Workshop, AJobThatThrowsGivesNoResultAndTheNextOneRuns) {
    Database database(":memory:", Database::Access::create);
    SqlStore store(database);
    std::promise<std::any> failed;
    std::promise<std::any> next;
    Workshop workshop({store, store, store}, nullptr, Limits{}, nullptr);
    workshop.start({Lane::browsing, [](Workbench&) { return std::optional<int>().value(); }},
                   [&](std::any result) { failed.set_value(std::move(result)); });
    workshop.start({Lane::browsing, [](Workbench&) { return 7; }},
                   [&](std::any result) { next.set_value(std::move(result)); });
    EXPECT_FALSE(failed.get_future().get().has_value());
    EXPECT_EQ(std::any_cast<int>(next.get_future().get()), 7);
}

}  // namespace
}  // namespace gomoku::server
