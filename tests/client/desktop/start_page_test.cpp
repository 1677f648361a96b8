// The start page says what is true, and loses nothing that was asked of it.

#include <QApplication>
#include <QDeadlineTimer>
#include <algorithm>

#include <gtest/gtest.h>

#include "client/desktop/start/game_list.hpp"
#include "client/desktop/start/room_list.hpp"
#include "tests/support/outsider.hpp"
#include "tests/support/points.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

class StartPageTruth : public testing::Test {
protected:
    User visit(const QString& name, const QStringList& more = {}) const {
        return User(QStringList{server.address(), "--name", name} + more);
    }

    void await_seeks(int count) const {
        const std::string line = "\ngomoku_seeks " + std::to_string(count) + '\n';
        while (get(server, "/metrics").find(line) == std::string::npos) ASSERT_FALSE(patience.hasExpired()) << line;
    }

    ServerProcess server{{"--no-rate-limits"}};
    QDeadlineTimer patience{std::chrono::minutes(2)};
};

TEST_F(StartPageTruth, ItFollowsASeatThatIsTakenPlayedAndLeftOnAnotherDevice) {
    const User home = visit("Ada");
    home.await_text("connection", "Connected");
    const User phone = visit("Ada");
    phone.click("create");
    phone.click("public");
    phone.click("accept");
    home.await_text("players", "Your room");

    const User bo = visit("Bo", {"--join", phone.room_code()});
    home.await_text("players", "Ada vs Bo");
    home.await_text("row_turn", "Your turn");
    play(phone, bo, "h8");
    home.await_text("row_turn", "Bo's turn");
    play(bo, phone, "a1 i8 a3 j8 a5 k8 a7 l8");
    wait_until([&] { return !home.sees("row_turn"); });
    phone.click("leave");
    wait_until([&] { return !home.sees("join_row"); });
}

TEST_F(StartPageTruth, GamesAppearAsTheyEndButNotUnderThePointer) {
    User home = visit("Ada");
    const User cy = visit("Cy");
    home.click("my_games");
    cy.click("recent_games");
    home.await_text("placeholder", "Each game that you finish");
    cy.await_text("placeholder", "No public game");
    const User phone = visit("Ada", {"--create"});
    const User bo = visit("Bo", {"--join", phone.room_code()});
    play(phone, bo, black_five);
    home.await_text("game_outcome", "You won");
    cy.await_text("game_outcome", "Ada wins");

    const User elsewhere = visit("Ada");
    elsewhere.click("my_games");
    const auto lists = home.window().findChildren<desktop::GameList*>();
    QWidget* list = *std::ranges::find_if(lists, &QWidget::isVisible);
    list->setAttribute(Qt::WA_UnderMouse);
    bo.click("new_game");
    phone.click("accept_offer");
    play(bo, phone, black_five);
    elsewhere.await_text("game_outcome", "You lost|You won");
    EXPECT_EQ(home.text("game_outcome"), "You won");
    list->setAttribute(Qt::WA_UnderMouse, false);
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(list, &leave);
    home.await_text("game_outcome", "You lost|You won");
}

TEST_F(StartPageTruth, OwnRoomsRiseWhenThePointerLeavesOrThePlayerChanges) {
    const User host = visit("Host", {"--create"});
    User home = visit("Ada");
    const auto own_room_is_first = [&] {
        const auto labels = home.window().findChildren<QLabel*>("players");
        const auto top = [](const QLabel* label) { return label->mapToGlobal(QPoint()).y(); };
        return (*std::ranges::min_element(labels, {}, top))->text() == "Your room";
    };
    auto* list = home.window().findChild<desktop::RoomList*>();
    const auto point_at_list = [&](bool is_over) {
        list->findChild<QScrollArea*>()->setAttribute(Qt::WA_UnderMouse, is_over);
        list->setAttribute(Qt::WA_UnderMouse, is_over);
    };
    home.await_text("players", "Host is waiting");
    point_at_list(true);
    const User phone = visit("Ada");
    phone.click("create");
    phone.click("public");
    phone.click("accept");
    home.await_text("players", "Your room");
    home.await_text("connection", "Connected");
    EXPECT_FALSE(own_room_is_first());
    point_at_list(false);
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(list, &leave);
    wait_until(own_room_is_first);

    for (const char* name : {"Host", "Ada"}) {
        home.click("not_you");
        home.click_labelled("known_player", name);
        point_at_list(true);
        home.await_text("connection", "Connected");
        wait_until(own_room_is_first);
    }
}

TEST_F(StartPageTruth, AQuickMatchCancelledAfterAChangeOfNetworkPairsNobody) {
    Relay relay(server.port());
    const User ada({relay.address(), "--name", "Ada"});
    ada.click("quick_match");
    await_seeks(1);
    relay.strand_server();
    ada.await_text("connection", "Trying again");
    ada.click("quick_match");
    await_seeks(0);
    ada.await_text("connection", "Connected");
}

TEST_F(StartPageTruth, AQuickMatchCancelledOnASilentLinkIsNotSoughtAgain) {
    Relay relay(server.port());
    const User ada({relay.address(), "--name", "Ada"});
    ada.click("quick_match");
    await_seeks(1);
    relay.set_silent(true);
    ada.click("quick_match");
    EXPECT_EQ(ada.text("quick_match"), "&Quick match");
    relay.strand_server();
    relay.set_silent(false);
    await_seeks(0);
}

TEST_F(StartPageTruth, AQuickMatchEndedOnAnotherDeviceEndsHereToo) {
    const User home = visit("Ada");
    home.click("quick_match");
    await_seeks(1);
    const User phone = visit("Ada");
    phone.click("quick_match");
    await_seeks(2);
    phone.click("quick_match");
    home.await_text("quick_match", "&Quick match");
}

TEST_F(StartPageTruth, ARoomMadeAfterAChangeOfNetworkEndsTheLostConnectionsQuickMatch) {
    Relay relay(server.port());
    const User ada({relay.address(), "--name", "Ada"});
    ada.click("quick_match");
    await_seeks(1);
    relay.strand_server();
    await_seeks(2);
    ada.click("create");
    ada.click("accept");
    await_seeks(0);
}

TEST_F(StartPageTruth, AQuickMatchGoesOnWhileAGameIsWatched) {
    const User host = visit("Host", {"--create"});
    const User ada = visit("Ada");
    ada.await_usable("watch_row");
    for (const bool gives_up : {true, false}) {
        ada.click("quick_match");
        ada.click("watch_row");
        ada.await_text("still_looking", "Still looking for an opponent…");
        host.await_text("spectators", "Watching: 1");
        await_seeks(1);
        if (!gives_up) break;
        ada.click("stop_looking");
        await_seeks(0);
        ada.click("leave");
        host.await_text("spectators", "Watching: 0");
    }
    host.type("chat_input", "hello");
    host.press_enter("chat_input");
    ada.await_text("chat_log", "hello");

    const User bo = visit("Bo");
    bo.click("quick_match");
    ada.await_text("room_title", bo.room_code());
    EXPECT_FALSE(ada.sees("still_looking"));
    EXPECT_EQ(ada.text("chat_log"), "");
}

TEST_F(StartPageTruth, AJoinBehindAPendingOneIsQueuedAndARepeatIsNot) {
    const User host = visit("Host", {"--create"});
    const QString code = host.room_code();
    desktop::Profile profile("direct");
    desktop::RemoteLink link(profile);
    link.connect_to(desktop::parse_destination(server.address()).value().server, "Ada");
    wait_until([&] { return link.is_online(); });
    for (int click = 0; click < 2; ++click) link.enter(proto::request::Create{});
    link.enter(proto::request::Join{code.toStdString()});
    wait_until([&] { return !link.is_entering(); });
    EXPECT_EQ(link.room().value().state.code, code.toStdString());
    EXPECT_EQ(link.lobby().seats().size(), 2U);
}

TEST_F(StartPageTruth, ADoubleClickOnQuickMatchDoesNotStopIt) {
    const User ada = visit("Ada");
    ada.await_text("connection", "Connected");
    ada.double_click("quick_match", [&] { return ada.text("quick_match") == "Stop loo&king"; });
    const User bo = visit("Bo");
    bo.click("quick_match");
    EXPECT_EQ(ada.room_code(), bo.room_code());
}

TEST_F(StartPageTruth, ADoubleClickOnAWayIntoARoomPlacesNoStone) {
    const User host = visit("Host");
    host.click("create");
    host.select("color", "White");
    host.click("accept");
    const QString code = host.room_code();
    User ada = visit("Ada");
    ada.window().resize(1090, 750);  // So that a point of the board comes to lie where the small board stood.
    ada.type("code", code);
    ada.click("join");
    ada.await_text("headline", "Your turn");
    ada.click("leave");
    ada.click("accept");
    ada.double_click("live_game", [&] { return ada.sees("board") && ada.board().view().in_hand; });
    EXPECT_FALSE(ada.board().view().on_its_way);
    play(ada, host, "a1");
    EXPECT_EQ(host.moves(), "a1");
}

TEST_F(StartPageTruth, WhatIsTypedAndPickedOutlastsAChangeOfLanguage) {
    User user({server.address()});
    user.type("name", "Ad");
    user.type("code", "K7P");
    user.select("quick_game", "Caro");
    const int game = user.await_usable("quick_game")->property("currentIndex").toInt();
    user.click("recent_games");
    user.choose_from_menu("简体中文");
    user.await_text("create", "创建");
    EXPECT_EQ(user.text("name"), "Ad");
    EXPECT_EQ(user.text("code"), "K7P");
    EXPECT_EQ(user.await_usable("quick_game")->property("currentIndex"), game);
    EXPECT_TRUE(user.await_usable("recent_games")->property("checked").toBool());
}

}  // namespace
}  // namespace gomoku::test
