// Playing the computer with no server.

#include <QCoreApplication>

#include <gmock/gmock.h>

#include "client/desktop/link/local_link.hpp"
#include "tests/support/points.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

void await_my_turn(const desktop::LocalLink& link) {
    wait_until([&] { return !link.room()->state.turn || link.room()->state.turn->seat == link.room()->you; });
}

void send_action(desktop::LocalLink& link, const Action& action) {
    link.send(proto::request::Play{action});
}

class OfflineComputer : public testing::Test {
protected:
    static QStringList with_no_server() {
        desktop::Profile("").set_server("");
        return {"--name", "Ada"};
    }

    void await_stones(std::size_t count) const {
        wait_until([&] { return ada.board().view().moves.size() == count && ada.board().view().in_hand; });
    }

    User ada{with_no_server()};
};

TEST_F(OfflineComputer, AnswersMovesAndOffers) {
    ada.click("computer");
    EXPECT_FALSE(ada.can_use("place"));
    ada.select("level", "1");
    ada.click("accept");
    EXPECT_EQ(ada.text("player_name"), "Ada|Computer");
    EXPECT_EQ(ada.text("presence"), "Black · you|White · level 1");
    EXPECT_FALSE(ada.sees("invite") || ada.sees("unseat"));

    ada.click_point("h8");
    await_stones(2);
    ada.click("draw");
    EXPECT_EQ(ada.text("notice"), "Computer declined.");
    ada.click("undo");
    EXPECT_EQ(ada.moves(), "");

    ada.click("resign");
    ada.click("accept");
    EXPECT_EQ(ada.text("score"), "0|1");
    ada.click("replay");
    EXPECT_EQ(ada.text("presence"), "Black|White · level 1");
    ada.click("back");
    ada.click("new_game");
    await_stones(1);
    EXPECT_EQ(ada.text("presence"), "White · you|Black · level 1");
}

TEST_F(OfflineComputer, AGameUnderWayIsCalledOffOnlyAfterAQuestion) {
    ada.click("computer");
    ada.click("accept");
    ada.click_point("h8");
    await_stones(2);
    ada.click("new_game");
    ada.click("cancel");
    EXPECT_EQ(ada.board().view().moves.size(), 2U);
    ada.click("new_game");
    ada.click("accept");
    ada.await_moves("");
}

TEST_F(OfflineComputer, TheChoicesAreRemembered) {
    ada.click("computer");
    ada.select("level", "6");
    ada.select("color", "White");
    ada.select("rule", "Caro");
    ada.click("accept");

    const User again({});
    again.click("computer");
    again.click("accept");
    EXPECT_EQ(again.text("presence"), "White · you|Black · level 6");
    EXPECT_EQ(again.text("settings"), "Caro · 15×15");
}

TEST(LocalComputer, ASearchThatIsOvertakenPlaysNothing) {
    desktop::LocalLink link(brisk);
    link.start({.computer = 5});
    send_action(link, action::Move{at("h8")});
    send_action(link, action::MakeOffer{OfferKind::undo});
    EXPECT_EQ(link.room()->state.moves, moves(""));

    send_action(link, action::Move{at("a1")});
    send_action(link, action::MakeOffer{OfferKind::pause});
    QCoreApplication::sendPostedEvents();
    EXPECT_EQ(link.room()->state.moves, moves("a1"));
    send_action(link, action::Resume{});
    await_my_turn(link);
    EXPECT_THAT(link.room()->state.moves, testing::ElementsAre(at("a1"), testing::_));

    send_action(link, action::MakeOffer{OfferKind::rematch});
    send_action(link, action::Move{at("h8")});
    link.leave();
    QCoreApplication::sendPostedEvents();
    EXPECT_FALSE(link.room());

    link.start({.color = proto::ColorChoice::white, .computer = 5});  // And it is destroyed while it thinks.
}

TEST(LocalComputer, WaitsAMomentBeforeItMovesAndCanBeStoppedMeanwhile) {
    desktop::LocalLink link({.pauses_before_moving = true});
    link.start({.computer = 1});
    send_action(link, action::Move{at("h8")});
    send_action(link, action::MakeOffer{OfferKind::undo});
    QCoreApplication::sendPostedEvents();
    EXPECT_EQ(link.room()->state.moves, moves(""));

    const Instant moved = Instant::clock::now();
    send_action(link, action::Move{at("a1")});
    await_my_turn(link);
    EXPECT_GE(Instant::clock::now() - moved, std::chrono::milliseconds(300));
}

TEST(LocalComputer, TakesItsTurnsOfAnOpeningAndTheGameKeepsThem) {
    desktop::LocalLink link(brisk);
    link.start({.settings = {.opening = Opening::swap}, .color = proto::ColorChoice::white, .computer = 1}, "Ada");
    await_my_turn(link);
    send_action(link, action::Choose{Option::black});
    await_my_turn(link);

    const proto::ArchivedGame game = link.game();
    EXPECT_EQ(game.black.name, "Ada");
    EXPECT_EQ(game.white.level, 1);
    EXPECT_EQ(game.move_times.size(), 4U);
    EXPECT_EQ(game.opening.at(3), (proto::OpeningTurn{Color::black, action::Choose{Option::black}}));
}

TEST(LocalComputer, ItsFirstStoneStartsMyClock) {
    desktop::LocalLink link(brisk);
    const TimeControl clock{.initial = TimeControl::shortest};
    link.start({.settings = {.clock = clock}, .color = proto::ColorChoice::white, .computer = 1});
    await_my_turn(link);
    EXPECT_EQ(link.clock().value().running, link.room()->you);
    wait_until([&] { return link.room()->state.result.has_value(); });
    EXPECT_EQ(link.clock().value().left[Seat::first], Duration::zero());
}

}  // namespace
}  // namespace gomoku::test
