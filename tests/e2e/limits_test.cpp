// The real server's limits on sockets, and what it tells its host.

#include <QDir>
#include <list>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/support/events.hpp"
#include "tests/support/outsider.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

void await_closing(const QTcpSocket& socket) {
    wait_until([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
}

TEST(Limits, ConnectionsAreCountedInAllAndByForwardedAddress) {
    const ServerProcess server(
        {"--max-connections", "3", "--max-connections-per-address", "1", "--trusted-proxy", "127.0.0.1"});
    std::list<QTcpSocket> sockets;
    const auto open_from = [&](const QByteArray& address) {
        return open_deaf_websocket(sockets.emplace_back(), server, "X-Forwarded-For: " + address + "\r\n");
    };
    EXPECT_EQ(open_from("2001:db8::1"), "HTTP/1.1 101");
    EXPECT_EQ(open_from("192.0.2.1, 2001:db8::2"), "HTTP/1.1 429");
    EXPECT_EQ(open_from("192.0.2.1"), "HTTP/1.1 101");
    EXPECT_EQ(open_from("192.0.2.2"), "HTTP/1.1 101");
    QTcpSocket one_too_many;
    connect_to(one_too_many, server.port());
    await_closing(one_too_many);
    EXPECT_THAT(one_too_many.readAll().toStdString(), StartsWith("HTTP/1.1 503"));
}

TEST(Limits, AnUntrustedPeerCannotPassForAnother) {
    const ServerProcess server({"--max-connections-per-address", "1"});
    QTcpSocket first;
    QTcpSocket second;
    EXPECT_EQ(open_deaf_websocket(first, server, "X-Forwarded-For: 192.0.2.1\r\n"), "HTTP/1.1 101");
    EXPECT_EQ(open_deaf_websocket(second, server, "X-Forwarded-For: 192.0.2.2\r\n"), "HTTP/1.1 429");
}

TEST(Limits, ASchoolOf400BrowsersFitsTheDefaults) {
    constexpr int browsers = 400;
    constexpr int http_sockets_of_each = 6;
    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);

    // Plain descriptors, for Qt's event loop would look at each socket at every turn.
    const ServerProcess server({"--http-timeout", "1h", "--hello-timeout", "1h", "--idle-timeout", "1h"});
    std::vector<int> kept;
    const auto close_all = qScopeGuard([&] { std::ranges::for_each(kept, close); });
    for (int count = 0; count < browsers * (1 + http_sockets_of_each); ++count) {
        QTcpSocket socket;
        if (count < browsers) {
            ASSERT_EQ(open_deaf_websocket(socket, server), "HTTP/1.1 101");
        } else {
            connect_to(socket, server.port());
            socket.write("GET /healthz HTTP/1.1\r\n\r\n");
            ASSERT_TRUE(socket.waitForReadyRead());
            ASSERT_EQ(socket.read(12), "HTTP/1.1 200") << count;
        }
        kept.push_back(dup(static_cast<int>(socket.socketDescriptor())));
    }
    Client teacher(server);
    EXPECT_EQ(teacher.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ms Lee"}}), "ok");
}

TEST(Limits, AnAddressHasThreeHttpSocketsForEachWebSocket) {
    const ServerProcess server({"--max-connections-per-address", "1"});
    std::list<QTcpSocket> sockets(4);
    for (QTcpSocket& socket : sockets) connect_to(socket, server.port());
    await_closing(sockets.back());
    EXPECT_THAT(sockets.back().readAll().toStdString(), StartsWith("HTTP/1.1 429"));
    sockets.front().write("GET /healthz HTTP/1.0\r\n\r\n");
    await_closing(sockets.front());
    EXPECT_THAT(sockets.front().readAll().toStdString(), StartsWith("HTTP/1.1 200"));
}

TEST(Limits, AHelloItsRequestsAndAGoodbyeMayComeInOnePacket) {
    const auto frame = [](char opcode, const QByteArray& payload) {
        const QByteArray no_mask(4, '\0');
        return QByteArray(1, opcode) + static_cast<char>(0x80 + payload.size()) + no_mask + payload;
    };
    const QByteArray packet = frame('\x81', R"({"type":"hello","protocol":1,"name":"Script"})") +
                              frame('\x81', R"({"type":"ping"})").repeated(3) + frame('\x81', R"({"type":"create"})") +
                              frame('\x88', "");
    const ServerProcess server({"--max-waiting-requests", "1"});
    for (int count = 0; count < 20; ++count) {
        QTcpSocket socket;
        open_deaf_websocket(socket, server);
        socket.setReadBufferSize(0);
        socket.write(packet);
        await_closing(socket);
    }
    EXPECT_THAT(get(server, "/metrics"), HasSubstr("\ngomoku_rooms 20\n"));
}

TEST(Limits, TheLongestChatLineMayBeSentEscaped) {
    const ServerProcess server;
    Client client(server);
    client.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ada"}});
    client.ask({{"type", "create"}});
    const auto say = [&](int smiles) {
        client.socket.sendTextMessage(R"({"type":"chat","text":")" + QString(R"(\ud83d\ude42)").repeated(smiles) +
                                      "\"}");
    };
    say(500);
    EXPECT_EQ(client.next()["text"], QString("🙂").repeated(500).toStdString());
    say(1020);
    EXPECT_EQ(client.close_code(), 1009);
}

TEST(Limits, SlowHttpNoHelloAndSilenceEachEndAConnection) {
    const ServerProcess slow_http({"--http-timeout", "1s"});
    const ServerProcess no_hello({"--hello-timeout", "1s"});
    const ServerProcess silence({"--idle-timeout", "1s", "--hello-timeout", "1h"});
    QTcpSocket unfinished;
    connect_to(unfinished, slow_http.port());
    unfinished.write("GET /healthz HT");
    QTcpSocket deaf;
    open_deaf_websocket(deaf, silence);
    deaf.setReadBufferSize(0);

    EXPECT_EQ(Client(no_hello).close_code(), 1008);
    await_closing(unfinished);
    await_closing(deaf);
    EXPECT_TRUE(deaf.readAll().contains("\r\n\r\n\x89")) << "a ping came first";
}

TEST(Limits, AnOversizeHttpRequestIsRefused) {
    const ServerProcess server({"--max-http-bytes", "1024"});
    EXPECT_THAT(exchange(server, "POST / HTTP/1.0\r\nContent-Length: 1025\r\n\r\n"), HasSubstr("body limit"));
    EXPECT_THAT(get(server, "/", "Cookie: " + QByteArray(1024, 'x') + "\r\n"), testing::Not(HasSubstr("200 OK")));
}

TEST(Limits, APrivateServersListNeedsTheCode) {
    const ServerProcess server({"--access-code", "open sesame"});
    EXPECT_THAT(get(server, "/api/rooms"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(get(server, "/api/rooms?access=open"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(get(server, "/api/rooms?access=open%20sesame"), StartsWith("HTTP/1.1 200"));
    for (const QByteArray scheme : {"Bearer ", "bearer ", "BEARER  "}) {
        EXPECT_THAT(get(server, "/api/rooms", "Authorization: " + scheme + "open sesame\r\n"),
                    StartsWith("HTTP/1.1 200"));
    }
    EXPECT_THAT(get(server, "/healthz"), StartsWith("HTTP/1.1 200"));
}

#ifdef __linux__

qsizetype open_descriptors(const ServerProcess& server) {
    return QDir(QString("/proc/%1/fd").arg(server.id()))
        .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
        .size();
}

TEST(Limits, RunningOutOfDescriptorsIsSurvivedAndAllComeBack) {
    const ServerProcess server;
    Client player(server);
    player.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ada"}});
    const qsizetype at_rest = open_descriptors(server);
    const rlimit few{static_cast<rlim_t>(at_rest) + 5, static_cast<rlim_t>(at_rest) + 5};
    ASSERT_EQ(prlimit(static_cast<pid_t>(server.id()), RLIMIT_NOFILE, &few, nullptr), 0);
    {
        std::list<QTcpSocket> crowd(20);
        for (QTcpSocket& socket : crowd) connect_to(socket, server.port());
        wait_until([&] { return server.log().contains("cannot accept"); });
        EXPECT_EQ(player.ask({{"type", "create"}}), "ok");
    }
    wait_until(
        [&] { return get(server, "/healthz").starts_with("HTTP/1.1 200") && open_descriptors(server) == at_rest; });
}

#endif

TEST(Metrics, CountWhatHappenedAndAreClosedToForwardedRequests) {
    const ServerProcess server;
    Client ada(server);
    Client bo(server);
    for (Client* client : {&ada, &bo}) client->ask({{"type", "hello"}, {"protocol", 1}, {"name", "N"}});
    ada.ask({{"type", "create"}});
    bo.ask({{"type", "join"}, {"room", ada.last("room")["code"]}});
    for (Client* client : {&ada, &bo}) client->ask({{"type", "move"}, {"at", "h8"}});

    const std::string metrics = get(server, "/metrics");
    for (const char* line : {"gomoku_connections 2", "gomoku_rooms 1", "gomoku_moves_total 1",
                             R"(gomoku_refusals_total{code="occupied"} 1)",
                             R"(gomoku_move_seconds_bucket{le="+Inf"} 1)", "gomoku_commit_seconds_count 5"}) {
        EXPECT_THAT(metrics, HasSubstr('\n' + std::string(line) + '\n'));
    }
    EXPECT_THAT(get(server, "/metrics", "Forwarded: for=192.0.2.1\r\n"), StartsWith("HTTP/1.1 403"));
}

TEST(Site, TellsItsPublicUrlToAnyone) {
    const ServerProcess server({"--public-url", "https://go.example/club/", "--access-code", "sesame"});
    EXPECT_THAT(get(server, "/api/site"), testing::EndsWith(R"({"public_url":"https://go.example/club"})"));
    EXPECT_THAT(get(server, "/"), testing::ContainsRegex("connect-src 'self' [^;]* wss://go.example;"));
}

TEST(Log, CanBeOneJsonObjectToALine) {
    ServerProcess server({"--log-format", "json"});
    server.stop();
    const QStringList lines = server.log().split('\n', Qt::SkipEmptyParts);
    ASSERT_GE(lines.size(), 2);
    for (const QString& line : lines) EXPECT_EQ(Json::parse(line.toStdString()).size(), 3U);
    EXPECT_EQ(Json::parse(lines.back().toStdString())["message"], "stopping with 0 connections");
}

TEST(AdminCommands, ExplainThemselves) {
    ServerProcess server;
    EXPECT_THAT(server.command({"admin"}).output.toStdString(), HasSubstr("the commands are"));
    EXPECT_EQ(server.command({"admin", "close", "ZZZZZZ"}).exit_code, 1);
    EXPECT_EQ(server.command({"admin", "ban", "127.0.0.1"}).exit_code, 0);
    EXPECT_EQ(Client(server).ask({{"type", "hello"}, {"protocol", 1}, {"name", "N"}}), "banned");
    server.stop();
    EXPECT_THAT(server.command({"admin", "rooms"}).output.toStdString(), HasSubstr("no server answers"));
}

}  // namespace
}  // namespace gomoku::test
