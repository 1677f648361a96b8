// Finished games, through the real server's routes and commands.

#include <QDateTime>
#include <QFile>
#include <QTimer>

#include <gmock/gmock.h>

#include "tests/support/events.hpp"
#include "tests/support/outsider.hpp"

namespace gomoku::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Json json_body_of(const std::string& response) {
    EXPECT_THAT(response, StartsWith("HTTP/1.1 200"));
    return Json::parse(response.substr(response.find("\r\n\r\n")));
}

/// Two players on a server.
struct Rivals {
    explicit Rivals(QStringList flags = {}, const char* adas_name = "A]da\\") : server(std::move(flags)) {
        EXPECT_EQ(ada.ask({{"type", "hello"}, {"protocol", 1}, {"name", adas_name}, {"access", "sesame"}}), "ok");
        EXPECT_EQ(bo.ask({{"type", "hello"}, {"protocol", 1}, {"name", "小明"}, {"access", "sesame"}}), "ok");
    }

    /// Plays the moves in a new room, where Bo then resigns. Gives the game's id.
    QByteArray finish(const Json& settings, const QString& moves = "h8 i9") {
        EXPECT_EQ(ada.ask({{"type", "create"}, {"settings", settings}}), "ok");
        EXPECT_EQ(bo.ask({{"type", "join"}, {"room", ada.last("room")["code"]}, {"password", "pw"}}), "ok");
        int count = 0;
        for (const QString& move : moves.split(' ')) {
            const Json request{{"type", move == "pass" ? "pass" : "move"}, {"at", move.toStdString()}};
            EXPECT_EQ((count++ % 2 == 0 ? ada : bo).ask(request), "ok");
        }
        EXPECT_EQ(bo.ask({{"type", "resign"}}), "ok");
        return QByteArray::fromStdString(bo.last("room")["game"]);
    }

    QByteArrayList listed(const QByteArray& query, const QByteArray& headers = {}) const {
        const Json page = json_body_of(get(server, "/api/games" + query, headers));
        EXPECT_TRUE(matches_schema("game_page", page));
        QByteArrayList ids;
        for (const Json& game : page["games"]) ids << QByteArray::fromStdString(game["id"]);
        return ids;
    }

    ServerProcess server;
    Client ada{server};
    Client bo{server};
};

QByteArray welcomed(const Client& client, const char* field) {
    return QByteArray::fromStdString(client.last("welcome")[field]);
}

TEST(GamesApi, ListsPublicGamesToAllAndPrivateOnesToTheirPlayersAlone) {
    Rivals rivals;
    const QByteArray open = rivals.finish({{"rule", "renju"}});
    const QByteArray hidden = rivals.finish({{"public", false}});
    const QByteArray locked = rivals.finish({{"password", "pw"}});
    const QByteArray adas = "?player=" + welcomed(rivals.ada, "player");
    const auto token_of = [](const Client& client) { return "Gomoku-Token: " + welcomed(client, "token") + "\r\n"; };

    EXPECT_EQ(rivals.listed(""), QByteArrayList{open});
    EXPECT_EQ(rivals.listed("", token_of(rivals.ada)), QByteArrayList{open});
    EXPECT_EQ(rivals.listed(adas), QByteArrayList{open});
    EXPECT_EQ(rivals.listed(adas, token_of(rivals.bo)), QByteArrayList{open});
    EXPECT_EQ(rivals.listed(adas, token_of(rivals.ada)), (QByteArrayList{locked, hidden, open}));
    EXPECT_EQ(rivals.listed(adas + "&rule=freestyle", token_of(rivals.ada)), (QByteArrayList{locked, hidden}));
    EXPECT_EQ(rivals.listed("?rule=caro"), QByteArrayList());
    EXPECT_EQ(json_body_of(get(rivals.server, "/api/games/" + hidden))["moves"], Json::array({"h8", "i9"}));
    EXPECT_THAT(get(rivals.server, "/api/games" + adas, "Gomoku-Token: guess\r\n"), StartsWith("HTTP/1.1 403"));
}

TEST(GamesApi, NamesWhatIsWrongWithARequest) {
    const ServerProcess server;
    for (const QByteArray key : {"player", "rule", "cursor"}) {
        EXPECT_THAT(get(server, "/api/games?" + key + "=%27x"),
                    AllOf(StartsWith("HTTP/1.1 400"), HasSubstr(key.toStdString() + " must be")));
    }
    for (const QByteArray path : {"/", "/0123", "/0123.sgf", "/0123.exe", "/.psq", "/a/b", "s"}) {
        EXPECT_THAT(get(server, "/api/games" + path), StartsWith("HTTP/1.1 404")) << path.toStdString();
    }
}

TEST(GamesApi, GivesDownloadsOrSaysWhyNot) {
    Rivals rivals;
    const QByteArray plain = rivals.finish(Json::object());
    EXPECT_THAT(get(rivals.server, "/api/games/" + plain + ".sgf"),
                AllOf(HasSubstr("attachment; filename=\"gomoku-" + plain.toStdString() + ".sgf\""), HasSubstr("GM[4]"),
                      HasSubstr(R"(PB[A\]da\\])"), HasSubstr("PW[小明]"), HasSubstr(";W[ig]")));
    EXPECT_THAT(get(rivals.server, "/api/games/" + plain + ".psq"), AllOf(HasSubstr("15x15"), HasSubstr("\n9,7,")));
    EXPECT_THAT(get(rivals.server, "/g/" + plain), HasSubstr("\"../app/"));

    const QByteArray with_pass = rivals.finish({{"rule", "renju"}}, "h8 a1 c3 a5 e9 a9 pass m3");
    EXPECT_THAT(get(rivals.server, "/api/games/" + with_pass + ".psq"),
                AllOf(StartsWith("HTTP/1.1 422"), HasSubstr("pass")));
}

TEST(GamesApi, KeepsToTheAccessCodeAndTheQuota) {
    Rivals rivals({"--access-code", "sesame", "--archive-queries-per-hour", "2"});
    const QByteArray game = "/api/games/" + rivals.finish(Json::object());
    EXPECT_THAT(get(rivals.server, "/api/games"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(get(rivals.server, game), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(get(rivals.server, game + ".sgf?access=sesame"), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(get(rivals.server, game, "Authorization: Bearer sesame\r\n"), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(get(rivals.server, game + "?access=sesame"), StartsWith("HTTP/1.1 429"));
}

TEST(GamesApi, ARecordNamesTheComputersLevelAndExplainsTheClock) {
    Rivals rivals;
    EXPECT_EQ(rivals.ada.ask({{"type", "create"}, {"computer", 2}, {"settings", {{"clock", {{"initial_ms", 60000}}}}}}),
              "ok");
    EXPECT_EQ(rivals.ada.ask({{"type", "resign"}}), "ok");
    const QByteArray game = "/api/games/" + QByteArray::fromStdString(rivals.ada.last("room")["game"]);
    EXPECT_THAT(get(rivals.server, game + ".sgf"), HasSubstr("XE[60000 60000]PB[A\\]da\\\\]PW[Computer (level 2)]"));
    EXPECT_THAT(get(rivals.server, game + ".psq"), HasSubstr("\nhomo-Computer (level 2)\n"));
    EXPECT_TRUE(matches_schema("game", json_body_of(get(rivals.server, game))));
}

TEST(Export, FiltersByDayPlayerAndRule) {
    Rivals rivals;
    rivals.finish({{"rule", "renju"}});
    const Json last = json_body_of(get(rivals.server, "/api/games/" + rivals.finish(Json::object())));
    const QDate day = QDateTime::fromMSecsSinceEpoch(last["ended_ms"].get<qint64>()).toUTC().date();
    const auto count = [&](const QStringList& flags) {
        return rivals.server.command(QStringList{"export", "-"} + flags).output.count('\n');
    };
    EXPECT_EQ(count({"--rule", "renju"}), 1);
    EXPECT_EQ(count({"--player", "a]DA\\"}), 2);
    EXPECT_EQ(count({"--player", welcomed(rivals.bo, "player"), "--rule", "freestyle"}), 1);
    EXPECT_EQ(count({"--player", "Cy"}), 0);
    EXPECT_EQ(count({"--rule", "freestyle", "--since", day.toString(Qt::ISODate), "--until", day.toString("yyyy.M.d")}),
              1);
    EXPECT_EQ(count({"--since", day.addDays(1).toString(Qt::ISODate)}), 0);
    EXPECT_EQ(count({"--until", day.addDays(-2).toString(Qt::ISODate)}), 0);
    EXPECT_EQ(rivals.server.command({"export", "-", "--since", "01/02/2026"}).exit_code, 1);
}

TEST(Export, WritesCsvWhoseNamesAreText) {
    Rivals rivals({}, "=1+\"a,b\"");
    const std::string id = rivals.finish(Json::object()).toStdString();
    QFile table(rivals.server.data() + "/games.CSV");
    EXPECT_EQ(rivals.server.command({"export", table.fileName()}).exit_code, 0);
    ASSERT_TRUE(table.open(QFile::ReadOnly));
    EXPECT_THAT(table.readLine().toStdString(), StartsWith("\uFEFFid,began_utc,ended_utc,black,white,"));
    EXPECT_THAT(table.readAll().toStdString(),
                AllOf(StartsWith(id + ",20"), HasSubstr(R"(,"'=1+""a,b""","小明",p)"),
                      testing::EndsWith(",black,1,resign,freestyle,15,free,,,,yes,2,h8 i9\r\n")));
}

TEST(Export, ReplacesOnlyAnExportUnlessForced) {
    Rivals rivals;
    rivals.finish({{"clock", {{"initial_ms", 60000}}}});
    const auto run = [&](const char* command, const QString& name, const QStringList& flags = {}) {
        return rivals.server.command(QStringList{command, rivals.server.data() + '/' + name} + flags).exit_code;
    };
    for (const char* name : {"a.jsonl", "a.sgf", "a.csv", "a.jsonl", "a.sgf", "a.csv"})
        EXPECT_EQ(run("export", name), 0) << name;
    for (const char* name : {"a.jsonl", "a.sgf", "a.csv"}) {
        QFile annotated(rivals.server.data() + '/' + name);
        ASSERT_TRUE(annotated.open(QFile::ReadWrite) && annotated.seek(annotated.size() - 2));
        annotated.write(name == std::string("a.sgf") ? "C[A mistake])\n" : ",A mistake\n");
    }
    EXPECT_EQ(run("backup", "backup.db"), 0);
    for (const char* name : {"a.jsonl", "a.sgf", "a.csv", "backup.db"}) {
        const auto size = [&] { return QFile(rivals.server.data() + '/' + name).size(); };
        const qint64 before = size();
        EXPECT_EQ(run("export", name), 1) << name;
        EXPECT_EQ(size(), before);
        EXPECT_EQ(run("export", name, {"--force"}), 0);
        EXPECT_LT(size(), before);
    }
    EXPECT_EQ(run("export", "gomoku.db", {"--force"}), 1);
}

TEST(GamesApi, TheHostExportsEverythingAndDeletesAGame) {
    Rivals rivals;
    const QByteArray first = rivals.finish({{"public", false}});
    const QByteArray second = rivals.finish(Json::object());
    const QStringList lines = rivals.server.command({"export", "-"}).output.split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(lines.size(), 2);
    EXPECT_EQ(Json::parse(lines[0].toStdString()), json_body_of(get(rivals.server, "/api/games/" + first)));

    QFile collection(rivals.server.data() + "/all.sgf");
    EXPECT_EQ(rivals.server.command({"export", collection.fileName()}).exit_code, 0);
    ASSERT_TRUE(collection.open(QFile::ReadOnly));
    EXPECT_EQ(collection.readAll().count("GM[4]"), 2);
    EXPECT_EQ(rivals.server.command({"export", rivals.server.data() + "/gomoku.db"}).exit_code, 1);

    EXPECT_EQ(rivals.server.command({"admin", "delete", second}).exit_code, 0);
    EXPECT_EQ(rivals.server.command({"admin", "delete", second}).exit_code, 1);
    EXPECT_THAT(get(rivals.server, "/api/games/" + second), StartsWith("HTTP/1.1 404"));
    EXPECT_THAT(get(rivals.server, "/api/games/" + first), StartsWith("HTTP/1.1 200"));
}

TEST(GamesApi, ForgetsGamesAfterTheTimeThatTheHostHasSet) {
    Rivals rivals({"--keep-games", "1s", "--no-rate-limits"});
    const QByteArray game = "/api/games/" + rivals.finish(Json::object());
    QTimer ask_again;
    ask_again.start(100);
    std::string response;
    wait_until([&] { return (response = get(rivals.server, game)).starts_with("HTTP/1.1 404"); });
    EXPECT_THAT(response, HasSubstr("no finished game"));
}

TEST(ServersComputer, AnswersAMoveAndAgainAfterAKill) {
    Rivals rivals;
    const auto move_and_await_answer = [](Client& client, const char* point) {
        ASSERT_EQ(client.ask({{"type", "move"}, {"at", point}}), "ok");
        wait_until([&] { return client.last("update")["by"] == 1; });
        EXPECT_EQ(client.last("update")["add"].size(), 1U);
    };
    ASSERT_EQ(rivals.ada.ask({{"type", "create"}, {"computer", 5}}), "ok");
    move_and_await_answer(rivals.ada, "h8");

    rivals.server.kill();
    rivals.server.start();
    Client again(rivals.server);
    const Json token = rivals.ada.last("welcome")["token"];
    ASSERT_EQ(again.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ada"}, {"token", token}}), "ok");
    ASSERT_EQ(again.ask({{"type", "join"}, {"room", rivals.ada.last("room")["code"]}}), "ok");
    EXPECT_EQ(again.last("room")["moves"].size(), 2U);
    move_and_await_answer(again, "a1");
}

}  // namespace
}  // namespace gomoku::test
