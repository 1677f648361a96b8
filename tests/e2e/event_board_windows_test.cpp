// A tournament's games, and the ways to and from them, in real windows.

#include <QTemporaryDir>

#include "tests/e2e/event_windows.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;

std::string saved_sgf(User& user) {
    const QTemporaryDir folder;
    user.choose_from_menu("&Save the game…");
    user.click("accept");
    user.choose_file(folder.filePath("game.sgf"));
    user.await_text("notice", "Saved");
    QFile file(folder.filePath("game.sgf"));
    return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : std::string();
}

TEST_F(EventWindows, PlayersAreLedToTheirBoardAndBackToTheStandings) {
    hold({{"rounds", 1}});
    User ada = visitor("Ada");
    enter(ada);
    const User bo = visitor("Bo", lingering);
    enter(bo);
    ada.await_text("table_heading", "Entrants: 2");
    EXPECT_EQ(ada.text("outlook"), "The arbiter starts round 1.");
    std::vector<desktop::Sound> sounds;
    int alerts = 0;
    QObject::connect(&ada.window(), &desktop::MainWindow::sound_wanted, [&](auto sound) { sounds.push_back(sound); });
    QObject::connect(&ada.window(), &desktop::MainWindow::attention_wanted, [&] { ++alerts; });

    pair();
    for (const User* user : {&std::as_const(ada), &bo}) user->await_text("room_title", "Round 1, board 1");
    EXPECT_EQ(sounds, std::vector{desktop::Sound::offer});
    EXPECT_GT(alerts, 0);
    EXPECT_EQ(ada.text("fixture_name"), "Winter cup");
    for (const char* name : {"invite", "new_game", "pause", "abort", "summons"}) EXPECT_FALSE(ada.sees(name)) << name;

    ada.click("to_standings");
    await_standings(ada, "Ada Go to my board 0");
    ada.click("my_board");
    play(ada, bo, "h8 a1 h9 a2 h10 a3 h11 a4");
    ada.click_point("h12");
    await_standings(ada, "1 Ada 1 1|2 Bo 0 0");
    ada.await_text("progress", "Finished");
    EXPECT_EQ(ada.text("my_place"), "You are in place 1. Points: 1");

    bo.await_text("countdown", "Back to the standings in");
    bo.click("stay");
    EXPECT_FALSE(bo.sees("countdown"));
    EXPECT_EQ(bo.text("headline"), "Ada wins");
    ada.window().disconnect();
}

TEST_F(EventWindows, NobodyIsDraggedOutOfAGameOrOutOfUnsavedWork) {
    hold();
    const User ada = visitor("Ada");
    enter(ada);
    User bo = visitor("Bo");
    enter(bo);
    ada.click("close_tournament");
    ada.click("local");
    ada.click("accept");
    play(ada, ada, "h8");
    bo.choose_from_menu("Set &up a position…");
    bo.click("accept");
    bo.click_point("c3");

    pair();
    for (const User* user : {&ada, &std::as_const(bo)}) {
        user->await_text("summons", "Your game in round 1 has begun.");
        EXPECT_FALSE(user->sees("fixture_name"));
        user->click("follow_summons");
    }
    ada.click("accept");
    for (const User* user : {&ada, &std::as_const(bo)}) {
        user->await_text("room_title", "Round 1, board 1");
        EXPECT_FALSE(user->sees("summons"));
    }
    direct("set_result", {{"round", 1}, {"board", 1}, {"result", "draw"}});
    await_standings(ada, "Ada ½ ½");
    wait_until([&] { return !bo.sees("fixture_name") && bo.sees("back"); });
}

TEST_F(EventWindows, AGameOnTheServerGoesOnUntilItsPlayerChoosesTheBoard) {
    hold();
    const User ada = visitor("Ada");
    enter(ada);
    const Absentee bo(server, "Bo", id);
    ada.click("close_tournament");
    ada.click("computer");
    ada.click("accept");
    const QString code = ada.room_code();

    pair();
    ada.click("follow_summons");
    ada.click("cancel");
    EXPECT_EQ(ada.room_code(), code);
    ada.click("follow_summons");
    ada.click("accept");
    ada.await_text("no_show", "Bo has not come yet, and forfeits 5 min after the start.");
}

TEST_F(EventWindows, ANoShowForfeits) {
    hold({{"no_show_ms", 3000}});
    const User ada = visitor("Ada", lingering);
    enter(ada);
    const Absentee bo(server, "Bo", id);
    pair();
    ada.await_text("detail", "Bo did not come, and forfeits.");
    EXPECT_EQ(ada.text("headline"), "You win!");
    EXPECT_FALSE(ada.sees("no_show"));
}

TEST_F(EventWindows, AnArenaLeadsFromOneGameStraightToTheNext) {
    hold({{"system", "arena"}});
    const User ada = visitor("Ada", lingering);
    enter(ada);
    const User bo = visitor("Bo", lingering);
    enter(bo);
    direct("pair_round");
    ada.await_text("room_title", "board 1");
    ada.click("resign");
    ada.click("accept");
    for (const User* user : {&ada, &bo}) user->await_text("room_title", "board 2");
    bo.click("to_standings");
    bo.await_text("my_place", "You are in place 1. Points: 2");
    EXPECT_THAT(bo.text("outlook").toStdString(), HasSubstr("Games are paired until"));
}

class EventWindowsWithoutChat : public EventWindows {
protected:
    EventWindowsWithoutChat() : EventWindows({"--no-chat"}) {}
};

TEST_F(EventWindowsWithoutChat, TheArbiterIsCalledSpeaksPausesAndRules) {
    hold();
    const User lee({relay.address(), "--profile", "arbiter", "--name", "Guest"});
    sign_in(lee, "Ms Lee");
    User ada = visitor("Ada", lingering);
    enter(ada);
    const User bo = visitor("Bo", lingering);
    enter(bo);
    pair();
    play(ada, bo, "h8 h9");

    ada.click("call_arbiter");
    ada.await_text("call_answer", "The arbiter has been called.");
    lee.await_text("arbiter_call", "Ada calls the arbiter of Winter cup.");
    lee.click("callers_board");
    lee.await_moves("h8 h9");
    EXPECT_FALSE(lee.sees("call_arbiter"));

    EXPECT_FALSE(ada.sees("chat_log"));
    direct("tell_players", {{"board", 1}, {"text", "<i>Quiet</i>, please"}});
    ada.await_text("chat_log", "Ms Lee  <i>Quiet</i>, please");
    EXPECT_FALSE(ada.sees("chat_input"));
    direct("tell_players", {{"text", "Lunch is at one"}});
    bo.await_text("tournament_notice", "Winter cup: Lunch is at one");

    direct("pause_games", {{"paused", true}});
    ada.await_text("headline", "Paused by the arbiter");
    EXPECT_FALSE(ada.sees("resume"));
    direct("pause_games", {{"paused", false}});
    ada.await_text("notice", "The arbiter has resumed the game.");

    direct("replay_game", {{"round", 1}, {"board", 1}});
    lee.await_text("detail", "The game was annulled, and counts for nobody.");
    for (const User* user : {&std::as_const(ada), &bo}) user->await_moves("");
    direct("set_result", {{"round", 1}, {"board", 1}, {"result", "0-1"}});
    ada.await_text("detail", "Decided by the arbiter.");
    EXPECT_EQ(ada.text("headline"), "Bo wins");
    ada.click("to_standings");
    ada.await_text("arbiters_notice", "Lunch is at one");
    EXPECT_FALSE(ada.sees("tournament_notice"));
}

TEST_F(EventWindows, AnAnnulledGameIsNoDrawInTheRoomTheRecordOrTheList) {
    hold();
    User ada = visitor("Ada", lingering);
    enter(ada);
    const User bo = visitor("Bo", lingering);
    enter(bo);
    pair();
    play(ada, bo, "h8 h9");
    direct("set_result", {{"round", 1}, {"board", 1}, {"result", "--"}});
    ada.await_text("headline", "Annulled");
    EXPECT_EQ(ada.text("score"), "0|0");
    EXPECT_THAT(saved_sgf(ada), HasSubstr("RE[Void]"));

    bo.await_text("headline", "Annulled");
    bo.click("leave");
    bo.click("close_tournament");
    bo.click("my_games");
    bo.await_text("game_outcome", "Annulled");
    bo.click("game_row");
    bo.await_text("detail", "The game was annulled, and counts for nobody.");
}

}  // namespace
}  // namespace gomoku::test
