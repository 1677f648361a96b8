// Ratings, challenges, moderation and classes, in real windows.

#include "tests/e2e/club_windows.hpp"

#include <QApplication>
#include <QTest>

namespace gomoku::test {
namespace {

using testing::HasSubstr;

class ClubWindows : public testing::Test {
protected:
    ClubWindows() { create_account(ada, "Ada"); }

    static void click_name(const User& user, const QString& name, const QString& text) {
        user.await_text(name, text);
        for (QLabel* shown : user.await_usable(name)->window()->findChildren<QLabel*>(name)) {
            if (shown->isVisible() && shown->text().startsWith(text)) QTest::mouseClick(shown, Qt::LeftButton);
        }
    }

    /// As a click does, it closes the menu.
    static void choose_about_person(User& user, const QString& text) {
        QWidget* menu = QApplication::activePopupWidget();
        ASSERT_NE(menu, nullptr);
        user.choose_from_menu(text);
        menu->close();
    }

    static void say(const User& user, const QString& text) {
        user.type("chat_input", text);
        user.press_enter("chat_input");
    }

    User window_of(const QString& name, const QStringList& more = {}) const {
        return User(QStringList{server.address(), "--profile", "of-" + name, "--name", name} + more);
    }

    QString open_room() const {
        ada.click("create");
        ada.click("accept");
        return ada.room_code();
    }

    ServerProcess server;
    User ada{{server.address(), "--name", "Ada"}};
};

TEST_F(ClubWindows, ARatedGameChangesBothRatingsInTheRoomTheListAndTheReplay) {
    const User bo = window_of("Bo");
    ada.click("create");
    QTest::keyClick(ada.await_usable("rated"), Qt::Key_Space);
    ada.click("accept");
    bo.await_text("players", "Ada 1500? is waiting");
    EXPECT_FALSE(bo.sees("join_row"));
    create_account(bo, "Bo");
    bo.click("join_row");
    bo.await_text("settings", "Rated");
    play(ada, bo, "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    bo.await_text("presence", "1662? +162 · online|1338? −162 · you · online");

    bo.click("leave");
    bo.click("my_games");
    bo.await_text("game_players", "Ada 1500 +162 vs Bo 1500 −162");
    bo.click("game_row");
    const BrowserStandIn browser;
    EXPECT_EQ(bo.text("presence"), "1500 +162|1500 −162");
    click_name(bo, "player_name", "Ada");
    EXPECT_EQ(browser.opened.toString(), "http://" + server.address() + "/u/Ada");
}

TEST_F(ClubWindows, OnlyAnAccountCanAskForARatedQuickMatch) {
    const User bo = window_of("Bo");
    bo.await_usable("register");
    EXPECT_FALSE(bo.sees("quick_rated"));
    bo.click("create");
    EXPECT_EQ(bo.text("rated"), "A rated game needs an account.");
    EXPECT_FALSE(bo.can_use("rated"));
    bo.click("cancel");
    create_account(bo, "Bo");
    for (const User* user : {&std::as_const(ada), &bo}) {
        QTest::keyClick(user->await_usable("quick_rated"), Qt::Key_Space);
        user->click("quick_match");
    }
    ada.await_text("settings", "Rated");
}

TEST_F(ClubWindows, AChallengeIsDeclinedTakenBackOrAccepted) {
    const User bo = window_of("Bo");
    create_account(bo, "Bo");
    const auto challenge = [this](const QString& name) {
        ada.choose_from_menu("Challenge a player");
        ada.type("opponent", name);
        ada.click("accept");
    };
    challenge("Nobody");
    ada.await_text("opponent_problem", "No account has such a name.");
    EXPECT_EQ(ada.text("opponent"), "Nobody");

    ada.type("opponent", "bo");
    ada.click("accept");
    ada.await_text("detail", "Waiting for Bo to accept");
    EXPECT_FALSE(ada.sees("invite"));
    bo.await_text("challenger", "Ada 1500? challenges you");
    bo.click("decline_challenge");
    ada.await_text("banner", "The challenge was declined");
    ada.click("leave");

    challenge("Bo");
    bo.await_usable("accept_challenge");
    ada.click("leave");
    wait_until([&] { return !bo.sees("challenger"); });

    bo.click("create");  // It reaches one who waits in a room, too.
    bo.click("accept");
    bo.await_usable("board");
    challenge("Bo");
    bo.click("accept_challenge");
    ada.await_text("detail", "Move 1");
    wait_until([&] { return bo.room_code() == ada.room_code() && !bo.sees("challenger"); });
}

TEST_F(ClubWindows, AGuestOfTheSameNameIsToldApartAndReported) {
    ServersAdmin admin(server);
    const QString code = open_room();
    const User imitator({server.address(), "--profile", "other", "--name", "✔ Ada", "--watch", code});
    imitator.await_usable("board");
    say(ada, "hello");
    say(imitator, "I am Ada");
    imitator.await_text("chat_log", "\uFFFC Ada  hello");
    imitator.await_text("chat_log", "✔ Ada (watching)  I am Ada");
    EXPECT_EQ(imitator.text("chat_log").count(QChar::ObjectReplacementCharacter), 1);

    ada.click("spectators");
    ada.await_text("spectator", "✔ Ada");
    EXPECT_FALSE(is_marked(ada, "spectator", "Ada"));
    click_name(ada, "spectator", "✔ Ada");
    choose_about_person(ada, "Report…");
    ada.select("report_cause", "An offensive or false name");
    ada.type("report_text", "<b>not me</b>");
    ada.click("accept");
    ada.await_text("report_status", "The moderators have your report");
    EXPECT_FALSE(ada.can_use("accept"));
    admin.act({{"type", "list_reports"}});
    const Json reports = admin.last("reports")["reports"];
    ASSERT_EQ(reports.size(), 1U);
    EXPECT_THAT(reports.dump(), testing::AllOf(HasSubstr("<b>not me</b>"), HasSubstr(code.toStdString())));
}

TEST_F(ClubWindows, WhatTheStaffDoIsSaidInWords) {
    ServersAdmin admin(server);
    const User guest = window_of("Rude", {"--join", open_room()});
    guest.await_usable("board");
    admin.act({{"type", "announce"}, {"text", "<i>Closing</i> at six"}});
    ada.await_text("admin_notice", "<i>Closing</i> at six");
    ada.click("dismiss_notice");
    EXPECT_FALSE(ada.sees("admin_notice"));
    guest.await_text("admin_notice", "at six");
    admin.act({{"type", "announce"}});
    wait_until([&] { return !guest.sees("admin_notice"); });

    admin.act({{"type", "mute"}, {"player", "Ada"}, {"reason", "spam"}, {"for_ms", 3'600'000}});
    say(ada, "hello");
    ada.await_text("notice", "You have been muted. This ends on 2");
    EXPECT_TRUE(ada.text("notice").endsWith("Reason: spam"));

    admin.act({{"type", "rename"}, {"player", "Ada"}, {"name", "Ada B"}});
    admin.act({{"type", "rename"}, {"player", "Rude"}, {"name", "Polite"}});
    ada.await_text("player_name", "Ada B|Polite");
    wait_until([] { return stored_settings().find("Ada B") != std::string::npos; });
    guest.click("leave");
    guest.click("accept");
    guest.await_text("account_note", "changed your name to Polite");
    EXPECT_EQ(guest.text("playing_as"), "Playing as Polite");

    admin.act({{"type", "ban"}, {"player", "Ada B"}, {"reason", "more spam"}});
    ada.await_text("banner", "The server's host has banned you. Reason: more spam");
}

TEST_F(ClubWindows, APupilReadsOneSentenceOnceAndIsKeptToTheClass) {
    ServersAdmin teacher(server);
    teacher.act({{"type", "create_class"}, {"name", "5B"}});
    const Json school_class = teacher.last("class")["class"]["id"];
    teacher.act({{"type", "add_pupils"}, {"class", school_class}, {"names", {"Kim"}}});
    const QString password = QString::fromStdString(teacher.last("login_cards")["cards"][0]["password"]);
    const QStringList at_school{server.address(), "--profile", "school"};
    {
        const User kim(at_school);
        sign_in(kim, "Kim", password);
        EXPECT_EQ(kim.text("introduction"), "You are in class 5B, and Ms Lee can see your games.");
        kim.click("dismiss_introduction");
    }
    const User kim(at_school);
    kim.type("code", open_room());
    kim.click("watch");
    kim.await_text("problem", "Pupils of that class play only with each other.");
    EXPECT_FALSE(kim.sees("introduction"));

    kim.click("create");
    kim.click("accept");
    kim.await_usable("chat_input");
    teacher.act({{"type", "set_class"}, {"class", school_class}, {"chat", false}});
    wait_until([&] { return !kim.sees("chat_input"); });
    teacher.act({{"type", "set_class"}, {"class", school_class}, {"chat", true}});
    kim.await_usable("chat_input");
}

TEST_F(ClubWindows, TheMenuLeadsToThePage) {
    const BrowserStandIn browser;
    for (const auto& [entry, path] :
         {std::pair{"My profile", "/u/Ada"}, {"My account", "/account"}, {"Players", "/players"}}) {
        ada.choose_from_menu(entry);
        EXPECT_EQ(browser.opened.toString(), "http://" + server.address() + path);
    }
}

}  // namespace
}  // namespace gomoku::test
