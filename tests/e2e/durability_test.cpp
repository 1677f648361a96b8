// Real windows and the real server, through crashes, full disks and restores.

#include <QDir>

#include <gmock/gmock.h>
#include <sys/mount.h>
#include <sys/resource.h>

#include "tests/support/outsider.hpp"
#include "tests/support/points.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The relay keeps the address the same while the server's port changes.
class GameUnderWay : public testing::Test {
protected:
    GameUnderWay() { play(ada, bo, "h8 a1 i8 a3"); }

    void start_server(const QStringList& more_flags = {}) {
        server.start(more_flags);
        relay.cut_over_to(server.port());
    }

    void expect_halt_until(const std::function<void()>& make_room) {
        wait_until([&] { return ada.board().view().in_hand.has_value(); });
        ada.click_point("j8");
        bo.await_text("banner", "cannot store");
        EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 503"));
        EXPECT_EQ(Client(server).ask({{"type", "hello"}, {"protocol", 1}, {"name", "Cy"}}), "unavailable");
        EXPECT_EQ(ada.moves() + ", " + bo.moves(), "h8 a1 i8 a3, h8 a1 i8 a3");

        make_room();
        bo.await_moves("h8 a1 i8 a3 j8");
        EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 200"));
        play(bo, ada, "a5 k8 a7 l8");
    }

    ServerProcess server;
    Relay relay{server.port()};
    User ada{{relay.address(), "--name", "Ada", "--create"}};
    User bo{{relay.address(), "--name", "Bo", "--join", ada.room_code()}};
};

TEST_F(GameUnderWay, IsFinishedAcrossAKillWithNoClickButTheMoves) {
    ada.click("draw");
    bo.await_text("offer_text", "offers a draw");
    server.kill();
    for (const User* user : {&ada, &bo}) user->await_text("banner", "Reconnecting");
    start_server();
    wait_until([&] { return !ada.sees("banner") && !bo.sees("banner"); });
    EXPECT_TRUE(bo.sees("accept_offer"));
    play(ada, bo, "j8 a5 k8 a7 l8");
    EXPECT_EQ(bo.moves(), black_five);
    EXPECT_EQ(ada.text("headline"), "You win!");
}

TEST_F(GameUnderWay, GoesOnOnceANewAccessCodeIsTypedIntoTheRoom) {
    server.stop();
    start_server({"--access-code", "sesame"});
    for (const User* user : {&ada, &bo}) user->await_text("banner", "needs the right access code");
    ada.type("new_access", "barley");
    ada.press_enter("new_access");
    ada.await_text("banner", "did not accept");
    for (const User* user : {&ada, &bo}) {
        user->type("new_access", "sesame");
        user->press_enter("new_access");
    }
    play(ada, bo, "j8 a5");
    EXPECT_FALSE(ada.sees("new_access"));
}

TEST_F(GameUnderWay, ComesBackFromABackupOfTheLiveServer) {
    const QTemporaryDir elsewhere;
    const QString backup = elsewhere.filePath("monday's backup.db");
    EXPECT_EQ(server.command({"backup", backup}).exit_code, 0);
    play(ada, bo, "o15 o14");
    EXPECT_THAT(server.command({"restore", backup}).output.toStdString(), HasSubstr("another gomoku-server"));

    server.kill();  // It leaves a write-ahead log, which must not be applied to the backup.
    EXPECT_EQ(server.command({"restore", backup}).exit_code, 0);
    start_server();
    for (const User* user : {&ada, &bo}) user->await_moves("h8 a1 i8 a3");
    play(ada, bo, "j8");
}

#ifdef __linux__

void limit_file_size(const ServerProcess& server, rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(static_cast<pid_t>(server.id()), RLIMIT_FSIZE, &limit, nullptr), 0);
}

TEST_F(GameUnderWay, HaltsWhileFilesCannotGrow) {
    limit_file_size(server, 1);
    expect_halt_until([&] { limit_file_size(server, RLIM_INFINITY); });
}

TEST_F(GameUnderWay, IsLeftDuringAHaltAndTheOpponentLearnsOfItAfterwards) {
    limit_file_size(server, 1);
    wait_until([&] { return ada.board().view().in_hand.has_value(); });
    ada.click_point("j8");
    bo.await_text("banner", "cannot store");
    bo.click("leave");
    wait_until([&] { return get(server, "/metrics").find(R"({code="unavailable"} 0)") == std::string::npos; });
    limit_file_size(server, RLIM_INFINITY);
    ada.await_text("detail", "Bo is offline");
}

TEST_F(GameUnderWay, HaltsOnAReallyFullDisk) {
    server.stop();
    QFile database(server.data() + "/gomoku.db");
    ASSERT_TRUE(database.open(QFile::ReadOnly));  // It stays readable under the mount.
    const QByteArray folder = server.data().toLocal8Bit();
    if (mount("tmpfs", folder, "tmpfs", 0, "size=1m") != 0) GTEST_SKIP() << "mounting a tmpfs needs root";
    const auto unmount = qScopeGuard([&] { umount2(folder, MNT_DETACH); });
    const auto write_file = [&](const QString& name, const QByteArray& bytes) {
        QFile file(server.data() + '/' + name);
        if (file.open(QFile::WriteOnly)) file.write(bytes);
    };
    write_file("gomoku.db", database.readAll());
    start_server();
    wait_until([&] { return !ada.sees("banner") && !bo.sees("banner"); });

    write_file("ballast", QByteArray(qsizetype{2} * 1024 * 1024, 'x'));
    expect_halt_until([&] { QFile::remove(server.data() + "/ballast"); });
    EXPECT_THAT(server.log().toStdString(), HasSubstr("disk is full"));
}

#endif

TEST(Secrets, AreNeitherStoredNorLoggedAndTheFilesArePrivate) {
    const ServerProcess server({"--log-level", "debug", "--access-code", "the-access-code"});
    Client client(server);
    client.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ada"}, {"access", "the-access-code"}});
    EXPECT_EQ(client.ask({{"type", "create"}, {"settings", {{"password", "the-password"}}}}), "ok");

    QByteArray all = server.log().toUtf8();
    for (const QFileInfo& info : QDir(server.data()).entryInfoList(QDir::Files | QDir::System)) {
        EXPECT_FALSE(info.permission(QFile::ReadOther) || info.permission(QFile::WriteOther))
            << info.fileName().toStdString();
        if (QFile file(info.filePath()); info.isFile() && file.open(QFile::ReadOnly)) all += file.readAll();
    }
    EXPECT_TRUE(all.contains("Ada"));
    for (const std::string& secret : {client.last("welcome")["token"].get<std::string>(), std::string("the-password"),
                                      std::string("the-access-code")}) {
        EXPECT_FALSE(all.contains(secret.c_str())) << secret;
    }
}

}  // namespace
}  // namespace gomoku::test
