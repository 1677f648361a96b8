// Stepping through a game and branching off from it, with no server.

#include "client/desktop/replay/replay.hpp"

#include <QApplication>
#include <QClipboard>
#include <QTest>

#include <gmock/gmock.h>

#include "tests/support/points.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

class Replaying : public testing::Test {
protected:
    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        user.choose_from_menu("&Paste moves or a game's link");
        user.await_usable("copy_moves");
    }

    void turn_wheel(int eighths_of_a_degree) {
        const QPoint spot = user.board().mapTo(&user.window(), user.board().rect().center());
        QWheelEvent event(spot, user.window().mapToGlobal(spot), {}, {0, eighths_of_a_degree}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(user.board().parentWidget(), &event);
    }

    User user{{"--local"}};
};

TEST_F(Replaying, StepsByKeyButtonWheelAndSlider) {
    paste("1. H8, 2. A1, 3. I8 a3 j8 a5 k8 a7 l8");
    EXPECT_EQ(user.text("headline"), "Black wins");
    EXPECT_EQ(user.board().view().winning_line, points("h8 i8 j8 k8 l8"));
    user.press("Left");
    EXPECT_EQ(user.moves(), "h8 a1 i8 a3 j8 a5 k8 a7");
    EXPECT_TRUE(user.board().view().winning_line.empty());
    user.press("Home");
    user.press("Left");
    user.press("Right");
    user.click("step_forward");
    EXPECT_EQ(user.moves(), "h8 a1");
    turn_wheel(-180);
    turn_wheel(-60);
    EXPECT_EQ(user.moves(), "h8 a1 i8 a3");
    user.await_usable("slider")->setProperty("value", 3);
    EXPECT_EQ(user.moves(), "h8 a1 i8");

    user.click_point("c3");
    user.await_text("notice", "Try moves and add notes");
    user.click("copy_moves");
    EXPECT_EQ(QApplication::clipboard()->text(), black_five);
    EXPECT_FALSE(user.sees("copy_link"));
    user.press("Esc");
    EXPECT_EQ(user.text("room_title"), "At one computer");
}

TEST_F(Replaying, AVariationIsJudgedAndLeavesTheGameAsItWas) {
    paste(black_five);
    user.click("try");
    EXPECT_EQ(user.text("headline"), "Black to play") << "there is nothing to play after a five";
    user.click_point("g8");
    EXPECT_EQ(user.text("headline"), "Variation: Black wins");
    EXPECT_EQ(user.board().view().winning_line, points("g8 h8 i8 j8 k8"));

    for (int step = 0; step < 2; ++step) user.click("step_back");
    user.click_point("l8");
    user.choose_from_menu("简体中文");
    user.await_text("headline", "变化");
    EXPECT_EQ(user.moves(), "h8 a1 i8 a3 j8 a5 k8 l8");
    EXPECT_EQ(user.board().view().tried_from, 7U);

    user.click("stop_trying");
    EXPECT_EQ(user.moves(), "h8 a1 i8 a3 j8 a5 k8");
    user.click("step_last");
    EXPECT_EQ(user.moves(), black_five);
}

TEST_F(Replaying, KeepsItsPlaceWhenTheLanguageChanges) {
    paste(black_five);
    user.click("step_first");
    user.click("step_forward");
    user.choose_from_menu("简体中文");
    user.await_text("back", "返回");
    EXPECT_EQ(user.moves(), "h8");
}

TEST_F(Replaying, TheChosenRuleJudgesTheGameAndItsVariations) {
    paste("h8 a1 i8 a3 j9 a5 j10 a7 j8");
    EXPECT_FALSE(user.sees("fault"));
    user.select("file_rule", "Renju");
    user.await_text("fault", "Pasted text:1: move 9 (j8) is illegal");
    EXPECT_EQ(user.board().view().moves.size(), 9U);

    user.click("step_back");
    user.click("try");
    user.click_point("j8");
    EXPECT_EQ(user.text("notice"), "J8 is forbidden to black: two open threes at once.");
    user.click("pass");
    user.click("pass");
    EXPECT_EQ(user.text("headline"), "Variation: Draw");
}

TEST_F(Replaying, MoveNumbersAreOnUntilSwitchedOffAndRoomsKeepTheirOwn) {
    const auto numbers_in = [](desktop::BoardUse use) { return desktop::Profile("").board_options(use).move_numbers; };
    paste("h8");
    EXPECT_TRUE(user.await_usable("move_numbers")->property("checked").toBool());
    user.press("Ctrl+M");
    EXPECT_FALSE(user.await_usable("move_numbers")->property("checked").toBool());
    user.click("back");
    user.press("Ctrl+M");
    EXPECT_TRUE(numbers_in(desktop::BoardUse::room));
    EXPECT_FALSE(numbers_in(desktop::BoardUse::replay));
}

TEST(Replay, ShowsWhatItCanOfAGameThatMakesNoSense) {
    proto::ArchivedGame game;
    game.settings = {.rule = Rule::renju, .size = 9};
    game.moves = moves("e5 d4 z26 c3");
    const desktop::Replay replay(game);
    EXPECT_EQ(replay.view().moves, moves("e5 d4"));
    EXPECT_THAT(replay.fault().value().english(), testing::HasSubstr("move 3 (z26)"));
    EXPECT_FALSE(replay.judged());
}

}  // namespace
}  // namespace gomoku::test
