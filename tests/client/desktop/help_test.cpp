// The ways from the window to the lessons, puzzles and studies of a server's page.

#include <QApplication>
#include <QClipboard>

#include "tests/e2e/club_windows.hpp"

namespace gomoku::test {
namespace {

TEST(Help, ItsMenuLeadsToTheServersPages) {
    const ServerProcess server;
    const BrowserStandIn browser;
    User ada({server.address(), "--name", "Ada"});
    ada.await_text("connection", "Connected");
    for (const auto& [item, path] :
         {std::pair{"&Learn to play", "/learn"}, {"&Puzzles", "/puzzles"}, {"&Studies", "/study"}}) {
        ada.choose_from_menu(item);
        EXPECT_EQ(browser.opened.toString(), "http://" + server.address() + path);
    }
}

TEST(Help, SaysThatItNeedsAServer) {
    desktop::Profile("").set_server("");
    const BrowserStandIn browser;
    User user({});
    user.press("F1");
    user.await_text("no_page", "no server is chosen");
    user.click("close");
    EXPECT_TRUE(browser.opened.isEmpty());
}

TEST(Help, AFoulLeadsToItsLessonOnTheRememberedServer) {
    const ServerProcess server;
    const BrowserStandIn browser;
    desktop::Profile("").set_server(server.address());
    QApplication::clipboard()->setText("(;RU[Renju]AB[hh][ih][jf][jg]AW[aa][ac][ae][ag]PL[B])");
    User user({"--local"});
    user.choose_from_menu("&Paste moves or a game's link");
    user.click("try");
    EXPECT_FALSE(user.sees("foul_lesson"));
    user.click_point("j8");
    user.click("foul_lesson");
    EXPECT_TRUE(browser.opened.isEmpty()) << "it first says that it is not connected";
    user.click("accept");
    EXPECT_EQ(browser.opened.toString(), "http://" + server.address() + "/learn/fouls");
}

TEST(Help, ASwapOpeningLeadsToItsLesson) {
    const ServerProcess server;
    const BrowserStandIn browser;
    const User ada({server.address(), "--name", "Ada"});
    ada.click("create");
    ada.select("preset", "Gomoku tournament");
    ada.click("accept");
    const User bo({server.address(), "--name", "Bo", "--join", ada.room_code()});
    ada.click("opening_lesson");
    EXPECT_EQ(browser.opened.toString(), "http://" + server.address() + "/learn/openings");
}

}  // namespace
}  // namespace gomoku::test
