// The backups that the real server makes of itself.

#include <QFile>
#include <QFileSystemWatcher>

#include <gmock/gmock.h>

#include "tests/support/events.hpp"
#include "tests/support/outsider.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class OwnBackups : public testing::Test {
protected:
    OwnBackups() { EXPECT_EQ(server.command({"admin", "create-account", "Ada"}).exit_code, 0); }

    std::set<std::string> files_in(const char* folder) const {
        return names_in((server.data() + '/' + folder).toStdString());
    }

    void await_no_downloads() const {
        const QFileSystemWatcher waker({server.data(), server.data() + "/backup-downloads"});
        wait_until([this] { return files_in("backup-downloads").empty(); });
    }

    QByteArray make_download() const {
        return server.command({"admin", "backup-link"}).output.section('\n', 1).section('\t', 0, 0).toUtf8();
    }

    /// A table of the host's own makes the file take many pieces.
    void pad_database() const {
        const QString program =
            "import sqlite3, sys\n"
            "sqlite3.connect(sys.argv[1]).executescript('CREATE TABLE padding AS SELECT randomblob(20000000)')";
        EXPECT_EQ(QProcess::execute(GOMOKU_PYTHON, {"-c", program, server.data() + "/gomoku.db"}), 0);
    }

    static void expect_restores(const QByteArray& backup) {
        ServerProcess other;
        other.stop();
        EXPECT_EQ(other.command({"restore", "-"}, backup).exit_code, 0);
        other.start();
        EXPECT_THAT(other.command({"admin", "accounts"}).output.toStdString(), HasSubstr("\tAda\t"));
    }

    ServerProcess server;
};

TEST_F(OwnBackups, AnAdminDownloadsOneOnceAndItRestores) {
    pad_database();
    const QString password =
        server.command({"admin", "create-account", "Lee", "--role", "admin"}).output.section('\t', -1);
    Client lee(server);
    lee.ask({{"type", "hello"},
             {"protocol", 1},
             {"login", {{"name", "Lee"}, {"password", password.trimmed().toStdString()}}}});
    ASSERT_EQ(lee.ask({{"type", "make_backup"}}), "ok");
    const QByteArray path = '/' + QByteArray::fromStdString(lee.last("backup")["path"].get<std::string>());
    const std::size_t bytes = lee.last("backup")["bytes"];

    EXPECT_THAT(exchange(server, "HEAD " + path + " HTTP/1.0\r\n\r\n"),
                HasSubstr(": " + std::to_string(bytes) + "\r\n"));
    const std::string response = exchange(server, "GET " + path + " HTTP/1.1\r\nHost: den\r\n\r\n");
    const std::size_t body = response.find("\r\n\r\n") + 4;
    EXPECT_THAT(response.substr(0, body),
                testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("attachment"), HasSubstr("no-store")));
    EXPECT_EQ(response.size() - body, bytes);
    EXPECT_THAT(get(server, path), StartsWith("HTTP/1.1 404"));
    await_no_downloads();
    expect_restores(QByteArray::fromStdString(response.substr(body)));
}

TEST_F(OwnBackups, ADownloadThatStallsHoldsUpNothingAndLeavesNothing) {
    pad_database();
    for (const bool hangs_up : {true, false}) {
        QTcpSocket slow;
        slow.setReadBufferSize(100);
        connect_to(slow, server.port());
        slow.write("GET " + make_download() + " HTTP/1.0\r\n\r\n");
        wait_until([&] { return slow.bytesAvailable() > 0; });
        EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 200"));
        EXPECT_EQ(files_in("backup-downloads").size(), 1U);
        if (hangs_up) {
            slow.abort();
        } else {
            EXPECT_EQ(server.stop(), 0);
        }
        await_no_downloads();
    }
}

TEST_F(OwnBackups, ADownloadDoesNotOutliveAKill) {
    const QByteArray path = make_download();
    server.kill();
    EXPECT_EQ(files_in("backup-downloads").size(), 1U);
    server.start();
    EXPECT_TRUE(files_in("backup-downloads").empty());
    EXPECT_THAT(get(server, path), StartsWith("HTTP/1.1 404"));
}

TEST_F(OwnBackups, ComeOnAScheduleAndTheLastFewAreKept) {
    server.stop();
    server.start({"--backup-every", "1s", "--backup-keep", "2"});
    wait_until([&] { return server.log().count("backed up to") >= 3; });
    server.stop();
    const auto kept = files_in("backups");
    ASSERT_EQ(kept.size(), 2U);
    QFile newest(server.data() + "/backups/" + kept.rbegin()->c_str());
    ASSERT_TRUE(newest.open(QFile::ReadOnly));
    expect_restores(newest.readAll());
}

TEST_F(OwnBackups, AFailureIsLoggedAndTriedAgain) {
    server.stop();
    QFile obstacle(server.data() + "/elsewhere");
    ASSERT_TRUE(obstacle.open(QFile::WriteOnly));
    server.start({"--backup-every", "1s", "--backup-dir", obstacle.fileName()});
    wait_until([&] { return server.log().contains("the scheduled backup failed"); });
    EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 200"));
    obstacle.remove();
    wait_until([&] { return server.log().contains("backed up to " + obstacle.fileName()); });
}

}  // namespace
}  // namespace gomoku::test
