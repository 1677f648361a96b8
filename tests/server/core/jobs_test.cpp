// What a request that waits for a job meets: other requests, time, failure.

#include <gmock/gmock.h>

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class SlowJobs : public testing::Test {
protected:
    SlowJobs() { world.are_queries_slow = true; }

    static constexpr const char* hello = R"({"type":"hello","protocol":1,"name":"Cy","id":1})";

    FakeWorld world;
    Table table = world.table();
    Peer& cy = world.connect();
};

TEST_F(SlowJobs, HoldUpNoMoveButOnlyTheirOwnConnection) {
    cy.send(hello);
    cy.send(R"({"type":"create","id":2})");
    table.play("h8 i9");
    EXPECT_EQ(cy.take_types(), "");
    world.host.run_query();
    world.run_commits();
    EXPECT_EQ(cy.take_types(), "welcome ok room ok");
}

TEST_F(SlowJobs, ThatFailAreRefusalsAfterWhichTheConnectionGoesOn) {
    cy.send(hello);
    cy.send(hello);
    world.host.report_job(0);
    EXPECT_EQ(cy.last("error")["code"], "unavailable");
    world.host.run_query();
    world.run_commits();
    EXPECT_EQ(cy.take_types(), "error welcome ok");
}

TEST_F(SlowJobs, AreFollowedByEveryCheckAgain) {
    cy.send(hello);
    world.console().send(R"({"type":"ban_address","address":"home"})");
    world.host.work_on_job(1);
    world.host.report_job(1);
    world.host.run_query();
    world.run_commits();
    EXPECT_EQ(cy.last("error")["code"], "banned");
}

TEST_F(SlowJobs, OfAConnectionThatHasGoneStoreNobody) {
    cy.send(hello);
    cy.disconnect();
    world.host.run_query();
    world.run_commits();
    EXPECT_EQ(world.count_rows("players"), 2);
}

TEST(OldGames, AreDeletedEvenWhileAFullDiskHaltsPlay) {
    FakeWorld world({.limits = {.game_life = 1h}});
    const Table table = world.table();
    table.a.ask("resign");
    world.disk = FakeWorld::Disk::full;
    table.a.send(R"({"type":"create"})");
    ASSERT_TRUE(world.host.hub().is_halted());
    world.advance(2h);
    EXPECT_EQ(world.count_rows("games"), 0);
}

TEST(JobsAtOnce, CannotOverdrawAQuotaTogether) {
    FakeWorld world({.limits = {.new_players_per_hour = 2}});
    world.are_queries_slow = true;
    for (int count = 0; count < 5; ++count) world.connect().send(R"({"type":"hello","protocol":1,"name":"N"})");
    world.are_queries_slow = false;
    world.run_commits();
    EXPECT_EQ(world.count_rows("players"), 2);
}

}  // namespace
}  // namespace gomoku::test
