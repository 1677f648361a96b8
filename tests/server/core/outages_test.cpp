// Nobody loses time, or a game, by the server's fault.

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// Black is to move, and both have 3 s.
class Outages : public testing::Test {
protected:
    Outages() { table.play("h8 i9"); }

    void freeze() {
        world.host.pinged.clear();
        world.host.hub().recover_from_freeze(world.host.now());
    }

    static Json clock(int black, int white, const Json& running) {
        return {{"ms", {black, white}}, {"running", running}};
    }

    FakeWorld world;
    Table table = world.table({{"clock", {{"initial_ms", 3000}}}});
    Peer& a = table.a;
    Peer& b = table.b;
    const std::string code = a.code();
};

TEST_F(Outages, TimeStopsWhileACommitHangsAndEveryoneIsTold) {
    world.disk = FakeWorld::Disk::slow;
    a.send(R"({"type":"move","at":"g8"})");
    b.take_types();
    world.advance(999ms);
    EXPECT_FALSE(world.host.hub().is_halted());
    world.advance(1ms);
    EXPECT_TRUE(world.host.hub().is_halted());
    EXPECT_EQ(b.take_types(), "storage");
    world.advance(1h);

    world.host.run_commits();
    EXPECT_FALSE(world.host.hub().is_halted());
    EXPECT_EQ(b.take_types(), "storage update update");
    EXPECT_EQ(b.room["clock"], clock(3000, 2900, 1));
}

TEST_F(Outages, ACommitThatIsOnlySlowCostsLittleAndAlarmsNobody) {
    world.disk = FakeWorld::Disk::slow;
    a.send(R"({"type":"move","at":"g8"})");
    world.advance(900ms);
    world.disk = FakeWorld::Disk::working;
    world.run_commits();
    table.play("j9");
    EXPECT_EQ(b.room["clock"], clock(3000, 2900, 0));
    EXPECT_EQ(b.last("storage"), Json());
}

TEST_F(Outages, ManySlowCommitsOfOtherRoomsDoNotLeaveAClockOnShowWrong) {
    const Table other = world.table();
    world.disk = FakeWorld::Disk::slow;
    for (const char* request : {"offer", "withdraw", "resign"}) {
        other.a.send(Json{{"type", request}, {"kind", "draw"}}.dump());
        world.advance(900ms);
        world.host.run_commits();
    }
    EXPECT_EQ(b.room["clock"], clock(2700, 3000, 0));
}

TEST_F(Outages, ANewcomerAndTheAdminAreAnsweredWhileACommitHangs) {
    world.disk = FakeWorld::Disk::slow;
    a.send(R"({"type":"move","at":"g8"})");
    world.advance(1s);
    Peer& newcomer = world.connect();
    newcomer.send(R"({"type":"hello","protocol":1,"name":"Cy"})");
    EXPECT_EQ(newcomer.last("storage")["working"], false);
    EXPECT_EQ(world.console().ask("list_rooms"), "ok");
    EXPECT_EQ(world.console().ask("close_room", {{"room", code}}), "unavailable");
}

TEST_F(Outages, WhoeverOfferedARematchBeforeAFreezeIsAwaitedInIt) {
    b.ask("resign");
    a.ask("offer", {{"kind", "rematch"}});
    freeze();
    b.lag_by(0ms);
    b.ask("offer", {{"kind", "rematch"}});
    b.ask("move", {{"at", "h8"}});
    EXPECT_EQ(b.room["clock"], clock(3000, 3000, nullptr));
}

TEST_F(Outages, WhoeverCouldNotComeBackDuringAHaltIsAwaited) {
    b.disconnect();
    world.disk = FakeWorld::Disk::full;
    a.send(R"({"type":"move","at":"g8"})");
    world.disk = FakeWorld::Disk::working;
    world.advance(1s);
    world.advance(59s);
    EXPECT_EQ(a.room["clock"], clock(3000, 3000, nullptr));
    world.rejoin(b, code);
    EXPECT_EQ(a.room["clock"], clock(3000, 3000, 1));
}

TEST_F(Outages, AfterARestartTheSecondToReturnIsAwaitedToo) {
    world.host.crash(1h);
    Peer& first = world.rejoin(a, code);
    world.advance(1s);
    first.ask("move", {{"at", "g8"}});
    world.advance(50s);
    EXPECT_EQ(first.room["clock"], clock(2000, 3000, nullptr));
    EXPECT_EQ(first.room["claim_ms"], 119'000);

    Peer& second = world.rejoin(b, code);
    world.advance(500ms);
    second.ask("move", {{"at", "j9"}});
    world.host.crash();
    EXPECT_EQ(world.rejoin(a, code).room["clock"], clock(2000, 2500, 0)) << "the wait is not charged by a replay";
}

TEST_F(Outages, TheGraceOfTheSecondEndsAMinuteAfterTheRestart) {
    world.host.crash();
    Peer& first = world.rejoin(a, code);
    first.ask("move", {{"at", "g8"}});
    world.advance(60s);
    EXPECT_EQ(first.room["clock"], clock(3000, 3000, 1));
}

TEST_F(Outages, AfterAFreezeAClockRunsOnceItsPlayerAnswersAPing) {
    world.advance(1s);
    freeze();
    EXPECT_EQ(b.room["clock"], clock(2000, 3000, nullptr));
    b.lag_by(0ms);
    world.advance(30s);
    a.lag_by(0ms);
    EXPECT_EQ(b.room["clock"], clock(2000, 3000, 0));
    world.advance(2s);
    EXPECT_EQ(b.room["result"]["reason"], "time");
}

TEST_F(Outages, AMoveThatLayInADeadSocketDoesNotEndItsPlayersGrace) {
    freeze();
    a.send(R"({"type":"move","at":"g8"})");
    a.disconnect();
    b.lag_by(0ms);
    b.ask("move", {{"at", "j9"}});
    world.advance(20s);
    EXPECT_EQ(world.rejoin(a, code).room["clock"], clock(3000, 3000, 0));
}

TEST_F(Outages, APlayerWhoseOldLinkStillLooksAliveIsBackWithANewOne) {
    freeze();
    world.rejoin(a, code).lag_by(0ms);
    EXPECT_EQ(b.room["clock"], clock(3000, 3000, 0));
}

TEST_F(Outages, NobodyIsClaimedAgainstForALinkThatAFreezeCut) {
    const Table untimed = world.table();
    untimed.play("h8 i9");
    freeze();
    untimed.a.disconnect();
    world.advance(119s);
    EXPECT_EQ(untimed.b.ask("claim"), "wrong_action");
    world.advance(1s);
    EXPECT_EQ(untimed.b.ask("claim"), "ok");
}

TEST_F(Outages, AHaltDoesNotProlongADeviceCode) {
    a.ask("share_player");
    world.disk = FakeWorld::Disk::full;
    a.send(R"({"type":"move","at":"g8"})");
    world.advance(5min);
    world.disk = FakeWorld::Disk::working;
    world.advance(1s);
    EXPECT_EQ(world.connect().ask("hello", {{"protocol", 1}, {"device_code", a.last("device_code")["code"]}}),
              "bad_device_code");
}

}  // namespace
}  // namespace gomoku::test
