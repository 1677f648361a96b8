// The archive and the computer in real client windows, through the real server.

#include <QApplication>
#include <QClipboard>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "client/files/files.hpp"
#include "tests/support/outsider.hpp"
#include "tests/support/points.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

QString link_copied_by(const User& user) {
    user.click("copy_link");
    user.click("copy_game");
    return QApplication::clipboard()->text();
}

/// Leaves that many public games in the archive, each of one stone; the first has it on a1.
void fill_archive(const ServerProcess& server, int games) {
    Client black(server);
    Client white(server);
    for (Client* client : {&black, &white}) client->ask({{"type", "hello"}, {"protocol", 1}, {"name", "Filler"}});
    for (int game = 0; game < games; ++game) {
        black.ask({{"type", "create"}});
        white.ask({{"type", "join"}, {"room", black.last("room")["code"]}});
        black.ask({{"type", "move"}, {"at", to_string(Point{game % 15, game / 15})}});
        ASSERT_EQ(white.ask({{"type", "resign"}}), "ok");
        for (Client* client : {&black, &white}) client->ask({{"type", "leave"}});
    }
}

TEST(ReplayWindows, AGamePlayedOnlineDownloadsOpensAndReplaysToTheSamePosition) {
    const ServerProcess server;
    User ada({server.address(), "--name", "Ada"});
    ada.click("create");
    ada.select("opening", "Swap2");
    ada.click("accept");
    const User ming({server.address(), "--name", "小明", "--join", ada.room_code()});
    for (const char* stone : {"h8", "a1", "i8"}) play(ada, ming, stone);
    ming.click("choose_black");

    const QTemporaryDir folder;
    ada.choose_from_menu("&Save the game…");
    ada.await_text("save_notes", "only its stones are saved");
    ada.click("accept");
    ada.choose_file(folder.filePath("so far.sgf"));
    ada.await_text("notice", "Saved");
    EXPECT_EQ(files::read_file(folder.filePath("so far.sgf").toStdString()).games.at(0).record.moves,
              moves("h8 a1 i8"));

    play(ada, ming, "a3 j8 a5 k8 a7 l8");
    const desktop::BoardView played = ada.board().view();
    ada.choose_from_menu("&Save the game…");
    ada.click("accept");
    ada.choose_file(folder.filePath("saved.sgf"));
    ada.await_text("notice", "Saved saved.sgf");
    ada.click("replay");
    const QString link = link_copied_by(ada);

    QStringList ways{link, folder.filePath("saved.sgf")};
    for (const QByteArray suffix : {".sgf", ".psq", ""}) {
        const std::string reply = get(server, "/api/games/" + link.section('/', -1).toUtf8() + suffix);
        QFile file(folder.filePath("download" + suffix));
        ASSERT_TRUE(file.open(QFile::WriteOnly));
        file.write(QByteArray::fromStdString(reply.substr(reply.find("\r\n\r\n") + 4)));
        ways << file.fileName();
    }
    for (const QString& way : ways) {
        SCOPED_TRACE(way.toStdString());
        const User reader({way, "--profile", "reader"});
        reader.click("step_first");
        EXPECT_EQ(reader.moves(), "");
        while (reader.can_use("step_forward")) reader.click("step_forward");
        EXPECT_EQ(reader.board().view(), played);
        EXPECT_EQ(reader.text("player_name"), "小明|Ada");
        EXPECT_THAT(
            reader.text("choices").toStdString(),
            testing::MatchesRegex(way.endsWith(".psq") ? "^$" : R"(After move 3: 小明 chose black\. \([0-9.]+ s\))"));
    }
}

TEST(ReplayWindows, AReplayKeepsTheSeatShowsAnOfferAndGivesWayToTheNextGame) {
    const ServerProcess server;
    const User ada({server.address(), "--name", "Ada", "--create"});
    const User bo({server.address(), "--name", "Bo", "--join", ada.room_code()});
    EXPECT_FALSE(ada.sees("replay"));
    play(ada, bo, black_five);
    ada.click("replay");
    ada.click("step_back");
    bo.click("new_game");
    ada.await_text("call", "Bo offers a new game.");
    ada.click("back");
    ada.click("accept_offer");

    play(bo, ada, black_five);
    bo.click("new_game");
    bo.click("replay");
    bo.await_usable("slider");
    ada.click("accept_offer");
    bo.await_text("room_title", "Room");
    play(ada, bo, "c3 d4");
}

TEST(ReplayWindows, MyGamesHaveThePrivateOnesAndALinkCarriesTheAccessCode) {
    const ServerProcess server({"--access-code", "芝麻 & co+"});
    const QString door = "http://" + server.address() + "/?access=" + QUrl::toPercentEncoding("芝麻 & co+");
    const User ada({door, "--name", "Ada"});
    ada.click("my_games");
    ada.await_text("placeholder", "Each game that you finish");
    ada.click("create");
    ada.type("password", "pw");
    ada.click("accept");
    const User bo({door, "--name", "Bo", "--join", ada.room_code()});
    bo.type("password", "pw");
    bo.click("accept");
    play(ada, bo, black_five);

    ada.click("leave");
    ada.await_text("game_outcome", "You won");
    ada.await_text("game_facts", "Private · Moves: 9");
    ada.click("recent_games");
    ada.await_text("placeholder", "No public game");
    ada.click("my_games");
    ada.click("game_row");
    const QString link = link_copied_by(ada);

    desktop::Profile("stranger").set_server("");
    const User stranger({"--profile", "stranger"});
    QApplication::clipboard()->setText(link.section('?', 0, 0));
    stranger.click("paste_moves");
    stranger.await_text("cause", "access code");
    stranger.click("back");
    stranger.type("server", "See " + link);
    stranger.press_enter("server");
    stranger.await_moves(black_five);
    stranger.click("back");
    stranger.type("code", "http://" + server.address() + "/g/0123456789abcdef");
    stranger.click("join");
    stranger.await_text("cause", "does not have this game");
}

TEST(ReplayWindows, RecentGamesTurnPagesAndRecoverFromAFailure) {
    const ServerProcess server({"--no-rate-limits"});
    fill_archive(server, 31);
    Relay relay(server.port());
    const User ada({relay.address()});
    ada.await_text("connection", "Connected");
    relay.cut_over_to(0);
    ada.click("recent_games");
    EXPECT_EQ(ada.text("placeholder"), "Loading…");
    ada.await_usable("retry");
    relay.cut_over_to(server.port());
    ada.click("retry");

    ada.double_click("older", [&] { return ada.text("game_players") == "Filler vs Filler"; });
    EXPECT_FALSE(ada.sees("board"));
    ada.click("game_row");
    EXPECT_EQ(ada.moves(), "a1");
    ada.click("back");
    EXPECT_FALSE(ada.can_use("older"));
    ada.click("newer");
    ada.await_usable("older");
    ada.await_usable("game_row");
    EXPECT_EQ(ada.text("game_players").count("Filler vs Filler"), 30);
}

TEST(ReplayWindows, TheServersComputerIsMarkedWithItsLevelEverywhere) {
    const ServerProcess server({"--no-computer-pause"});
    const User ada({server.address(), "--name", "Ada"});
    const User cy({server.address(), "--name", "Cy"});
    ada.click("computer");
    ada.select("level", "3");
    ada.click("accept");
    ada.await_text("presence", "White · level 3");
    EXPECT_FALSE(ada.sees("invite") || ada.sees("unseat"));
    cy.await_text("players", "Ada vs Computer (level 3)");

    ada.click_point("h8");
    wait_until([&] { return ada.board().view().moves.size() == 2; });
    cy.await_text("live_viewers", "level 3");
    ada.click("undo");
    ada.await_moves("");
    ada.click_point("h8");
    wait_until([&] { return ada.board().view().moves.size() == 2; });
    ada.click("resign");
    ada.click("accept");
    ada.click("replay");
    ada.await_usable("copy_link");
    EXPECT_EQ(ada.text("presence"), "Black|White · level 3");
    cy.click("recent_games");
    cy.await_text("game_players", "Ada vs Computer (level 3)");
}

}  // namespace
}  // namespace gomoku::test
