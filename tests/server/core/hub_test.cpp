#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

constexpr const char* create_locked = R"({"type":"create","id":100,"settings":{"password":"sesame"}})";

TEST(Hub, ATokenMakesTheSamePlayerUnderANewName) {
    FakeWorld world({.public_url = "https://go.example"});
    Peer& first = world.player("Ada");
    first.ask("create");
    Peer& again = world.player("Lovelace", first.token());
    EXPECT_EQ(again.welcome["player"], first.welcome["player"]);
    EXPECT_EQ(again.welcome["name"], "Lovelace");
    EXPECT_EQ(again.welcome["rooms"], Json::array({first.code()}));
    EXPECT_EQ(again.welcome["public_url"], "https://go.example");

    again.ask("join", {{"room", first.code()}});
    EXPECT_EQ(again.room["seats"][0]["name"], "Ada") << "a seat keeps the name it was taken under";
}

TEST(Hub, ABotIsMarkedAsOne) {
    FakeWorld world;
    Peer& bot = world.connect();
    bot.ask("hello", {{"protocol", 1}, {"name", "Dice"}, {"bot", true}});
    bot.ask("create");
    EXPECT_EQ(bot.room["seats"][0]["kind"], "bot");
}

TEST(Hub, RanksErrorsAsTheManualDoes) {
    FakeWorld world;
    EXPECT_EQ(world.connect().ask("create", {{"settings", {{"size", 1}}}}), "hello_first");
    EXPECT_EQ(world.connect().ask("move", {{"at", 1}}), "bad_request");
    EXPECT_EQ(world.player("Ada").ask("hello", {{"protocol", 2}}), "bad_request");
    EXPECT_EQ(world.player("Ada").ask("create", {{"color", "red"}, {"settings", {{"size", 1}}}}), "bad_request");
}

TEST(Hub, AnswersOnlyErrorsWhereThereIsNoId) {
    FakeWorld world;
    Peer& peer = world.connect();
    peer.send(R"({"type":"ping"})");
    peer.send(R"({"type":"create"})");
    EXPECT_EQ(peer.take_types(), "error");
}

TEST(Hub, RequestsWaitBehindAPasswordWhileOthersAreServed) {
    FakeWorld world;
    Peer& slow = world.player("Slow");
    slow.take_types();
    slow.send(create_locked);
    slow.send("nonsense");
    slow.send(R"({"type":"ping","id":101})");
    Peer& other = world.connect();
    other.send(R"({"type":"ping","id":1})");
    EXPECT_EQ(other.take_types(), "ok");
    EXPECT_EQ(slow.take_types(), "");

    world.run_jobs();
    EXPECT_EQ(slow.take_types(), "room ok error ok");
}

TEST(Hub, DrawsAQrCodeAsAJobAndAnswersInOrder) {
    FakeWorld world;
    Peer& ada = world.player("Ada");
    ada.take_types();
    ada.send(R"({"type":"qr","text":"http://den","id":8})");
    ada.send(R"({"type":"ping","id":9})");
    EXPECT_EQ(ada.take_types(), "");
    world.run_jobs();
    EXPECT_EQ(ada.take_types(), "qr ok ok");
}

TEST(Hub, AConnectionThatGoesDuringItsPasswordJobLeavesNothing) {
    FakeWorld world({.limits = {.password_jobs = 1}});
    Peer& hasty = world.player("Hasty");
    hasty.send(create_locked);
    hasty.disconnect();
    world.run_jobs();
    EXPECT_EQ(world.census().rooms, 0U);
    EXPECT_EQ(world.player("Next").ask("create", {{"settings", {{"password", "p"}}}}), "ok");
}

TEST(Hub, ARoomMayCloseWhileItsPasswordIsChecked) {
    FakeWorld world;
    Peer& host = world.player("Host");
    Peer& guest = world.player("Guest");
    host.ask("create", {{"settings", {{"password", "sesame"}}}});
    guest.send(Json{{"type", "join"}, {"room", host.code()}, {"password", "sesame"}}.dump());
    host.send(R"({"type":"leave"})");
    world.run_jobs();
    EXPECT_EQ(guest.received.back()["code"], "no_such_room");
}

TEST(HubLimits, BoundThePasswordQueue) {
    FakeWorld world({.limits = {.password_jobs = 1, .rate_limited = false}});
    Peer& first = world.player("First");
    Peer& second = world.player("Second");
    first.send(create_locked);
    second.send(create_locked);
    EXPECT_EQ(second.received.back()["code"], "unavailable");
}

TEST(HubLimits, BoundTheRequestsThatWait) {
    FakeWorld world({.limits = {.waiting_requests = 3}});
    Peer& peer = world.player("Eager");
    peer.send(create_locked);
    for (int count = 0; count < 3; ++count) peer.send(R"({"type":"ping"})");
    EXPECT_FALSE(peer.was_expelled());
    peer.send(R"({"type":"ping"})");
    EXPECT_TRUE(peer.was_expelled());
}

TEST(HubLimits, AdmitABurstAndThenASteadyRate) {
    FakeWorld world({.limits = {.requests_per_second = 10, .request_burst = 5}});
    Peer& peer = world.connect();
    for (int count = 0; count < 5; ++count) EXPECT_EQ(peer.ask("ping"), "ok");
    EXPECT_EQ(peer.ask("fly"), "rate_limited");
    EXPECT_EQ(world.connect().ask("ping"), "ok");
    world.advance(Duration(100));
    EXPECT_EQ(peer.ask("ping"), "ok");
    EXPECT_EQ(peer.ask("ping"), "rate_limited");
}

TEST(HubLimits, BoundPlayersRoomsAndSeats) {
    FakeWorld world({.limits = {.rooms = 2, .players = 2, .seats_per_player = 1}});
    Peer& ada = world.player("Ada");
    Peer& bo = world.player("Bo");
    EXPECT_EQ(world.connect().ask("hello", {{"protocol", 1}, {"name", "Cy"}}), "unavailable");
    EXPECT_EQ(world.connect().ask("hello", {{"protocol", 1}, {"name", "Bo"}, {"token", bo.token()}}), "ok");

    ada.ask("create");
    EXPECT_EQ(ada.ask("create"), "too_many_seats");
    bo.ask("create");
    EXPECT_EQ(bo.ask("create"), "unavailable");
    EXPECT_EQ(bo.ask("join", {{"room", ada.code()}}), "too_many_seats");
    EXPECT_EQ(bo.ask("join", {{"room", ada.code()}, {"as", "spectator"}}), "ok");
}

TEST(HubLimits, OnRatesAndSeatsCanBeLifted) {
    FakeWorld world({.limits = {.rate_limited = false, .seats_per_player = 1, .request_burst = 1}});
    Peer& peer = world.player("Bench");
    EXPECT_EQ(peer.ask("create"), "ok");
    EXPECT_EQ(peer.ask("create"), "ok");
}

}  // namespace
}  // namespace gomoku::test
