// The real server, while its disk does not answer, and when that disk is full or damaged.

#include <gmock/gmock.h>
#include <sys/mount.h>

#include "tests/support/events.hpp"
#include "tests/support/outsider.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Two moves have been played, so the game counts.
class ClockedGame : public testing::Test {
protected:
    ClockedGame() {
        for (Client* client : {&ada, &bo}) client->ask({{"type", "hello"}, {"protocol", 1}, {"name", "N"}});
        ada.ask({{"type", "create"}, {"settings", {{"clock", {{"initial_ms", 600'000}}}}}});
        bo.ask({{"type", "join"}, {"room", ada.last("room")["code"]}});
        ada.ask({{"type", "move"}, {"at", "h8"}});
        bo.ask({{"type", "move"}, {"at", "i9"}});
    }

    /// Starts the statements on the server's database, whose locks last until the process's input is closed.
    void start_sql(QProcess& process, const QString& sql) const {
        const QString program =
            "import sqlite3, sys\n"
            "db = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
            "db.executescript(sys.argv[2])\n"
            "print(flush=True)\n"
            "sys.stdin.read()";
        process.start(GOMOKU_PYTHON, {"-c", program, server.data() + "/gomoku.db", sql});
        read_line(process);
    }

    static void finish_sql(QProcess& process) {
        process.closeWriteChannel();
        EXPECT_EQ(exit_code(process), 0);
    }

    static Json await(Client& client, const Json& fields) {
        for (;;) {
            Json message = client.next();
            Json with_fields = message;
            with_fields.update(fields);
            if (with_fields == message) return message;
        }
    }

    ServerProcess server;
    Client ada{server};
    Client bo{server};
};

TEST_F(ClockedGame, IsHaltedAndUnhealthyWhileACommitHangs) {
    QProcess locker;
    start_sql(locker, "BEGIN IMMEDIATE");
    ada.socket.sendTextMessage(R"({"type":"move","at":"g8"})");
    await(bo, {{"type", "storage"}, {"working", false}});
    EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 503"));
    finish_sql(locker);

    const int when_moved = await(bo, {{"add", {"g8"}}})["clock"]["ms"][1];
    const int when_shown = await(bo, {{"event", "clock"}})["clock"]["ms"][1];
    EXPECT_LE(when_moved - when_shown, 100);
    EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 200"));
    wait_until([&] { return server.log().contains("storing works again"); });
    EXPECT_THAT(server.log().toStdString(), HasSubstr("storage has not answered"));
}

TEST_F(ClockedGame, IsNotLostOnTimeWhileADeadPeerHoldsUpTheServersEnd) {
    QTcpSocket dead;
    open_deaf_websocket(dead, server);
    ada.ask({{"type", "create"}, {"settings", {{"clock", {{"initial_ms", 1500}}}}}});
    const Json room = ada.last("room")["code"];
    bo.ask({{"type", "join"}, {"room", room}});
    ada.ask({{"type", "move"}, {"at", "h8"}});
    server.stop();
    EXPECT_EQ(ada.close_code(), 1001);

    server.start();
    Client onlooker(server);
    onlooker.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Cy"}});
    onlooker.ask({{"type", "join"}, {"room", room}});
    // A very slow machine can let the flag fall before the signal, in sight of the players.
    EXPECT_EQ(onlooker.last("room")["status"], ada.last("update").value("status", "playing"));
}

TEST_F(ClockedGame, IsServedBesideADamagedRoomAndGameWhichEveryCommandNames) {
    ada.ask({{"type", "resign"}});
    const std::string game = bo.last("room")["game"];
    Client cy(server);
    cy.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Cy"}});
    cy.ask({{"type", "create"}});
    const std::string room = cy.last("room")["code"];
    server.stop();
    QProcess editor;
    start_sql(editor, "UPDATE games SET record = '{'; UPDATE rooms SET checkpoint = '{' WHERE id = 2");
    finish_sql(editor);

    server.start();
    EXPECT_THAT(get(server, "/api/rooms"), HasSubstr(ada.last("room")["code"].get<std::string>()));
    EXPECT_THAT(get(server, "/api/games"), testing::EndsWith(R"({"games":[],"next":null})"));
    EXPECT_THAT(get(server, "/metrics"), HasSubstr("\ngomoku_damaged_rooms 1\n"));
    wait_until([&] { return server.log().contains(game.c_str()) && server.log().contains(room.c_str()); });

    const auto backup = server.command({"backup", server.data() + "/copy.db"});
    EXPECT_EQ(backup.exit_code, 3);
    EXPECT_THAT(backup.output.toStdString(), testing::AllOf(HasSubstr(game), HasSubstr(room), HasSubstr("backed up")));
    EXPECT_EQ(server.command({"export", "-"}).exit_code, 3);
}

#ifdef __linux__

TEST(FullDisk, StillGivesABackupAndAnExportOnAnother) {
    ServerProcess server;
    server.stop();
    const QByteArray folder = server.data().toLocal8Bit();
    if (mount("tmpfs", folder, "tmpfs", 0, "size=1m") != 0) GTEST_SKIP() << "mounting a tmpfs needs root";
    const auto unmount = qScopeGuard([&] { umount2(folder, MNT_DETACH); });
    const QTemporaryDir elsewhere;
    const auto expect_copies = [&] {
        QFile ballast(server.data() + "/ballast");
        if (ballast.open(QFile::WriteOnly | QFile::Unbuffered)) ballast.write(QByteArray(qsizetype{1024} * 1024, 'x'));
        for (const char* command : {"backup", "export"}) {
            const auto finished = server.command({command, elsewhere.filePath(command)});
            EXPECT_EQ(finished.exit_code, 0) << finished.output.toStdString();
        }
        ballast.remove();
    };

    server.start();
    expect_copies();
    Client(server).ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ada"}});
    server.kill();
    expect_copies();
    server.start();
    server.stop();
    expect_copies();
}

#endif

}  // namespace
}  // namespace gomoku::test
