#include <QApplication>
#include <QClipboard>

#include <gtest/gtest.h>

#include "tests/support/points.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

TEST(LocalPlay, UndoIsInstantEvenAfterAWin) {
    const User both({"--local"});
    EXPECT_FALSE(both.can_use("undo"));
    play(both, both, black_five);
    EXPECT_EQ(both.text("headline"), "Black wins");
    EXPECT_EQ(both.text("score"), "1|0");
    both.click_point("c3");
    EXPECT_EQ(both.moves(), black_five);

    both.click("undo");
    EXPECT_EQ(both.text("headline"), "Black to play");
    EXPECT_EQ(both.text("score"), "0|0");
    both.click("undo");
    EXPECT_EQ(both.moves(), "h8 a1 i8 a3 j8 a5 k8");
}

TEST(LocalPlay, ANewGameAsksOnlyInMidGameAndSwapsColoursAfterAResult) {
    const User both({"--local"});
    play(both, both, "h8");
    both.click("new_game");
    EXPECT_EQ(both.moves(), "h8");
    both.click("accept");
    EXPECT_FALSE(both.sees("notice") || both.sees("abort"));
    EXPECT_EQ(both.text("presence"), "Black|White");
    play(both, both, black_five);
    both.click("new_game");
    EXPECT_EQ(both.moves(), "");
    EXPECT_EQ(both.text("presence"), "White|Black");
}

TEST(LocalPlay, IsReachedByAButtonWithNoServer) {
    desktop::Profile("").set_server("");
    const User both({});
    both.click("local");
    both.click("accept");
    play(both, both, "h8");
    both.click("leave");
    both.click("accept");
    EXPECT_TRUE(both.sees("local"));
}

TEST(LocalPlay, QuittingAsksOnlyInMidGame) {
    EXPECT_TRUE(User({"--local"}).window().close());

    User both({"--local"});
    play(both, both, "h8");
    EXPECT_FALSE(both.window().close());
    both.click("cancel");
    EXPECT_EQ(both.moves(), "h8");
    both.choose_from_menu("&Quit");
    both.click("accept");
    EXPECT_FALSE(both.window().isVisible());
}

TEST(LocalPlay, GoesOnBehindWhateverIsOpened) {
    User both({"--local"});
    play(both, both, "h8");
    QApplication::clipboard()->setText("c3 d4");
    both.choose_from_menu("&Paste moves or a game's link");
    both.await_moves("c3 d4");
    EXPECT_FALSE(both.window().close());
    both.click("cancel");
    both.click("back");
    EXPECT_EQ(both.moves(), "h8");
}

}  // namespace
}  // namespace gomoku::test
