// The real server on a real PostgreSQL.

#include <fstream>

#include <gmock/gmock.h>

#include "tests/support/local_postgres.hpp"
#include "tests/support/outsider.hpp"
#include "tests/support/points.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

QStringList database_flag(const std::string& url) {
    return {"--database", QString::fromStdString(url)};
}

/// What another server says as it refuses to start.
std::string refusal_of(const ServerProcess& server, const std::string& url) {
    const QTemporaryDir data;
    const auto finished = server.command(database_flag(url) + QStringList{"--port", "0", "--data", data.path()});
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_EQ(finished.output.count('\n'), 1);
    return finished.output.toStdString();
}

TEST(ServerOnPostgres, GoesOnWithACopiedGameThroughACrashOfEither) {
    const LocalPostgres postgres;
    const QStringList flag = database_flag(postgres.url());
    ServerProcess server;
    Relay relay{server.port()};
    const auto start_server = [&] {
        server.start(flag);
        relay.cut_over_to(server.port());
    };
    User ada{{relay.address(), "--name", "Ada", "--create"}};
    const User bo{{relay.address(), "--name", "Bo", "--join", ada.room_code()}};
    play(ada, bo, "h8 a1");
    server.stop();
    EXPECT_EQ(server.command(flag + QStringList{"copy"}).exit_code, 0);
    start_server();
    play(ada, bo, "i8 a3");

    postgres.crash();
    wait_until([&] { return ada.board().view().in_hand.has_value(); });
    ada.click_point("j8");
    bo.await_text("banner", "cannot store");
    EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 503"));
    EXPECT_EQ(bo.moves(), "h8 a1 i8 a3");
    postgres.start();
    bo.await_moves("h8 a1 i8 a3 j8");
    EXPECT_THAT(get(server, "/api/games/%00%FF"), StartsWith("HTTP/1.1 404"));
    EXPECT_THAT(refusal_of(server, postgres.url()), HasSubstr("another gomoku-server is using it"));

    server.kill();
    start_server();
    play(bo, ada, "a5 k8 a7 l8");
    EXPECT_THAT(server.command(flag + QStringList{"export", "-"}).output.toStdString(), HasSubstr(R"("a7","l8"])"));
    EXPECT_THAT(server.command({"export", "-"}).output.toStdString(), HasSubstr("give its --database"));
    const QString link = server.command({"admin", "backup-link"}).output.section('\n', 1).section('\t', 0, 0);
    EXPECT_THAT(get(server, link.toUtf8()), testing::AllOf(HasSubstr("SQLite format 3"), HasSubstr("l8")));
    EXPECT_THAT(server.log().toStdString(), Not(HasSubstr(postgres.password())));
}

TEST(ServerOnPostgres, ChecksItsCertificateAndTellsNobodyThePassword) {
    const LocalPostgres postgres;
    const std::string key = postgres.data() / "server.key";
    const std::string certificate = postgres.data() / "server.crt";
    const QString make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1";
    ASSERT_EQ(
        QProcess::execute("openssl", make.split(' ') << "-keyout" << key.c_str() << "-out" << certificate.c_str()), 0);
    ASSERT_EQ(QProcess::execute("chown", {"--reference", postgres.data().c_str(), key.c_str()}), 0);
    const std::string secure = postgres.url() + "?sslmode=verify-full&sslrootcert=" + certificate;
    std::ofstream(postgres.data() / "postgresql.conf", std::ios::app) << "ssl = on\n";
    postgres.crash();
    postgres.start();

    const ScratchFolder secrets;
    std::ofstream(secrets.path() / "url") << secure << '\n';
    const ServerProcess server({"--database-file", (secrets.path() / "url").c_str(), "--log-level", "debug"});
    EXPECT_EQ(server.command({"admin", "create-account", "Ada"}).exit_code, 0);
    EXPECT_FALSE(names_in(server.data().toStdString()).contains("gomoku.db"));
    EXPECT_THAT(server.log().toStdString(), Not(HasSubstr(postgres.password())));

    const auto expect_refusal = [&](const std::string& url, const std::string& cause) {
        EXPECT_THAT(refusal_of(server, url), testing::AllOf(HasSubstr(cause), Not(HasSubstr(postgres.password()))));
    };
    expect_refusal(std::string(secure).insert(secure.find('@'), "x"), "password authentication failed");
    expect_refusal(secure + "&host=another.example&hostaddr=127.0.0.1", "does not match host name");
    postgres.crash();
    expect_refusal(secure, "Connection refused");
}

}  // namespace
}  // namespace gomoku::test
