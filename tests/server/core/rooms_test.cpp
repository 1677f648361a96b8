#include "tests/support/fake_world.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

class Rooms : public testing::Test {
protected:
    FakeWorld world;
    Table table = world.table();
    Peer& a = table.a;
    Peer& b = table.b;
    const std::string code = a.code();
};

TEST_F(Rooms, AMovesUpdateCarriesOnlyWhatChanged) {
    table.play("h8 i9 j10");
    EXPECT_EQ(b.received.back(), Json::parse(R"({"type":"update","seq":5,"event":"move","by":0,"add":["j10"],
                                                 "turn":{"id":4,"seat":1,"action":"move","stone":"white"}})"));
}

TEST_F(Rooms, APlayerIsOnlineWhileAnyOfTheirConnectionsFollows) {
    Peer& twin = world.player("小明", b.token());
    twin.ask("join", {{"room", code}, {"as", "spectator"}});
    EXPECT_EQ(twin.room["you"], 1);
    b.disconnect();
    EXPECT_EQ(a.room["seats"][1]["online"], true);
    twin.ask("create");
    EXPECT_EQ(a.room["seats"][1]["online"], false) << "switching rooms frees no seat";
}

TEST_F(Rooms, LeavingKeepsTheSeatOnlyDuringAGame) {
    table.play("h8");
    b.ask("leave");
    EXPECT_EQ(a.room["seats"][1]["online"], false);
    a.ask("resign");
    EXPECT_EQ(b.ask("leave", {{"room", code}}), "ok");
    EXPECT_EQ(a.room["seats"][1], nullptr);
    EXPECT_EQ(a.room["moves"], Json::array({"h8"}));
    EXPECT_EQ(world.player("小明", b.token()).welcome["rooms"], Json::array());
    EXPECT_EQ(b.ask("leave", {{"room", code}}), "not_in_room");
}

TEST_F(Rooms, WhoeverStaysOpensAndHostsTheNextPlayer) {
    table.play(black_five);
    const Json finished_game = a.room["game"];
    a.ask("leave");
    Peer& next = world.player("Next");
    next.ask("join", {{"room", code}});
    EXPECT_EQ(next.room["you"], 0);
    EXPECT_EQ(b.room["black"], 1);
    EXPECT_EQ(b.room["host"], 1);
    EXPECT_EQ(b.room["score"], Json::array({0, 0}));
    EXPECT_NE(b.room["game"], finished_game);
    EXPECT_EQ(next.ask("unseat"), "wrong_action");

    a.ask("join", {{"room", code}});
    EXPECT_EQ(a.ask("resign"), "not_a_player") << "an old token has no hold on the seat";
}

TEST_F(Rooms, AnUnseatedPlayerMayWatchButNotSitForTenMinutes) {
    b.take_types();
    a.ask("unseat");
    EXPECT_EQ(b.take_types(), "room");
    EXPECT_EQ(b.room["you"], nullptr);
    EXPECT_EQ(a.room["status"], "waiting");
    EXPECT_EQ(a.room["game"], nullptr);

    world.advance(std::chrono::minutes(10) - Duration(1));
    EXPECT_EQ(b.ask("join", {{"room", code}, {"as", "player"}}), "room_full");
    EXPECT_EQ(b.ask("join", {{"room", code}}), "ok");
    EXPECT_EQ(b.room["you"], nullptr);
    world.advance(Duration(1));
    b.ask("join", {{"room", code}});
    EXPECT_EQ(b.room["you"], 1);
}

TEST_F(Rooms, EachConnectionOfAPlayerWhoSitsGetsAFreshRoom) {
    a.ask("unseat");
    Peer& watcher = world.spectator(code);
    Peer& twin = world.player("Watcher", watcher.token());
    watcher.take_types();
    twin.ask("join", {{"room", code}});
    EXPECT_EQ(watcher.take_types(), "room");
    EXPECT_EQ(watcher.room["you"], 1);
}

TEST_F(Rooms, ARoomClosesWithItsLastSeat) {
    Peer& watcher = world.spectator(code);
    a.ask("resign");
    a.ask("leave");
    b.ask("leave");
    EXPECT_EQ(watcher.received.back(), (Json{{"type", "closed"}, {"room", code}, {"reason", "empty"}}));
    EXPECT_EQ(watcher.ask("leave"), "not_in_room");
    EXPECT_EQ(watcher.ask("join", {{"room", code}}), "no_such_room");
    world.advance(server::Hub::gathering_time);
    EXPECT_EQ(world.census().rooms, 0U);
}

TEST_F(Rooms, ACrowdIsAnnouncedInOneUpdate) {
    a.take_types();
    for (int count = 0; count < 19; ++count) world.spectator(code);
    EXPECT_EQ(world.spectator(code).room["spectators"], 0);
    world.advance(server::Hub::gathering_time);
    EXPECT_EQ(a.take_types(), "update");
    EXPECT_EQ(a.room["spectators"], 20);
}

TEST_F(Rooms, ABigAudienceThatKeepsGrowingIsAnnouncedEverySecondAndAHalf) {
    for (int count = 0; count < 200; ++count) world.spectator(code);
    for (int round = 0; round < 3; ++round) world.advance(Duration(500));
    EXPECT_EQ(a.room["spectators"], 200);

    a.take_types();
    for (int count = 0; count < 6; ++count) {
        world.spectator(code);
        world.advance(Duration(500));
    }
    EXPECT_EQ(a.take_types(), "update update");
    EXPECT_EQ(a.room["spectators"], 206);
}

TEST_F(Rooms, SpectatorsStayThroughARematch) {
    Peer& watcher = world.spectator(code);
    table.play(black_five);
    table.agree(b, "rematch");
    table.play("c3");
    EXPECT_EQ(watcher.room["moves"], Json::array({"c3"}));
    EXPECT_EQ(watcher.room["black"], 1);
}

TEST_F(Rooms, ARefusedJoinKeepsTheOldRoomAndRevealsNothingOfTheNew) {
    const Table locked = world.table({{"password", "sesame"}});
    EXPECT_EQ(a.ask("join", {{"room", locked.a.code()}, {"password", "wrong"}}), "bad_password");
    EXPECT_EQ(a.ask("join", {{"room", locked.a.code()}, {"as", "player"}}), "bad_password");
    a.take_types();
    locked.play("h8");
    EXPECT_EQ(a.take_types(), "");
    EXPECT_EQ(a.ask("move", {{"at", "a1"}}), "ok");
}

TEST_F(Rooms, ASeatsHolderNeedsNoPassword) {
    const Table locked = world.table({{"password", "sesame"}});
    EXPECT_EQ(world.player("小明", locked.b.token()).ask("join", {{"room", locked.a.code()}, {"password", "x"}}), "ok");
}

TEST_F(Rooms, ARandomColourIsSometimesEach) {
    std::set<int> openers;
    for (int count = 0; count < 12; ++count) {
        a.ask("create", {{"color", "random"}});
        openers.insert(a.room["black"].get<int>());
    }
    EXPECT_EQ(openers.size(), 2U);
}

}  // namespace
}  // namespace gomoku::test
