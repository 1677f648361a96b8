#include "client/bot/play/manners.hpp"

#include <gtest/gtest.h>

namespace gomoku::bot {
namespace {

using namespace std::chrono_literals;

// The waits that are too long for the tests with a real server.
class BotManners : public testing::Test {
protected:
    BotManners() {
        room.status = Status::playing;
        room.seats = {proto::Occupant{.id = "p1", .online = true}, proto::Occupant{.id = "p2", .online = false}};
        room.moves = {Point{7, 7}, Point{8, 8}, Point{9, 9}};
        room.turn = proto::TurnState{.seat = Seat::second};
    }

    std::optional<Intent> intent(Purpose purpose) const {
        return intent_in({.room = room,
                          .purpose = purpose,
                          .patience = 120s,
                          .age = 1s,
                          .stillness = 3s,
                          .may_unseat = purpose == Purpose::open_house,
                          .has_had_a_stone = true});
    }

    template <typename Kind>
    static bool is(const Intent& intent) {
        const auto& play = std::get<proto::request::Play>(std::get<proto::Request>(intent.what));
        return std::holds_alternative<Kind>(play.action);
    }

    proto::RoomState room;
};

TEST_F(BotManners, GivesNoRatingAway) {
    EXPECT_TRUE(is<action::Resign>(intent(Purpose::engagement).value()));
    room.settings.rated = true;
    for (const Purpose purpose : {Purpose::open_house, Purpose::engagement}) EXPECT_FALSE(intent(purpose));
}

TEST_F(BotManners, WaitsOnlyBrieflyForARematchWhereItWasCalledTo) {
    room.status = Status::finished;
    room.turn.reset();
    EXPECT_TRUE(std::holds_alternative<Depart>(intent(Purpose::engagement).value().what));
    EXPECT_EQ(intent(Purpose::engagement).value().after, 17s);
}

TEST_F(BotManners, ClaimsAsSoonAsItMay) {
    room.until_claim = 60s;
    for (const Purpose purpose : {Purpose::open_house, Purpose::match, Purpose::visit}) {
        EXPECT_TRUE(is<action::Claim>(intent(purpose).value()));
        EXPECT_EQ(intent(purpose).value().after, 59s);
    }
}

TEST_F(BotManners, OnlyAHostGivesUpOnASlowOpponentAndOnlyWithoutAClock) {
    room.seats.second->online = true;
    EXPECT_TRUE(is<action::Resign>(intent(Purpose::open_house).value()));
    EXPECT_EQ(intent(Purpose::open_house).value().after, 597s);
    EXPECT_FALSE(intent(Purpose::match));
    EXPECT_FALSE(intent(Purpose::visit));

    room.clock = ClockFace{.running = Seat::second};
    EXPECT_FALSE(intent(Purpose::open_house));
}

TEST_F(BotManners, AHostCallsOffAGameThatDoesNotCountYetAfterOnePatience) {
    room.abortable = true;
    room.game = "g1";
    const Intent soon = intent(Purpose::open_house).value();
    EXPECT_EQ(std::get<proto::request::Abort>(std::get<proto::Request>(soon.what)).game, "g1");
    EXPECT_EQ(soon.after, 117s);
}

TEST_F(BotManners, AHostEndsALongPause) {
    room.paused = true;
    EXPECT_TRUE(is<action::Resign>(intent(Purpose::open_house).value()));
    room.seats.second->online = true;
    EXPECT_TRUE(is<action::Resume>(intent(Purpose::open_house).value()));
}

TEST_F(BotManners, AfterAGameItWaitsLongerForThoseWhoAreStillThere) {
    room.status = Status::finished;
    room.turn.reset();
    EXPECT_EQ(intent(Purpose::open_house).value().after, 7s);
    EXPECT_TRUE(std::holds_alternative<Depart>(intent(Purpose::visit).value().what));

    room.seats.second->online = true;
    EXPECT_EQ(intent(Purpose::open_house).value().after, 117s);
    EXPECT_FALSE(intent(Purpose::visit));
}

}  // namespace
}  // namespace gomoku::bot
