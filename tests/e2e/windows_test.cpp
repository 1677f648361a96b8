// Mouse clicks on real client windows, through the real server.

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QSignalSpy>
#include <QTest>

#include <gmock/gmock.h>

#include "tests/support/points.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

TEST(Windows, TwoPlayWithAnUndoWhileAThirdWatches) {
    const ServerProcess server;
    const User ada({server.address(), "--name", "Ada"});
    const User ming({server.address(), "--name", "小明"});
    const User cy({server.address(), "--name", "Cy"});

    ada.click("create");
    ada.click("accept");
    ming.await_text("players", "Ada is waiting");
    ming.click("join_row");
    play(ada, ming, "h8 a1 i8 a3");
    cy.await_text("players", "Ada vs 小明");
    cy.click("watch_row");
    cy.await_moves("h8 a1 i8 a3");
    ada.await_text("spectators", "Watching: 1");

    play(ada, ming, "c3 a5");
    ada.click("undo");
    ming.await_text("offer_text", "Ada asks to take back the two marked stones");
    EXPECT_EQ(ming.board().view().undo_plies, 2U);
    EXPECT_FALSE(ming.can_use("accept_offer")) << "a new offer ignores clicks for a moment";
    cy.await_text("offer_text", "Ada asks");
    EXPECT_FALSE(cy.sees("accept_offer"));
    ming.click("accept_offer");
    for (const User* user : {&ada, &ming, &cy}) user->await_moves("h8 a1 i8 a3");

    cy.click_point("o15");
    ming.click_point("o14");
    play(ada, ming, "j8 a5 k8 a7 l8");
    cy.await_moves(black_five);
    EXPECT_EQ(ada.text("headline"), "You win!");
    EXPECT_EQ(ming.text("headline"), "Ada wins");
    EXPECT_EQ(cy.text("score"), "1|0");
    EXPECT_EQ(cy.board().view().winning_line, points("h8 i8 j8 k8 l8"));
}

class TwoWindows : public testing::Test {
protected:
    ServerProcess server;
    User ada{{server.address(), "--name", "Ada", "--create"}};
    User bo{{server.address(), "--name", "Bo", "--join", ada.room_code()}};
};

TEST_F(TwoWindows, DrawRematchAndResign) {
    play(ada, bo, "h8");
    ada.click("draw");
    bo.click("decline_offer");
    ada.await_text("notice", "Bo declined");
    EXPECT_FALSE(ada.can_use("draw")) << "not again at once";
    bo.click("draw");
    ada.click("accept_offer");
    bo.await_text("score", "½|½");

    bo.click("new_game");
    ada.click("accept_offer");
    play(bo, ada, "c3 d4 e5");
    ada.click("resign");
    ada.click("cancel");
    play(ada, bo, "f6");
    ada.click("resign");
    ada.click("accept");
    bo.await_text("detail", "White resigned");
    EXPECT_EQ(bo.text("score"), "½|1½");
}

TEST_F(TwoWindows, AnOfferDoesNotBlockTheBoard) {
    play(ada, bo, "h8");
    ada.click("undo");
    bo.await_text("offer_text", "Ada asks");
    play(bo, ada, "i9");
    EXPECT_FALSE(bo.sees("offer_text"));
    for (const User* user : {&ada, &bo}) EXPECT_EQ(user->text("notice"), "The offer has lapsed.");
}

TEST_F(TwoWindows, TheHostFreesTheSeatAndASpectatorTakesIt) {
    const User cy({server.address(), "--name", "Cy", "--watch", ada.room_code()});
    bo.await_text("headline", "Black to play");
    EXPECT_FALSE(bo.sees("unseat"));
    ada.click("unseat");
    ada.click("accept");
    bo.await_text("notice", "no longer have a seat");
    EXPECT_FALSE(bo.sees("take_seat")) << "barred";
    cy.click("take_seat");
    play(ada, cy, "h8 i9");
    bo.await_text("player_name", "Ada|Cy");
}

TEST_F(TwoWindows, AnUndoToTheEmptyBoardDoesNotLetTheHostFreeTheSeat) {
    ada.await_usable("unseat");
    play(ada, bo, "h8");
    ada.click("undo");
    bo.click("accept_offer");
    ada.await_moves("");
    EXPECT_FALSE(ada.sees("unseat"));
}

TEST_F(TwoWindows, APauseCannotBeEndedWhileTheOpponentIsAway) {
    play(ada, bo, "h8 i9");
    ada.click("pause");
    bo.click("accept_offer");
    ada.await_usable("resume");
    bo.click("leave");
    bo.click("accept");
    ada.await_text("instruction", "While the other player is offline");
    EXPECT_TRUE(ada.sees("resume"));
    EXPECT_FALSE(ada.can_use("resume"));

    bo.click("join_row");
    ada.click("resume");
    play(ada, bo, "g8");
}

TEST_F(TwoWindows, TheStartPageLeadsBackToAKeptSeat) {
    play(ada, bo, "h8");
    bo.click("leave");
    bo.click("accept");
    ada.await_text("detail", "Bo is offline");
    bo.await_text("join_row", "Return");
    bo.click("join_row");
    play(bo, ada, "i9");
}

TEST_F(TwoWindows, TheSameNameIsTheSamePlayerUnlessTheProfileDiffers) {
    play(ada, bo, "h8");
    const User again({server.address(), "--name", "Bo", "--join", ada.room_code()});
    const User namesake({server.address(), "--name", "Bo", "--profile", "other", "--join", ada.room_code()});
    again.await_text("headline", "Your turn");
    namesake.await_text("headline", "White to play");
}

TEST_F(TwoWindows, AWindowInTheBackgroundAsksForAttentionOnItsTurn) {
    play(ada, bo, "h8");
    bo.window().activateWindow();
    wait_until([&] { return bo.window().isActiveWindow(); });
    const QSignalSpy ada_calls(&ada.window(), &desktop::MainWindow::attention_wanted);
    const QSignalSpy bo_calls(&bo.window(), &desktop::MainWindow::attention_wanted);
    play(bo, ada, "i9 g8");
    EXPECT_EQ(ada_calls.count(), 1);
    EXPECT_EQ(bo_calls.count(), 0);
}

TEST_F(TwoWindows, AWatchLinkPastedAsACodeTakesNoSeat) {
    ada.click("unseat");
    ada.click("accept");
    const User cy({server.address(), "--name", "Cy"});
    cy.type("code", "http://" + server.address() + "/r/" + ada.room_code() + "?watch");
    cy.press_enter("code");
    ada.await_text("spectators", "Watching: 2");
}

TEST_F(TwoWindows, ASecondWindowsNameIsNotRemembered) {
    EXPECT_EQ(User({server.address()}).text("playing_as"), "Playing as Ada");
}

TEST_F(TwoWindows, TheAdminClosesTheRoomAndBansAPlayer) {
    play(ada, bo, "h8");
    const QString rooms = server.command({"admin", "rooms"}).output;
    const QString bos_id = rooms.section('\t', -1).section(' ', 0, 0);
    EXPECT_EQ(server.command({"admin", "ban", bos_id}).exit_code, 0);
    bo.await_text("banner", "has banned you");
    EXPECT_EQ(server.command({"admin", "close", ada.room_code().toLower()}).exit_code, 0);
    ada.await_text("banner", "host has closed this room");
    EXPECT_EQ(ada.moves(), "h8");
}

TEST(Windows, APrivateServerAsksForItsCodeAndInvitesCarryIt) {
    const ServerProcess server({"--access-code", "芝麻 & co", "--public-url", "http://den"});
    const User host({server.address(), "--name", "Host", "--create"});
    host.await_text("connection", "private");
    host.type("access", "芝麻 & co");
    host.press_enter("access");
    host.click("invite");
    host.click("copy_play");
    const QString invite = QApplication::clipboard()->text().replace("den", server.address());
    const User guest({invite, "--name", "Guest", "--profile", "elsewhere"});
    play(host, guest, "h8 i9");
}

TEST(Windows, APastedInviteLeadsThroughThePasswordIntoTheRoom) {
    const ServerProcess server;
    const User host({server.address(), "--name", "Host"});
    host.click("create");
    host.type("password", "芝麻开门");
    host.click("accept");

    const User guest({"--name", "Guest"});
    guest.type("server", "http://" + server.address() + "/r/" + host.room_code());
    guest.press_enter("server");
    guest.type("password", "wrong");
    guest.click("accept");
    guest.await_text("wrong", "not the room's password");
    guest.type("password", "芝麻开门");
    guest.click("accept");
    play(host, guest, "h8 i9");
}

TEST(Windows, NameAndServerAreRememberedAndMistakesExplained) {
    const ServerProcess server;
    {
        const User user({server.address()});
        user.type("name", " ");
        user.click("create");
        EXPECT_EQ(user.text("name_problem"), "Enter a name of 1 to 32 characters.");
        EXPECT_LT(user.place_of("name_problem").bottom(), user.place_of("server").top()) << "beside its field";
        user.type("name", "Ada");
        EXPECT_FALSE(user.sees("name_problem"));
        user.type("server", "two words");
        user.click("create");
        user.await_text("connection", "Enter a server");
        user.type("server", server.address());
        EXPECT_FALSE(user.text("connection").contains("Enter a server"));
        user.type("code", "abc");
        user.click("join");
        user.await_text("problem", "six letters and digits");
        user.type("code", "abc-def");
        EXPECT_FALSE(user.sees("problem"));
        user.click("watch");
        user.await_text("problem", "no room with that code");
    }
    const User returning({});
    EXPECT_EQ(returning.text("playing_as"), "Playing as Ada");
    returning.await_text("connection", "Connected");
}

TEST(Windows, ANewRoomCanHaveASpectatorDelay) {
    const ServerProcess server;
    const User ada({server.address(), "--name", "Ada"});
    ada.click("create");
    ada.select("preset", "Renju tournament");
    ada.select("delay", "2 min");
    ada.click("accept");
    ada.await_text("delay_note", "Spectators see the game 2 min later.");
    EXPECT_THAT(ada.text("settings").toStdString(), testing::HasSubstr("Fouls lose"));
}

TEST(Windows, ANameIsNeverMarkup) {
    const ServerProcess server;
    const QString name = "<h1>%2 &amp;";
    const User host({server.address(), "--name", name, "--create"});
    User guest({server.address(), "--name", "Guest"});
    guest.await_text("players", name + " is waiting");
    guest.click("join_row");
    host.click("draw");
    guest.await_text("offer_text", name + " offers a draw");
    for (const QLabel* label : guest.window().findChildren<QLabel*>()) {
        EXPECT_TRUE(label->text().isEmpty() || label->textFormat() == Qt::PlainText) << label->text().toStdString();
    }
}

TEST_F(TwoWindows, AGameThatDoesNotCountYetCanBeCalledOff) {
    play(ada, bo, "h8");
    bo.click("abort");
    bo.click("accept");
    ada.await_text("detail", "called off");
    EXPECT_EQ(ada.text("notice"), "Bo called the game off.");
    EXPECT_EQ(ada.text("score"), "0|0");

    ada.click("new_game");
    bo.click("accept_offer");
    ada.await_moves("");
    const bool ada_opens = ada.text("headline") == "Your turn";
    play(ada_opens ? ada : bo, ada_opens ? bo : ada, "h8 i9");
    EXPECT_FALSE(ada.sees("abort"));
    EXPECT_TRUE(ada.can_use("resign"));
}

}  // namespace
}  // namespace gomoku::test
