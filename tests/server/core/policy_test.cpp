// Rooms that are opened for two absent players, under a policy.

#include <gmock/gmock.h>

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

constexpr server::RoomPolicy strict{.frees_seats = false, .rematches = false, .restarts = false, .aborts = false};

class RoomForOthers : public testing::Test {
protected:
    /// Both players have been here, and are gone.
    std::string open(const server::RoomPolicy& policy) {
        ada.disconnect();
        bo.disconnect();
        const server::RoomPlan plan{{}, {stored(ada), stored(bo)}, proto::ColorChoice::black, policy};
        std::string code = world.host.hub().open_room(plan, world.host.now());
        world.run_commits();
        return code;
    }

    server::Player stored(const Peer& peer) {
        const auto id = server::parse_player_id(peer.welcome.at("player").get<std::string>());
        return world.host.store().find_player(id.value()).value().player;
    }

    FakeWorld world;
    Peer& ada = world.player("Ada");
    Peer& bo = world.player("Bo");
};

TEST_F(RoomForOthers, IsInTheirWelcomeAndCanBePlayedToTheEnd) {
    const std::string code = open(strict);
    const Peer& watcher = world.spectator(code);
    EXPECT_EQ(watcher.room["status"], "playing");
    EXPECT_EQ(watcher.room["seats"][1]["name"], "Bo");
    EXPECT_EQ(watcher.room["seats"][1]["online"], false);

    const Table table{world.rejoin(ada, code), world.rejoin(bo, code)};
    EXPECT_EQ(table.b.welcome["rooms"], Json::array({code}));
    table.play("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    const Json game = world.archived(watcher.room["game"]);
    EXPECT_EQ(game["black"]["id"], ada.welcome["player"]);
    EXPECT_EQ(game["result"]["winner"], "black");
}

TEST_F(RoomForOthers, KeepsItsPolicyAcrossARestart) {
    const std::string code = open(strict);
    world.host.crash();
    const Table table{world.rejoin(ada, code), world.rejoin(bo, code)};
    EXPECT_EQ(table.a.room["may"][0], Json({"draw", "pause", "resign"}));
    EXPECT_EQ(table.a.ask("abort"), "wrong_action");
    EXPECT_EQ(table.a.ask("unseat"), "wrong_action");
    EXPECT_EQ(table.a.ask("offer", {{"kind", "rematch"}}), "wrong_action");

    table.a.ask("resign");
    EXPECT_EQ(table.a.room["may"][0], Json::array());
    EXPECT_EQ(table.a.ask("offer", {{"kind", "rematch"}}), "wrong_action");
    table.b.ask("leave");
    EXPECT_EQ(table.a.room["seats"][1]["name"], "Bo") << "leaving frees no seat";
}

TEST_F(RoomForOthers, WithTheUsualPolicyIsLikeAnyOther) {
    const std::string code = open({});
    EXPECT_EQ(world.rejoin(ada, code).ask("abort"), "ok");
}

TEST_F(RoomForOthers, IsLostByWhoeverStaysAwayIfItAllowsNoAbort) {
    Peer& waiting = world.rejoin(bo, open(strict));
    world.advance(Duration(waiting.room.at("claim_ms").get<int>()));
    ASSERT_EQ(waiting.ask("claim"), "ok");
    EXPECT_EQ(waiting.room["result"]["winner"], "white");
}

TEST_F(RoomForOthers, EndsAndClosesThoughNobodyEverComes) {
    open(strict);
    for (int week = 0; week < 4; ++week) world.advance(std::chrono::days(7));
    EXPECT_EQ(world.count_rows("games"), 1);
    EXPECT_EQ(world.census(), server::Census{});
}

}  // namespace
}  // namespace gomoku::test
