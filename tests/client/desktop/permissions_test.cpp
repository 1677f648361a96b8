#include "client/desktop/room/permissions.hpp"

#include <gtest/gtest.h>

#include "client/desktop/room/room_page.hpp"
#include "tests/client/desktop/staged_link.hpp"
#include "tests/support/events.hpp"

namespace gomoku::test {
namespace {

/// The first seat is to play move 3. The state has no `may`, as from an older server.
proto::Snapshot room_in_play() {
    proto::Snapshot room{.you = Seat::first};
    room.state.status = Status::playing;
    room.state.seats = {proto::Occupant{}, proto::Occupant{}};
    room.state.moves = {Point{0, 0}, Point{1, 1}};
    room.state.turn = proto::TurnState{};
    return room;
}

std::string words_of_permissions(const proto::Snapshot& room) {
    StagedLink link;
    link.set_room(room);
    std::string words;
    for (const auto& [permission, word] : names<proto::Permission>) {
        if (desktop::my_permissions(link).has(permission)) words.append(words.empty() ? "" : " ").append(word);
    }
    return words;
}

TEST(Permissions, AreGuessedForAnOlderServer) {
    proto::Snapshot room = room_in_play();
    EXPECT_EQ(words_of_permissions(room), "undo draw rematch pause resign");

    room.state.offer = proto::OfferState{.kind = OfferKind::draw, .by = Seat::second};
    EXPECT_EQ(words_of_permissions(room), "draw answer resign");
    room.state.offer->by = Seat::first;
    EXPECT_EQ(words_of_permissions(room), "withdraw resign");

    room = room_in_play();
    room.state.paused = true;
    EXPECT_EQ(words_of_permissions(room), "draw rematch resign resume");

    room = room_in_play();
    room.state.status = Status::finished;
    EXPECT_EQ(words_of_permissions(room), "rematch unseat");

    room.you.reset();
    EXPECT_EQ(words_of_permissions(room), "");
    room.state.seats.second.reset();
    EXPECT_EQ(words_of_permissions(room), "sit");
}

TEST(Permissions, AnOlderServersRoomHasItsButtons) {
    proto::Snapshot room = room_in_play();
    StagedLink link;
    link.set_room(room);
    const desktop::RoomPage page(link);
    const auto can_use = [&](const char* name) { return page.findChild<QPushButton*>(name)->isEnabled(); };
    for (const char* name : {"undo", "draw", "resign", "pause", "new_game"}) EXPECT_TRUE(can_use(name)) << name;
    for (const char* name : {"abort", "unseat", "take_seat"}) EXPECT_FALSE(can_use(name)) << name;

    room.state.paused = true;
    link.set_room(room);
    EXPECT_TRUE(can_use("resume"));
}

TEST(Permissions, GreyButtonsOutWithoutMovingThem) {
    proto::Snapshot room = room_in_play();
    room.state.may = {{{proto::Permission::undo, proto::Permission::resign}, {}}};
    StagedLink link;
    link.set_room(room);
    desktop::RoomPage page(link);
    page.show();
    const auto* undo = page.findChild<QPushButton*>("undo");
    const auto* resign = page.findChild<QPushButton*>("resign");
    wait_until([&] { return undo->isVisible() && undo->isEnabled(); });
    EXPECT_FALSE(page.findChild<QPushButton*>("draw")->isEnabled());
    const QRect place = resign->geometry();

    room.state.may->first = {proto::Permission::resign};
    link.set_room(room);
    wait_until([&] { return !undo->isEnabled(); });
    EXPECT_TRUE(undo->isVisible());
    EXPECT_EQ(resign->geometry(), place);
}

TEST(Permissions, AClaimWaitsForTheServersWord) {
    proto::Snapshot room = room_in_play();
    room.you = Seat::second;
    room.state.until_claim = Duration::zero();
    room.state.may.emplace();
    StagedLink link;
    link.set_room(room);
    const desktop::RoomPage page(link);
    EXPECT_FALSE(page.findChild<QPushButton*>("claim")->isEnabled());

    room.state.may->second = {proto::Permission::claim};
    link.set_room(room);
    EXPECT_TRUE(page.findChild<QPushButton*>("claim")->isEnabled());
}

}  // namespace
}  // namespace gomoku::test
