// The ways in which people find a game: quick match, a look at an invite, its QR code, and a second device.

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class Meeting : public testing::Test {
protected:
    std::string device_code() {
        ada.ask("share_player");
        return ada.last("device_code")["code"];
    }

    std::string redeem(const std::string& code) {
        return world.connect().ask("hello", {{"protocol", 1}, {"device_code", code}});
    }

    FakeWorld world{{.limits = {.failed_joins_per_hour = 5}}};
    Peer& ada = world.player("Ada");
    Peer& bo = world.player("Bo");
};

TEST_F(Meeting, ASeekWaitsForAnotherPlayerWithEqualSettings) {
    ada.ask("seek");
    world.player("Ada", ada.token()).ask("seek");
    world.player("Cy").ask("seek", {{"settings", {{"rule", "standard"}}}});
    EXPECT_EQ(world.census().rooms, 0U);

    bo.ask("seek", {{"settings", {{"rule", "freestyle"}, {"size", 15}}}});
    EXPECT_EQ(ada.code(), bo.code());
    EXPECT_EQ(ada.room["status"], "playing");
    EXPECT_NE(ada.room["you"], bo.room["you"]);
}

TEST(Seek, OfAPlayerWhoHasTakenAllTheirSeatsMeanwhileIsPassedOver) {
    FakeWorld world({.limits = {.seats_per_player = 1}});
    Peer& ada = world.player("Ada");
    ada.ask("seek");
    world.player("Ada", ada.token()).ask("create");
    Peer& bo = world.player("Bo");
    Peer& cy = world.player("Cy");
    bo.ask("seek");
    cy.ask("seek");
    EXPECT_TRUE(ada.room.is_null());
    EXPECT_EQ(bo.code(), cy.code());
}

TEST_F(Meeting, ASeekEndsWhenCancelledReplacedOrOvertaken) {
    const std::vector<std::function<void(Peer&)>> endings{
        [](Peer& peer) { peer.ask("cancel_seek"); }, [](Peer& peer) { peer.ask("create"); },
        [](Peer& peer) { peer.ask("seek", {{"settings", {{"size", 9}}}}); }, [](Peer& peer) { peer.disconnect(); }};
    for (const auto& end : endings) {
        Peer& seeker = world.player("Seeker");
        seeker.ask("seek");
        end(seeker);
        bo.ask("seek");
        EXPECT_TRUE(bo.room.is_null());
        bo.ask("cancel_seek");
    }
    EXPECT_EQ(bo.ask("seek", {{"settings", {{"password", "p"}}}}), "bad_settings");
}

TEST_F(Meeting, APeekTakesNoSeatAndKeepsAHiddenLockedRoomToItself) {
    ada.ask("create", {{"settings", {{"public", false}}}});
    EXPECT_EQ(bo.ask("peek", {{"room", ada.code()}}), "ok");
    EXPECT_EQ(bo.last("listing")["room"]["seats"], ada.room["seats"]);
    EXPECT_EQ(ada.room["status"], "waiting");
    EXPECT_TRUE(bo.room.is_null());

    ada.ask("create", {{"settings", {{"public", false}, {"password", "p"}}}});
    EXPECT_EQ(bo.ask("peek", {{"room", ada.code()}}), "bad_password");
    for (int guess = 0; guess < 5; ++guess) EXPECT_EQ(bo.ask("peek", {{"room", "ZZZZZZ"}}), "no_such_room");
    EXPECT_EQ(bo.ask("peek", {{"room", "ZZZZZZ"}}), "rate_limited");
}

TEST_F(Meeting, AQrCodeIsASquareWithItsFinderPatternsUpToTheLongestText) {
    for (const std::size_t length : {1, 600}) {
        ASSERT_EQ(ada.ask("qr", {{"text", std::string(length, 'x')}}), "ok");
        const std::vector<std::string> rows = ada.last("qr")["rows"];
        EXPECT_EQ(rows.size(), rows.front().size());
        EXPECT_TRUE(rows.front().starts_with("11111110") && rows.front().ends_with("01111111"));
        EXPECT_TRUE(rows.back().starts_with("11111110"));
    }
    EXPECT_EQ(ada.ask("qr", {{"text", std::string(601, 'x')}}), "bad_request");
}

TEST_F(Meeting, ADeviceCodeMakesTheSamePlayerOnceInTheMiddleOfAGame) {
    ada.ask("create");
    bo.ask("join", {{"room", ada.code()}});
    const std::string code = device_code();
    Peer& phone = world.connect();
    ASSERT_EQ(phone.ask("hello", {{"protocol", 1}, {"device_code", code.substr(0, 4) + '-' + code.substr(4)}}), "ok");
    EXPECT_EQ(phone.welcome["name"], "Ada");
    EXPECT_EQ(phone.token(), ada.token());
    EXPECT_EQ(ada.received.back()["type"], "device_linked");
    EXPECT_EQ(redeem(code), "bad_device_code");

    phone.ask("join", {{"room", phone.welcome["rooms"][0]}});
    EXPECT_EQ(phone.ask("move", {{"at", "h8"}}), "ok");
    EXPECT_EQ(ada.room["moves"], Json::array({"h8"}));
}

TEST_F(Meeting, ADeviceCodeEndsWithANewerOneOrInFiveMinutesAndCannotBeGuessedAt) {
    const std::string replaced = device_code();
    const std::string old = device_code();
    EXPECT_EQ(redeem(replaced), "bad_device_code");
    world.advance(5min);
    EXPECT_EQ(redeem(old), "bad_device_code");
    for (int guess = 0; guess < 3; ++guess) EXPECT_EQ(redeem("ZZZZZZZZ"), "bad_device_code");
    EXPECT_EQ(redeem(device_code()), "rate_limited");
}

}  // namespace
}  // namespace gomoku::test
