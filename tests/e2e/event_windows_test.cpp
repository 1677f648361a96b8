// Tournaments, in real windows.

#include <QTableWidget>
#include <QTest>

#include "tests/e2e/club_windows.hpp"
#include "tests/support/relay.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr desktop::LinkTiming hasty{.first_retry = 20ms, .last_retry = 200ms, .stay_at_board = 50ms};
constexpr desktop::LinkTiming lingering{.stay_at_board = 1h};

/// An entrant at another device, who never goes to the board.
class Absentee : public Client {
public:
    Absentee(const ServerProcess& server, const std::string& name, const std::string& event) : Client(server) {
        EXPECT_EQ(ask({{"type", "hello"}, {"protocol", 1}, {"name", name}}), "ok");
        EXPECT_EQ(ask({{"type", "enter_tournament"}, {"tournament", event}}), "ok");
    }
};

class EventWindows : public testing::Test {
protected:
    explicit EventWindows(const QStringList& flags = {}) : server(flags) {}

    void hold(const Json& changes = Json::object()) {
        Json plan{{"type", "create_tournament"}, {"name", "Winter cup"}, {"system", "swiss"}, {"rounds", 3}};
        plan.update(changes);
        ASSERT_EQ(arbiter.ask(plan), "ok");
        id = arbiter.last("tournament")["tournament"]["id"];
    }

    void direct(const std::string& type, Json request = Json::object()) {
        request.update({{"type", type}, {"tournament", id}});
        ASSERT_EQ(arbiter.ask(request), "ok") << request;
    }

    /// The first entrant opens against the second.
    void pair() { direct("pair_round", {{"pairs", Json::array({Json::array({1, 2})})}}); }

    QString link() const { return "http://" + relay.address() + "/t/" + QString::fromStdString(id); }

    User visitor(const QString& name, const desktop::LinkTiming& timing = hasty) const {
        return User({link(), "--profile", "of-" + name, "--name", name}, timing);
    }

    static void enter(const User& user) {
        user.click("enter");
        user.await_text("my_entry", "You have entered.");
    }

    /// Such as "1 Ada 1 1|2 Bo 0 0": the rank, the name, the last round's game and the points.
    static void await_standings(const User& user, const QString& part) {
        wait_until([&] {
            if (!user.sees("standings")) return false;
            const auto& table = dynamic_cast<QTableWidget&>(*user.await_usable("standings"));
            QStringList rows;
            for (int row = 0; row < table.rowCount(); ++row) {
                QStringList cells;
                for (const int column : {0, 1, 3, 4}) cells << table.item(row, column)->text();
                rows << cells.join(' ');
            }
            return rows.join('|').contains(part);
        });
    }

    static std::string saved_sgf(User& user) {
        const QTemporaryDir folder;
        user.choose_from_menu("&Save the game…");
        user.click("accept");
        user.choose_file(folder.filePath("game.sgf"));
        user.await_text("notice", "Saved");
        QFile file(folder.filePath("game.sgf"));
        return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

    ServerProcess server;
    Relay relay{server.port()};
    Elsewhere arbiter{server, "Ms Lee"};
    std::string id;
};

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

TEST_F(EventWindows, ANewRoomCanHaveASpectatorDelay) {
    const User ada({relay.address(), "--name", "Ada"});
    ada.click("create");
    ada.select("preset", "Renju tournament");
    ada.select("delay", "2 min");
    ada.click("accept");
    ada.await_text("delay_note", "Spectators see the game 2 min later.");
    EXPECT_THAT(ada.text("settings").toStdString(), HasSubstr("Fouls lose"));
}

}  // namespace
}  // namespace gomoku::test
