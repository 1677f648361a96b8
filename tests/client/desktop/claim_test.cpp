#include <QDialog>
#include <QTest>

#include <gtest/gtest.h>

#include "client/desktop/language.hpp"
#include "client/desktop/room/room_page.hpp"
#include "tests/client/desktop/staged_link.hpp"
#include "tests/support/events.hpp"

namespace gomoku::test {
namespace {

TEST(Claim, IsOfferedWhenAnOlderServersCountdownEndsAndNamesTheGame) {
    desktop::use_language(desktop::Language::english);
    proto::Snapshot room{.you = Seat::second};
    room.state = {.status = Status::playing,
                  .game = "g",
                  .seats = {proto::Occupant{}, proto::Occupant{}},
                  .moves = {Point{0, 0}, Point{1, 1}},
                  .turn = proto::TurnState{},
                  .until_claim = Duration(300)};
    StagedLink link;
    link.set_room(room);
    desktop::RoomPage page(link);
    page.show();

    auto* claim = page.findChild<QPushButton*>("claim");
    wait_until([&] { return claim->isEnabled(); });
    EXPECT_EQ(claim->text(), "Clai&m the win");
    QTest::mouseClick(claim, Qt::LeftButton);
    const auto request = std::get<proto::request::Play>(link.sent.at(0));
    EXPECT_TRUE(std::holds_alternative<action::Claim>(request.action));
    EXPECT_EQ(request.game, "g");

    room.state.abortable = true;  // As after the three stones of a Swap2.
    link.set_room(room);
    EXPECT_EQ(claim->text(), "Call the ga&me off");

    room.you.reset();
    link.set_room(room);
    EXPECT_FALSE(claim->isVisible()) << "not for spectators";
}

TEST(Claim, AGameThatDoesNotCountIsCalledOffWithoutACountdown) {
    desktop::use_language(desktop::Language::english);
    proto::Snapshot room{.you = Seat::second};
    room.state = {.status = Status::playing, .game = "g", .turn = proto::TurnState{}, .until_claim = Duration(59'000)};
    room.state.may = {{{}, {proto::Permission::abort}}};
    StagedLink link;
    link.set_room(room);
    desktop::RoomPage page(link);
    page.show();

    EXPECT_EQ(page.findChild<QLabel*>("claim_text")->text(), "Your opponent is away, and the game does not count yet.");
    QTest::mouseClick(page.findChild<QPushButton*>("claim"), Qt::LeftButton);
    auto* question = page.findChild<QDialog*>();
    ASSERT_NE(question, nullptr);
    question->accept();
    EXPECT_EQ(std::get<proto::request::Abort>(link.sent.at(0)).game, "g");
}

TEST(Claim, IsForTheWinWhereTheServerCountsAGameFromItsStart) {
    desktop::use_language(desktop::Language::english);
    proto::Snapshot room{.you = Seat::second};
    room.state = {.status = Status::playing, .game = "g", .turn = proto::TurnState{}, .until_claim = Duration::zero()};
    room.state.may = {{{}, {proto::Permission::claim}}};
    StagedLink link;
    link.set_room(room);
    const desktop::RoomPage page(link);
    EXPECT_EQ(page.findChild<QPushButton*>("claim")->text(), "Clai&m the win");
}

TEST(Claim, DoesNotCountDownWhileTheServersTimeStandsStill) {
    proto::Snapshot room;
    room.state.until_claim = Duration(5);
    StagedLink held;
    StagedLink running;
    held.hold_time(true);
    held.set_room(room);
    running.set_room(room);
    ASSERT_TRUE(QTest::qWaitFor([&] { return running.until_claim() == Duration::zero(); }));  // No event tells of it.
    EXPECT_EQ(held.until_claim(), Duration(5));
}

}  // namespace
}  // namespace gomoku::test
