// Finding each other, talking and watching, in real client windows.

#include <QTest>

#include <gmock/gmock.h>

#include "tests/support/outsider.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

using desktop::Sound;

void say(const User& user, const QString& text) {
    user.type("chat_input", text);
    user.press_enter("chat_input");
}

class Company : public testing::Test {
protected:
    ServerProcess server;
    User ada{{server.address(), "--name", "Ada", "--create"}};
    User bo{{server.address(), "--name", "Bo", "--join", ada.room_code()}};
};

TEST_F(Company, ChatIsPlainTextAndSpectatorsCannotCoach) {
    play(ada, bo, "h8");
    say(ada, "<b>good</b> luck");
    bo.await_text("chat_log", "Ada  <b>good</b> luck");

    const User cy({server.address(), "--name", "Cy", "--watch", ada.room_code()});
    cy.await_text("chat_log", "Ada  <b>good</b> luck");
    say(cy, "try i9");
    cy.await_text("chat_log", "Cy (watching)  try i9");
    say(bo, "thanks");
    ada.await_text("chat_log", "thanks");
    EXPECT_FALSE(ada.text("chat_log").contains("i9"));
}

TEST_F(Company, MutingHidesTheChatAndLosesNoLine) {
    bo.click("mute_chat");
    say(ada, "hello?");
    play(ada, bo, "h8");
    EXPECT_EQ(bo.text("chat_log"), "");
    bo.click("mute_chat");
    EXPECT_EQ(bo.text("chat_log"), "Ada  hello?");
}

TEST_F(Company, ARefusedLineGoesBackToItsWriter) {
    const QString text = QString("a") + QChar(0x202E) + "b";
    say(ada, text);
    ada.await_text("chat_input", text);
    EXPECT_TRUE(ada.sees("notice"));
}

TEST_F(Company, ASpectatorStepsBackWhileTheGameGoesOnAndStaysForTheRematch) {
    play(ada, bo, "h8 i9 g8");
    const User cy({server.address(), "--name", "Cy"});
    cy.await_text("live_players", "Ada vs Bo");
    cy.click("live_game");
    cy.await_moves("h8 i9 g8");
    cy.click("step_back");
    play(bo, ada, "j9");
    cy.await_text("detail", "move 2 of 4");
    EXPECT_EQ(cy.moves(), "h8 i9");
    cy.click("step_live");
    EXPECT_EQ(cy.moves(), "h8 i9 g8 j9");

    cy.click("step_back");
    ada.click("new_game");
    bo.click("accept_offer");
    ada.await_moves("");
    play(ada, bo, "a1");
    cy.await_moves("a1");
}

TEST_F(Company, NobodyPlaysOnAnEarlierPosition) {
    play(ada, bo, "h8 i9");
    ada.click("step_first");
    EXPECT_EQ(ada.moves(), "");
    EXPECT_FALSE(ada.board().view().in_hand);
    EXPECT_EQ(ada.text("headline"), "Go to “Live” to play");

    ada.click_point("c3");
    EXPECT_THAT(ada.text("notice").toStdString(), testing::HasSubstr("no stone was placed"));
    EXPECT_EQ(ada.text("headline"), "Your turn");
    play(ada, bo, "d4");
    EXPECT_EQ(bo.moves(), "h8 i9 d4");
}

TEST_F(Company, ACodeMakesAnotherWindowTheSamePlayerOnce) {
    play(ada, bo, "h8");
    bo.choose_from_menu("Continue on &another device…");
    bo.await_text("device_code", "-");
    const QString link = "http://" + server.address() + "/#device=" + bo.text("device_code");

    const User laptop({link, "--name", "Nobody", "--profile", "laptop"});
    laptop.click("accept");
    bo.await_text("device_status", "Done");
    play(laptop, ada, "i9");

    const User thief({link, "--profile", "thief"});
    thief.click("accept");
    thief.await_text("device_status", "wrong, used or expired");
    thief.await_text("connection", "Connected");
}

TEST_F(Company, StonesOffersAndTheEndSoundUnlessMuted) {
    bo.await_text("headline", "Black to play");
    std::vector<Sound> heard;
    QObject::connect(&bo.window(), &desktop::MainWindow::sound_wanted, [&](Sound sound) { heard.push_back(sound); });
    play(ada, bo, "h8");
    bo.choose_from_menu("&Sounds");
    play(bo, ada, "i9");
    bo.choose_from_menu("&Sounds");
    ada.click("draw");
    bo.click("accept_offer");
    bo.await_text("headline", "Draw");
    EXPECT_THAT(heard, testing::ElementsAre(Sound::stone, Sound::offer, Sound::end));
}

/// A window shows its own wish at once, while another's request may yet reach the server first.
bool comes_to_have_seeks(const ServerProcess& server, int count) {
    const std::string line = "\ngomoku_seeks " + std::to_string(count) + '\n';
    constexpr int patience_ms = 60'000;
    return QTest::qWaitFor([&] { return get(server, "/metrics").find(line) != std::string::npos; }, patience_ms);
}

TEST(Meeting, QuickMatchPairsThoseWhoStillSeek) {
    const ServerProcess server;
    const User ada({server.address(), "--name", "Ada"});
    const User bo({server.address(), "--name", "Bo"});
    const User cy({server.address(), "--name", "Cy"});
    ada.click("quick_match");
    ada.await_text("connection", "Looking for an opponent");
    ASSERT_TRUE(comes_to_have_seeks(server, 1));
    ada.click("quick_match");
    ada.await_text("connection", "Connected");
    ASSERT_TRUE(comes_to_have_seeks(server, 0));

    bo.click("quick_match");
    cy.click("quick_match");
    EXPECT_EQ(bo.room_code(), cy.room_code());
    EXPECT_FALSE(ada.sees("board"));
}

TEST(Meeting, AQuickMatchClosesTheDialogThatWasOpenedMeanwhile) {
    const ServerProcess server;
    const User ada({server.address(), "--name", "Ada"});
    const User bo({server.address(), "--name", "Bo"});
    ada.click("quick_match");
    ada.click("local");
    ada.await_usable("accept");
    bo.click("quick_match");
    EXPECT_EQ(ada.room_code(), bo.room_code());
    EXPECT_FALSE(ada.sees("accept"));
}

TEST(Meeting, WithoutChatThereIsNoPanel) {
    const ServerProcess server({"--no-chat"});
    const User ada({server.address(), "--create"});
    ada.await_text("headline", "Waiting");
    EXPECT_FALSE(ada.sees("chat_input"));
}

TEST(Sounds, AreAudibleAndEndInSilence) {
    for (const Sound sound : {Sound::stone, Sound::offer, Sound::low_time, Sound::end}) {
        const auto samples = desktop::synthesise(sound);
        EXPECT_GT(std::ranges::max(samples), INT16_MAX / 8);
        EXPECT_LT(std::abs(samples.back()), 32);
    }
}

}  // namespace
}  // namespace gomoku::test
