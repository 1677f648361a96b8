// A tournament's page, in real windows.

#include "tests/e2e/event_windows.hpp"

#include <QTest>

namespace gomoku::test {
namespace {

TEST_F(EventWindows, APlayerAppliesChecksInSitsOutWithdrawsAndReturns) {
    hold({{"entry", "approval"}});
    const User ada = visitor("Ada");
    ada.double_click("enter", [&] { return ada.can_use("withdraw_entry"); });
    EXPECT_EQ(ada.text("my_entry"), "You have applied. The arbiter will decide.");
    EXPECT_FALSE(ada.sees("accept"));
    const std::string state = get(server, "/api/tournaments/" + QByteArray::fromStdString(id));
    direct("admit_entrant",
           {{"player", Json::parse(state.substr(state.find('{')))["applicants"][0]["id"]}, {"accept", true}});
    ada.await_text("my_entry", "You have entered.");

    direct("set_tournament", {{"name", "Winter cup"}, {"system", "swiss"}, {"rounds", 3}, {"check_in_from_ms", 1000}});
    ada.click("check_in");
    ada.await_text("my_entry", "You have entered.");
    ada.click("bye");
    ada.await_text("my_byes", "You sit out round 1, for half a point.");

    ada.click("withdraw_entry");
    ada.click("accept");
    ada.await_text("my_entry", "You are withdrawn");
    ada.click("return");
    ada.await_text("my_entry", "You have entered.");

    const Absentee bo(server, "Bo", id);
    const Absentee cy(server, "Cy", id);
    direct("pair_round");
    ada.await_text("my_entry", "You have a bye in round 1.");
    await_standings(ada, "1 Ada Bye ½");
    direct("set_entrant", {{"entrant", 1}, {"withdrawn", true}});
    ada.await_text("my_entry", "The arbiter has withdrawn you.");
    EXPECT_FALSE(ada.sees("return"));
}

TEST_F(EventWindows, APastedLinkOpensTheEventAndItsPlayerFindsItAgainAfterARestart) {
    const QDateTime start = QDateTime::currentDateTime().addDays(2);
    hold({{"name", "<b>Cup</b>"}, {"starts_ms", {start.toMSecsSinceEpoch()}}});
    {
        const User ada({relay.address(), "--name", "Ada"});
        ada.type("code", "Come to " + link() + ".");
        ada.press_enter("code");
        enter(ada);
        EXPECT_EQ(ada.text("outlook"), "Round 1 starts at " + start.toString("yyyy-MM-dd HH:mm") + '.');
        const BrowserStandIn browser;
        ada.click("browse_tournament");
        EXPECT_EQ(browser.opened.toString(), link());
    }
    User ada({relay.address()});
    ada.click("tournaments");
    ada.await_text("listed_tournament", "<b>Cup</b>");
    const BrowserStandIn browser;
    ada.click("browse_tournaments");
    EXPECT_EQ(browser.opened.path(), "/tournaments");
    ada.click("tournament_row");
    ada.await_text("my_entry", "You have entered.");
    ada.choose_from_menu("简体中文");
    ada.await_text("my_entry", "你已报名。");
    ada.click("close_tournament");
    EXPECT_TRUE(ada.sees("create"));
}

TEST_F(EventWindows, ALinkThatNamesNobodyWaitsForAName) {
    hold();
    const User ada({link()});
    ada.type("name", "Ada");
    ada.press_enter("name");
    enter(ada);
    await_standings(ada, "1 Ada");
}

TEST_F(EventWindows, AnEventThatCannotBeEnteredSaysWhy) {
    hold({{"online", false}});
    const User ada = visitor("Ada");
    ada.await_text("my_entry", "played on real boards");
    EXPECT_FALSE(ada.sees("enter"));
    direct("delete_tournament");
    ada.await_text("obstacle", "This tournament has been deleted.");
    visitor("Bo").await_text("obstacle", "There is no such tournament.");

    hold({{"settings", {{"rated", true}}}});
    const Elsewhere account(server, "Dee");
    const User cy = visitor("Cy");
    cy.await_text("my_entry", "A rated tournament needs an account.");
    EXPECT_FALSE(cy.sees("enter"));
    cy.click("sign_in_to_enter");
    enter_credentials(cy, "Dee");
    enter(cy);
    await_standings(cy, "1 Dee");
}

TEST_F(EventWindows, ThePageOutlastsAKilledServerAndARoundThatBeganMeanwhileLeadsToTheBoard) {
    hold();
    const User ada = visitor("Ada");
    enter(ada);
    server.kill();
    ada.await_text("banner", "Trying again");
    EXPECT_FALSE(ada.can_use("withdraw_entry"));
    server.start();
    relay.cut_over_to(server.port());
    const Absentee bo(server, "Bo", id);
    await_standings(ada, "Bo");
    EXPECT_FALSE(ada.sees("banner"));

    Client lee(server);
    ASSERT_EQ(
        lee.ask({{"type", "hello"}, {"protocol", 1}, {"token", arbiter.last("welcome")["token"]}, {"name", "Ms Lee"}}),
        "ok");
    relay.set_silent(true);
    ASSERT_EQ(lee.ask({{"type", "pair_round"}, {"tournament", id}}), "ok");
    relay.cut_over_to(server.port());
    relay.set_silent(false);
    ada.await_text("room_title", "Round 1, board 1");
}

TEST_F(EventWindows, AnOnlookerWatchesAGameFromTheStandings) {
    hold();
    const Absentee ada(server, "Ada", id);
    const Absentee bo(server, "Bo", id);
    pair();
    const User cy = visitor("Cy");
    await_standings(cy, "Ada Watch");
    auto& table = dynamic_cast<QTableWidget&>(*cy.await_usable("standings"));
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(0, 3)).center());
    cy.await_text("room_title", "Round 1, board 1");
    cy.click("to_standings");
    cy.await_text("progress", "Round 1 of 3");
}

}  // namespace
}  // namespace gomoku::test
