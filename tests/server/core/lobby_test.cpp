#include "server/net/http/routes.hpp"
#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

class Lobby : public testing::Test {
protected:
    server::HttpAnswer request(const std::string& target) {
        std::optional<server::HttpAnswer> answer;
        route({.target = target}, {}, {}, world.host.hub(), world.host.now(),
              [&](const auto& given) { answer = given; });
        return answer.value();
    }

    Json get(const std::string& target) {
        Json page = Json::parse(request(target).body);
        EXPECT_TRUE(matches_schema("room_page", page));
        return page;
    }

    void let_changes_gather() { world.advance(server::Hub::gathering_time); }

    FakeWorld world{{.limits = {.rate_limited = false}}};
    Peer& viewer = world.player("Viewer");
    Peer& host = world.player("Host");
};

TEST_F(Lobby, ListsTheRestoredRoomsBeforeTheFirstCommit) {
    for (int count = 0; count < 2; ++count) world.player("Host").ask("create");
    world.host.crash();
    EXPECT_EQ(get("/api/rooms")["rooms"].size(), 2U);
}

TEST_F(Lobby, ListsPublicRoomsOnlyAndNewestFirst) {
    const Table oldest = world.table();
    host.ask("create", {{"settings", {{"public", false}}}});
    host.ask("create", {{"settings", {{"password", "sesame"}}}});
    const Json rooms = get("/api/rooms")["rooms"];
    ASSERT_EQ(rooms.size(), 2U);
    EXPECT_EQ(rooms[0]["code"], host.code());
    EXPECT_EQ(rooms[0]["locked"], true);
    EXPECT_EQ(rooms[1]["seats"], oldest.a.room["seats"]);
    EXPECT_EQ(rooms[1]["status"], "playing");
}

TEST_F(Lobby, PagesSkipAndRepeatNothingWhileRoomsComeAndGo) {
    std::vector<std::string> codes;
    for (int count = 0; count < 53; ++count) {
        host.ask("create");
        codes.push_back(host.code());
    }
    const Json first = get("/api/rooms?cursor=");
    EXPECT_EQ(first["rooms"].size(), 50U);
    host.ask("create");
    host.ask("leave", {{"room", first["rooms"].back()["code"]}});

    const Json second = get("/api/rooms?x=1&cursor=" + first["next"].get<std::string>());
    ASSERT_EQ(second["rooms"].size(), 3U);
    EXPECT_EQ(second["rooms"][0]["code"], codes[2]);
    EXPECT_EQ(second["next"], nullptr);
    viewer.ask("watch_lobby", {{"cursor", first["next"]}});
    EXPECT_EQ(viewer.lobby["rooms"], second["rooms"]);
}

TEST_F(Lobby, ShowsNoRoomBeforeItIsStored) {
    world.disk = FakeWorld::Disk::slow;
    host.send(R"({"type":"create"})");
    EXPECT_EQ(get("/api/rooms")["rooms"].size(), 0U);
    world.host.run_commits();
    EXPECT_EQ(get("/api/rooms")["rooms"].size(), 1U);
}

TEST_F(Lobby, RefusesWhatIsNoCursor) {
    EXPECT_EQ(viewer.ask("watch_lobby", {{"cursor", "-1"}}), "bad_request");
    EXPECT_EQ(request("/api/rooms?cursor=7x").status, 400U);
}

TEST_F(Lobby, GathersChangesAndIsSilentAboutMoves) {
    viewer.ask("watch_lobby");
    viewer.take_types();
    const Table table = world.table();
    world.spectator(table.a.code());
    host.ask("create");
    let_changes_gather();
    EXPECT_EQ(viewer.take_types(), "lobby");
    EXPECT_EQ(viewer.lobby["rooms"], get("/api/rooms")["rooms"]);
    EXPECT_EQ(viewer.lobby["rooms"][1]["spectators"], 1);

    table.play("h8 i9");
    let_changes_gather();
    EXPECT_EQ(viewer.take_types(), "");
}

TEST_F(Lobby, CorrectsAViewerWhoSawAChangeThatWasUndone) {
    viewer.ask("watch_lobby");
    host.ask("create");
    Peer& latecomer = world.player("Late");
    latecomer.ask("watch_lobby");
    host.ask("leave");
    let_changes_gather();
    EXPECT_EQ(latecomer.lobby["rooms"], Json::array());
}

TEST_F(Lobby, ShowsTheBoardsOfOpenGamesWithTheMostWatchedFirst) {
    const Table quiet = world.table();
    const Table watched = world.table();
    world.table({{"password", "sesame"}});
    world.table({{"public", false}});
    host.ask("create");
    viewer.ask("watch_lobby", {{"live", true}});
    world.spectator(watched.a.code());
    watched.play("h8 i9");
    let_changes_gather();
    let_changes_gather();
    const Json games = viewer.last("live")["games"];
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[0]["moves"], Json::array({"h8", "i9"}));
    EXPECT_EQ(games[0]["spectators"], 1);

    watched.a.ask("resign");
    for (Peer* peer : {&quiet.a, &quiet.b}) peer->disconnect();
    let_changes_gather();
    EXPECT_EQ(viewer.last("live")["games"], Json::array());
}

TEST_F(Lobby, SendsNothingToThoseWhoLeft) {
    Peer& gone = world.player("Gone");
    gone.ask("watch_lobby");
    gone.disconnect();
    viewer.ask("watch_lobby");
    viewer.ask("leave_lobby");
    host.ask("create");
    const std::size_t sent = world.messages_sent();
    let_changes_gather();
    EXPECT_EQ(world.messages_sent(), sent);
}

}  // namespace
}  // namespace gomoku::test
