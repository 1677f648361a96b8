// Claims, abandoned games, and what expires.

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

class Endings : public testing::Test {
protected:
    void expect_result(const Json& winner, const char* reason) const {
        EXPECT_EQ(b.room["result"], (Json{{"winner", winner}, {"reason", reason}}));
    }

    FakeWorld world;
    Table table = world.table();
    Peer& a = table.a;
    Peer& b = table.b;
    const std::string code = a.code();
};

TEST_F(Endings, AClaimOpensAfterSixtySecondsOfflineInAllDuringATurn) {
    table.play("h8 i9");
    a.disconnect();
    EXPECT_EQ(b.room["claim_ms"], 60'000);
    world.advance(40s);
    Peer& back = world.rejoin(a, code);
    EXPECT_EQ(b.room["claim_ms"], nullptr);
    world.advance(1h);
    back.disconnect();
    EXPECT_EQ(b.room["claim_ms"], 20'000);

    world.advance(20s - 1ms);
    EXPECT_EQ(world.spectator(code).room["claim_ms"], 1);
    EXPECT_EQ(b.ask("claim"), "wrong_action");
    world.advance(1ms);
    EXPECT_EQ(b.ask("claim"), "ok");
    expect_result("white", "abandoned");
    EXPECT_EQ(b.room["claim_ms"], nullptr);
}

TEST_F(Endings, AbsenceCountsOnlyOnOnesOwnTurn) {
    table.play("h8");
    a.disconnect();
    world.advance(1h);
    EXPECT_EQ(b.ask("claim"), "wrong_action");
    b.ask("move", {{"at", "i9"}});
    EXPECT_EQ(b.room["claim_ms"], 60'000);
}

TEST_F(Endings, NobodyBeatsAHostWhoSteppedAway) {
    a.disconnect();
    world.advance(60s);
    b.ask("claim");
    expect_result(nullptr, "aborted");
    EXPECT_EQ(b.room["score"], Json::array({0, 0}));
}

TEST_F(Endings, AfterARestartAbsenceStartsAfreshAndAMinuteLater) {
    table.play("h8 i9");
    a.disconnect();
    world.advance(59s);
    world.host.crash(1h);
    Peer& waiting = world.rejoin(b, code);
    EXPECT_EQ(waiting.room["claim_ms"], 120'000);
    world.advance(10s);
    world.rejoin(a, code).disconnect();
    EXPECT_EQ(waiting.room["claim_ms"], 60'000);
}

TEST_F(Endings, SevenDaysWithoutAMoveAbandonAGame) {
    table.play("h8 i9");
    world.advance(days(6));
    table.play("g8");
    world.advance(days(7) - 1ms);
    EXPECT_EQ(b.room["status"], "playing");
    world.advance(1ms);
    expect_result("black", "abandoned");
    EXPECT_EQ(world.count_rows("games"), 1);
}

TEST_F(Endings, TimeInServiceAddsUpOverRestartsAndDowntimeDoesNot) {
    table.play("h8 i9");
    for (int day = 1; day <= 7; ++day) {
        EXPECT_EQ(world.count_rows("games"), 0) << day;
        world.advance(days(1));
        world.host.crash(days(30));
        world.advance({});
    }
    EXPECT_EQ(world.count_rows("games"), 1);
}

TEST_F(Endings, AFinishedRoomExpiresADayAfterTheLastHasGone) {
    a.ask("resign");
    a.disconnect();
    world.advance(days(30));
    b.disconnect();
    world.advance(days(1) - 1ms);
    EXPECT_EQ(world.census().rooms, 1U);
    world.advance(1ms);
    EXPECT_EQ(world.census().rooms, 0U);
    EXPECT_EQ(world.player("Ada", a.token()).welcome["rooms"], Json::array());
}

TEST_F(Endings, AWaitingRoomLastsSevenDaysFromItsLastVisit) {
    b.ask("resign");
    Peer& host = world.player("Host");
    host.ask("create");
    const std::string waiting = host.code();
    host.disconnect();
    world.advance(days(6));
    world.spectator(waiting).disconnect();
    world.advance(days(7) - 1ms);
    EXPECT_EQ(world.player("Host", host.token()).welcome["rooms"], Json::array({waiting})) << "a seat keeps its player";
    world.advance(1ms);
    EXPECT_EQ(b.ask("join", {{"room", waiting}}), "no_such_room");
}

TEST_F(Endings, OnlyPlayersWhoNeverPlayedAreForgotten) {
    table.play("h8");
    Peer& gone = world.spectator(code);
    const Peer& staying = world.spectator(code);
    gone.disconnect();
    a.disconnect();
    world.advance(days(7));
    const auto hello = [&](const Peer& peer) {
        return world.connect().ask("hello", {{"protocol", 1}, {"name", "N"}, {"token", peer.token()}});
    };
    EXPECT_EQ(hello(gone), "bad_token");
    EXPECT_EQ(hello(staying), "ok");
    EXPECT_EQ(hello(a), "ok");
}

TEST(Churn, ARestartForgetsNobodyWhoWasConnectedAndComesBack) {
    FakeWorld world;
    const Peer& returning = world.player("Ada");
    world.player("Bo");
    world.advance(days(7) - 1min);
    world.player("Cy");
    world.host.crash();
    world.advance(9min);
    EXPECT_EQ(world.connect().ask("hello", {{"protocol", 1}, {"name", "Ada"}, {"token", returning.token()}}), "ok");
    world.advance(1min);
    EXPECT_EQ(world.count_rows("players"), 2) << "Bo did not come back";
}

TEST(Churn, ForgetsThoseWhoOnlySatDown) {
    FakeWorld world;
    const Table table = world.table();
    for (Peer* peer : {&table.a, &table.b}) peer->disconnect();
    for (int week = 0; week < 3; ++week) world.advance(days(7));
    EXPECT_EQ(world.census(), server::Census{});
    EXPECT_EQ(world.count_rows("players") + world.count_rows("tokens"), 0);
}

TEST(Churn, LeavesNothingBehindButThoseWhoPlayedAndTheirGames) {
    FakeWorld world;
    for (int round = 0; round < 10; ++round) {
        const Table table = world.table();
        Peer& watcher = world.spectator(table.a.code());
        table.play("h8 i9");
        watcher.ask("watch_lobby");
        watcher.ask("create");
        watcher.ask("seek", {{"settings", {{"size", 9}}}});
        watcher.ask("share_player");
        for (Peer* peer : {&table.a, &table.b, &watcher, &world.connect()}) peer->disconnect();
    }
    for (int week = 0; week < 3; ++week) world.advance(days(7));
    EXPECT_EQ(world.census(), server::Census{});
    EXPECT_EQ(world.count_rows("games"), 10);
    EXPECT_EQ(world.count_rows("players"), 20);
    EXPECT_EQ(world.count_rows("rooms") + world.count_rows("journal"), 0);
}

}  // namespace
}  // namespace gomoku::test
