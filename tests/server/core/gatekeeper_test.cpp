// Quotas, the access code, and the admin's powers.

#include <gmock/gmock.h>

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

std::string hello(Peer& peer, Json fields = Json::object()) {
    fields.update({{"protocol", 1}, {"name", "N"}});
    return peer.ask("hello", fields);
}

TEST(Quotas, ASilentConnectionIsExpelledEvenIfItPings) {
    FakeWorld world;
    Peer& silent = world.connect();
    const Peer& polite = world.player("Ada");
    world.advance(14s);
    silent.ask("ping");
    EXPECT_FALSE(silent.was_expelled());
    world.advance(1s);
    EXPECT_TRUE(silent.was_expelled());
    EXPECT_FALSE(polite.was_expelled());
}

TEST(Quotas, NewPlayersAndRoomsAreCountedByAddressAndRefill) {
    FakeWorld world({.limits = {.new_players_per_hour = 2, .new_rooms_per_hour = 1}});
    Peer& ada = world.player("Ada");
    Peer& bo = world.player("Bo");
    EXPECT_EQ(hello(world.connect()), "rate_limited");
    EXPECT_EQ(hello(world.connect(), {{"token", ada.token()}}), "ok");
    EXPECT_EQ(hello(world.connect("elsewhere")), "ok");
    EXPECT_EQ(ada.ask("create"), "ok");
    EXPECT_EQ(bo.ask("create"), "rate_limited");
    world.advance(1h);
    EXPECT_EQ(bo.ask("create"), "ok");
}

TEST(Quotas, ADaysRoomsAreRememberedThroughQuietHours) {
    FakeWorld world({.limits = {.new_rooms_per_day = 2}});
    Peer& ada = world.player("Ada");
    for (const char* answer : {"ok", "ok", "rate_limited"}) {
        EXPECT_EQ(ada.ask("create"), answer);
        world.advance(4h);
    }
    EXPECT_EQ(ada.ask("create"), "ok");
}

TEST(Quotas, ASchoolOf400GetsItsPlayersRoomsAndTyposWithinTheDefaults) {
    FakeWorld world;
    for (int pair = 0; pair < 200; ++pair) {
        const Table table = world.table({{"public", false}});
        for (Peer* pupil : {&table.a, &table.b}) {
            EXPECT_EQ(pupil->ask("join", {{"room", "ZZZZZZ"}}), "no_such_room");
            EXPECT_EQ(pupil->ask("create", {{"computer", 1}}), "ok");
        }
    }
}

TEST(Quotas, EveryWayToAnotherGameIsCountedButAReturnIsNot) {
    FakeWorld world({.limits = {.new_games_per_hour = 2}});
    const Table table = world.table();
    const std::string code = table.a.code();
    table.agree(table.a, "rematch");
    EXPECT_EQ(table.a.ask("offer", {{"kind", "rematch"}}), "rate_limited");
    EXPECT_EQ(table.b.ask("join", {{"room", code}}), "ok");
    table.b.ask("resign");
    table.b.ask("leave");
    EXPECT_EQ(table.b.ask("join", {{"room", code}}), "rate_limited");
    EXPECT_EQ(table.b.ask("join", {{"room", code}, {"as", "spectator"}}), "ok");
}

TEST(Quotas, AConnectionsOwnLimitsRunOnWhileNothingCanBeStored) {
    FakeWorld world({.limits = {.requests_per_second = 1, .request_burst = 2}});
    Peer& ada = world.player("Ada");
    world.disk = FakeWorld::Disk::full;
    world.connect().send(R"({"type":"hello","protocol":1,"name":"Bo"})");
    const Peer& silent = world.connect();
    for (int second = 0; second < 15; ++second) {
        world.advance(1s);
        EXPECT_EQ(ada.ask("ping"), "ok");
    }
    EXPECT_TRUE(silent.was_expelled());
    EXPECT_THAT(world.console().fetch("present", "list_present").dump(), testing::HasSubstr("Ada"));
    EXPECT_EQ(world.console().ask("ban_address", {{"address", "elsewhere"}}), "unavailable");
}

TEST(Quotas, GuessingStopsEvenRightGuessesButNotOnesOwnOrOpenRooms) {
    FakeWorld world({.limits = {.failed_joins_per_hour = 3}});
    const Table open = world.table();
    const Table locked = world.table({{"password", "sesame"}});
    const Table hidden = world.table({{"public", false}});
    Peer& guesser = world.player("Guesser");
    EXPECT_EQ(guesser.ask("join", {{"room", locked.a.code()}}), "bad_password") << "asking is free";
    EXPECT_EQ(guesser.ask("join", {{"room", locked.a.code()}, {"password", "x"}}), "bad_password");
    EXPECT_EQ(guesser.ask("join", {{"room", "ZZZZZZ"}}), "no_such_room");
    EXPECT_EQ(guesser.ask("leave", {{"room", hidden.a.code()}}), "not_in_room");

    EXPECT_EQ(guesser.ask("join", {{"room", locked.a.code()}, {"password", "sesame"}}), "rate_limited");
    EXPECT_EQ(guesser.ask("join", {{"room", hidden.a.code()}}), "rate_limited");
    EXPECT_EQ(guesser.ask("leave", {{"room", hidden.a.code()}}), "rate_limited");
    EXPECT_EQ(guesser.ask("join", {{"room", open.a.code()}}), "ok");
    EXPECT_EQ(world.rejoin(hidden.b, hidden.a.code()).room["you"], 1);
}

TEST(Quotas, OneAddressGetsHalfOfThePasswordQueue) {
    FakeWorld world({.limits = {.password_jobs = 2}});
    const std::array peers{&world.player("First"), &world.player("Second"), &world.connect("elsewhere")};
    hello(*peers[2]);
    for (Peer* peer : peers) peer->send(R"({"type":"create","settings":{"password":"p"}})");
    world.run_jobs();
    EXPECT_EQ(peers[1]->received.back()["code"], "unavailable");
    EXPECT_EQ(peers[2]->received.back()["type"], "room");
}

TEST(Quotas, AClumsyClassOfFortyBehindOneAddressMeetsNone) {
    FakeWorld world;
    for (int pair = 0; pair < 20; ++pair) {
        Peer& host = world.player("Host");
        for (int typo = 0; typo < 3; ++typo) world.player("Renamed").disconnect();
        Peer& guest = world.player("Guest");
        for (int game = 0; game < 5; ++game) {
            ASSERT_EQ(host.ask("create", {{"settings", {{"password", "sesame"}}}}), "ok");
            ASSERT_EQ(guest.ask("join", {{"room", "ZZZZZZ"}}), "no_such_room");
            ASSERT_EQ(guest.ask("join", {{"room", host.code()}, {"password", "sesam"}}), "bad_password");
            ASSERT_EQ(guest.ask("join", {{"room", host.code()}, {"password", "sesame"}}), "ok");
        }
    }
}

TEST(AccessCode, IsNeededWithATokenTooAndCannotBeGuessedAt) {
    FakeWorld world({.limits = {.failed_joins_per_hour = 2}, .access_code = "sesame"});
    Peer& member = world.connect();
    EXPECT_EQ(hello(member), "bad_access_code");
    EXPECT_EQ(member.ask("watch_lobby"), "hello_first");
    EXPECT_EQ(hello(member, {{"access", "sesame"}}), "ok");
    EXPECT_EQ(hello(world.connect(), {{"token", member.token()}}), "bad_access_code");

    Peer& guesser = world.connect("elsewhere");
    for (int guess = 0; guess < 2; ++guess) EXPECT_EQ(hello(guesser, {{"access", "x"}}), "bad_access_code");
    EXPECT_EQ(hello(guesser, {{"access", "sesame"}}), "rate_limited");
}

TEST(AccessCode, ANeighboursGuessesLockNoPlayerOutButOnesOwnDo) {
    FakeWorld world({.limits = {.failed_joins_per_hour = 1}, .access_code = "sesame"});
    Peer& member = world.connect();
    hello(member, {{"access", "sesame"}});
    const auto come_back = [&](const char* code) {
        return hello(world.connect(), {{"token", member.token()}, {"access", code}});
    };
    hello(world.connect(), {{"access", "x"}});
    EXPECT_EQ(come_back("sesame"), "ok");
    EXPECT_EQ(come_back("x"), "bad_access_code");
    EXPECT_EQ(come_back("sesame"), "rate_limited");
}

TEST(Admin, BanningAPlayerNeedsOneAndClosesTheRoomsWhereTheyWait) {
    FakeWorld world;
    const Table table = world.table();
    table.a.ask("create");
    EXPECT_EQ(world.console().ask("ban", {{"player", "p1"}}), "no_such_player");
    EXPECT_EQ(world.console().ask("ban", {{"player", table.a.id()}}), "ok");
    EXPECT_EQ(world.census().rooms, 1U);
    EXPECT_EQ(table.b.room["status"], "playing");
}

TEST(Admin, ABanHoldsForOpenSocketsStoredTokensAndAfterARestart) {
    for (const bool by_address : {false, true}) {
        FakeWorld world;
        Peer& rude = world.connect("elsewhere");
        hello(rude);
        const Peer& other = world.player("Other");
        const std::string target = by_address ? "elsewhere" : rude.welcome["player"].get<std::string>();
        const auto command = [&](const std::string& verb) {
            return world.console().ask(by_address ? verb + "_address" : verb,
                                       {{by_address ? "address" : "player", target}});
        };
        const auto come_back = [&] { return hello(world.connect("elsewhere"), {{"token", rude.token()}}); };

        EXPECT_EQ(command("ban"), "ok");
        EXPECT_TRUE(rude.was_expelled());
        EXPECT_FALSE(other.was_expelled());
        EXPECT_EQ(come_back(), "banned");
        world.host.crash();
        EXPECT_EQ(come_back(), "banned");
        EXPECT_EQ(world.console().fetch("sanctions", "list_sanctions")["bans"].at(0)["target"], target);

        EXPECT_EQ(command("unban"), "ok");
        world.host.crash();
        EXPECT_EQ(come_back(), "ok");
        EXPECT_EQ(command("unban"), "wrong_action");
    }
}

TEST(Admin, ListsAndClosesARoomAndItsGameIsKept) {
    FakeWorld world;
    const Table table = world.table({{"public", false}});
    const std::string code = table.a.code();
    table.play("h8");
    const Json listed = world.console().fetch("rooms", "list_rooms")["rooms"].at(0);
    EXPECT_EQ(Json({listed["code"], listed["status"], listed["move_count"]}), Json({code, "playing", 1}));
    const Json present = world.console().fetch("present", "list_present")["players"].at(0);
    EXPECT_EQ(Json({present["address"], present["name"], present["room"]}), Json({"home", "Ada", code}));

    EXPECT_EQ(world.console().ask("close_room", {{"room", code}}), "ok");
    EXPECT_EQ(table.b.received.back()["reason"], "admin");
    EXPECT_EQ(world.count_rows("games"), 1);
    world.host.crash();
    EXPECT_EQ(world.console().ask("close_room", {{"room", code}}), "no_such_room");
}

}  // namespace
}  // namespace gomoku::test
