// The real server program, from outside.

#include <gmock/gmock.h>

#include "tests/support/events.hpp"
#include "tests/support/outsider.hpp"
#include "tests/support/server_process.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Server, AnswersItsHttpRoutes) {
    const ServerProcess server;
    EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 200"));

    EXPECT_THAT(get(server, "/api/rooms"), testing::EndsWith(R"({"rooms":[],"next":null})"));
    EXPECT_THAT(get(server, "/ws"), StartsWith("HTTP/1.1 400"));
    EXPECT_THAT(get(server, "/no/such/page"), StartsWith("HTTP/1.1 404"));
    EXPECT_THAT(exchange(server, "POST /healthz HTTP/1.0\r\n\r\n"), StartsWith("HTTP/1.1 405"));
    EXPECT_THAT(exchange(server, "nonsense\r\n\r\n"), StartsWith("HTTP/1.1 400"));
    EXPECT_THAT(exchange(server, "HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /nothing HTTP/1.0\r\n\r\n"),
                HasSubstr("\r\n\r\nHTTP/1.1 404"));
}

TEST(Server, ServesThePageWithRelativeLinksAStrictPolicyAndValidators) {
    const ServerProcess server;
    EXPECT_THAT(get(server, "/"), testing::AllOf(HasSubstr("\"./app/"), HasSubstr("default-src 'none'")));
    EXPECT_THAT(get(server, "/r/K7PX2M?watch"), HasSubstr("\"../app/"));
    EXPECT_THAT(get(server, "/r/K7PX2M/"), HasSubstr("\"../../app/"));
    EXPECT_THAT(get(server, "/app/../README.md"), StartsWith("HTTP/1.1 404"));

    const std::string script = get(server, "/app/main.js");
    EXPECT_THAT(script, HasSubstr("Content-Type: text/javascript"));
    const QByteArray etag = QString::fromStdString(script).section("ETag: ", 1).section('\r', 0, 0).toUtf8();
    EXPECT_THAT(get(server, "/app/main.js", "If-None-Match: " + etag + "\r\n"), StartsWith("HTTP/1.1 304"));
}

TEST(Server, TellsItsAddressesOnlyToABrowserOnItsOwnMachine) {
    const ServerProcess server;
    const auto ask = [&](const QByteArray& headers) {
        return exchange(server, "GET /api/addresses HTTP/1.0\r\n" + headers + "\r\n");
    };
    EXPECT_THAT(ask("Host: localhost:8080\r\n"), testing::EndsWith(R"({"urls":[],"loopback_only":true})"));
    EXPECT_THAT(ask("Host: other.example\r\n"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(ask("Host: localhost\r\nX-Forwarded-For: 192.0.2.1\r\n"), StartsWith("HTTP/1.1 403"));
}

TEST(Server, ClosesOnAnOversizeMessageButNotOnABinaryOne) {
    const ServerProcess server;
    Client client(server);
    const QString ping = R"({"type":"ping","id":1})";
    client.socket.sendBinaryMessage(ping.toUtf8());
    EXPECT_EQ(client.next()["code"], "bad_request");
    client.socket.sendTextMessage(ping.leftJustified(4096));
    client.socket.sendTextMessage(ping.leftJustified(4097));
    EXPECT_EQ(client.next()["type"], "ok");
    EXPECT_EQ(client.close_code(), 1009);
}

TEST(Server, DropsAPeerThatDoesNotReadAndServesTheOthers) {
    const ServerProcess server;
    QTcpSocket deaf;
    open_deaf_websocket(deaf, server);
    const QByteArray empty_messages = QByteArray("\x81\x80\0\0\0\0", 6).repeated(10'000);  // Each earns an error.
    wait_until([&] {
        if (deaf.state() != QAbstractSocket::ConnectedState) return true;
        if (deaf.bytesToWrite() == 0) deaf.write(empty_messages);
        return false;
    });
    EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 200"));
}

TEST(Server, SaysGoodbyeOnSigtermAndExitsDespiteAStuckPeer) {
    ServerProcess server;
    const Client client(server);
    QTcpSocket deaf;
    open_deaf_websocket(deaf, server);
    EXPECT_EQ(server.stop(), 0);
    EXPECT_EQ(client.close_code(), 1001);
}

TEST(Server, GivesOneLineForATakenPortOrFolderOrABadFlag) {
    const ServerProcess running;
    const QString port = QString::number(running.port());
    const std::vector<std::pair<QStringList, QString>> cases{
        {{"--host", "127.0.0.1", "--port", port}, "port " + port + " is in use"},
        {{"--host", "127.0.0.1", "--port", "0"}, "another gomoku-server is using"},
        {{"--prot=1"}, "--prot"}};
    for (const auto& [flags, cause] : cases) {
        const auto second = running.command(flags);
        EXPECT_EQ(second.exit_code, 1);
        EXPECT_THAT(second.output.toStdString(), HasSubstr(cause.toStdString()));
        EXPECT_EQ(second.output.count('\n'), 1);
    }
}

TEST(Server, LetsTwoOfTheManualsExampleClientsFinishAGame) {
    const ServerProcess server;
    const QStringList command{GOMOKU_SOURCE_DIR "/proto/example_client.py", "ws://" + server.address() + "/ws"};
    QProcess host;
    QProcess guest;
    for (QProcess* player : {&host, &guest}) player->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    host.start(GOMOKU_PYTHON, command);
    const QString room = read_line(host);
    guest.start(GOMOKU_PYTHON, command + QStringList{room.section(' ', 1)});
    EXPECT_EQ(read_line(guest), room);

    const QString result = read_line(host);
    EXPECT_THAT(result.toStdString(), StartsWith("winner "));
    EXPECT_EQ(read_line(guest), result);
    EXPECT_EQ(exit_code(host), 0);
    EXPECT_EQ(exit_code(guest), 0);
}

}  // namespace
}  // namespace gomoku::test
