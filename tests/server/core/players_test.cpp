// Players live in the store, and memory holds those who are connected or seated.

#include <gmock/gmock.h>

#include "server/core/base/secrets.hpp"
#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

std::string hello_with(const std::string& token) {
    return Json{{"type", "hello"}, {"protocol", 1}, {"name", "Again"}, {"token", token}}.dump();
}

server::PlayerId id_of(const Peer& peer) {
    return server::parse_player_id(peer.welcome.at("player").get<std::string>()).value();
}

TEST(StoredPlayers, MakeRoomForNewcomersOnceTheyHaveGoneAndAreNeverForgotten) {
    FakeWorld world({.limits = {.players = 2}});
    std::vector<const Peer*> veterans;
    for (int round = 0; round < 3; ++round) {
        const Table table = world.table();
        table.play("h8 i9");
        table.a.ask("resign");
        for (Peer* peer : {&table.a, &table.b}) {
            peer->ask("leave");
            peer->disconnect();
            veterans.push_back(peer);
        }
        EXPECT_EQ(world.census().players, 0U);
    }
    world.advance(days(3650));
    world.host.crash();
    world.advance(days(3650));
    for (const Peer* veteran : veterans) {
        Peer& back = world.player("Back", veteran->token());
        EXPECT_EQ(back.welcome["player"], veteran->welcome["player"]);
        back.disconnect();
    }
}

TEST(StoredPlayers, WhoHoldASeatGetInWhenTheServerIsFull) {
    FakeWorld world({.limits = {.players = 2}});
    const Table table = world.table();
    table.b.disconnect();
    EXPECT_EQ(world.connect().ask("hello", {{"protocol", 1}, {"name", "Cy"}}), "unavailable");
    EXPECT_EQ(world.rejoin(table.b, table.a.code()).room["you"], 1);
}

TEST(StoredPlayers, HaveTheNameOfTheirLastHello) {
    FakeWorld world;
    const Peer& ada = world.player("Ada");
    world.player("Countess", ada.token());
    EXPECT_EQ(world.host.store().find_player(id_of(ada)).value().player.name, "Countess");
}

TEST(StoredPlayers, WhoHavePlayedComeAndGoWithoutACommit) {
    FakeWorld world;
    const Table table = world.table();
    table.play("h8");
    world.disk = FakeWorld::Disk::slow;
    world.player("Ada", table.a.token()).disconnect();
    EXPECT_FALSE(world.host.pending_commit());
}

TEST(StoredPlayers, MayHaveSeveralTokensWhichAllGoWithThem) {
    FakeWorld world;
    Peer& ada = world.player("Ada");
    const std::string second(32, 'a');
    world.host.store().commit({.writes = {server::Arrival{{id_of(ada), "Ada"}, server::hash_secret(second)}}});
    for (const std::string& token : {second, ada.token()}) {
        Peer& again = world.player("Ada", token);
        EXPECT_EQ(id_of(again), id_of(ada));
        again.disconnect();
    }
    ada.disconnect();
    world.advance(days(7));
    EXPECT_EQ(world.count_rows("tokens"), 0);
}

TEST(StoredPlayers, OneWhoComesBackDuringTheSweepIsKept) {
    FakeWorld world;
    Peer& ada = world.player("Ada");
    ada.disconnect();
    world.are_queries_slow = true;
    world.advance(days(7));
    world.host.work_on_job(0);  // The sweep has found her overdue, and does not say so yet.

    Peer& back = world.connect();
    back.send(hello_with(ada.token()));
    world.host.work_on_job(1);
    world.host.report_job(1);
    back.disconnect();
    world.host.report_job(0);
    world.are_queries_slow = false;
    world.run_commits();
    EXPECT_EQ(id_of(world.player("Ada", ada.token())), id_of(ada));
}

TEST(StoredPlayers, OneWhoIsForgottenDuringTheirHelloIsStoredAgain) {
    FakeWorld world;
    Peer& ada = world.player("Ada");
    ada.disconnect();
    world.advance(days(7) - 1s);
    world.are_queries_slow = true;
    Peer& back = world.connect();
    back.send(hello_with(ada.token()));
    world.host.work_on_job(0);

    world.advance(1s);
    world.host.work_on_job(1);
    world.host.report_job(1);
    world.run_commits();
    ASSERT_EQ(world.count_rows("players"), 0);

    world.host.report_job(0);
    world.run_commits();
    EXPECT_EQ(id_of(back), id_of(ada));
    EXPECT_TRUE(world.host.store().find_player_by_token(server::hash_secret(ada.token())));
}

TEST(StoredPlayers, ACrowdThatNeverPlayedIsForgottenInParts) {
    FakeWorld world;
    server::Batch batch;
    for (int id = 0; id < 450; ++id) batch.writes.emplace_back(server::Arrival{{server::PlayerId{id}, "Gone"}});
    world.host.store().commit(batch);
    world.advance(days(7));
    EXPECT_EQ(world.count_rows("players"), 250);
    world.advance({});
    world.advance({});
    EXPECT_EQ(world.count_rows("players"), 0);
}

}  // namespace
}  // namespace gomoku::test
