#include "client/desktop/link/archive_client.hpp"

#include <QTcpServer>
#include <QTcpSocket>

#include <gmock/gmock.h>

#include "client/desktop/language.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "tests/support/events.hpp"

namespace gomoku::test {
namespace {

/// Asks something that is no Gomoku server, and that answers with the given bytes.
class ArchiveFetch : public testing::Test {
protected:
    ArchiveFetch() {
        desktop::use_language(desktop::Language::english);
        listener.listen(QHostAddress::LocalHost);
    }

    desktop::ServerAddress address() const {
        return desktop::parse_destination(QString("127.0.0.1:%1/go").arg(listener.serverPort())).value().server;
    }

    /// For as long as the client lives.
    void answer_with(const QByteArray& answer, const QObject& client) {
        QObject::connect(&listener, &QTcpServer::newConnection, &client, [&, answer] {
            QTcpSocket* socket = listener.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, &client, [this, socket, answer] {
                requests += socket->readAll().toStdString();
                if (answer.isEmpty() || !requests.ends_with("\r\n\r\n")) return;
                socket->write(answer);
                socket->disconnectFromHost();
            });
        });
    }

    /// What the user is told. With no answer the connection stays open.
    QString outcome_of(const QByteArray& answer, const desktop::LinkTiming& timing = {}) {
        desktop::ArchiveClient client(timing);
        std::optional<QString> outcome;
        QObject::connect(&client, &desktop::ArchiveClient::page_came, [&] { outcome = "a page"; });
        QObject::connect(&client, &desktop::ArchiveClient::failed, [&](const desktop::FetchTrouble& trouble) {
            outcome = desktop::ReplayWording::trouble(trouble, "not found");
        });
        answer_with(answer, client);
        client.fetch_page({address(), "a&b+c", "secret"}, {.player = "p1", .cursor = "7/8"});
        wait_until([&] { return outcome.has_value(); });
        return *outcome;
    }

    static QByteArray http(const QByteArray& status, const QByteArray& body, const QByteArray& type = "text/plain") {
        return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Type: " + type + "\r\n\r\n" + body;
    }

    const QByteArray empty_page = R"({"games":[],"next":null})";
    QTcpServer listener;
    std::string requests;
};

TEST_F(ArchiveFetch, NamesThePlayerAndKeepsTheTokenOutOfTheAddress) {
    EXPECT_EQ(outcome_of(http("200 OK", empty_page)), "a page");
    EXPECT_THAT(requests, testing::StartsWith("GET /go/api/games?player=p1&cursor=7%2F8&access=a%26b%2Bc HTTP/1.1"));
    EXPECT_THAT(requests, testing::ContainsRegex("\n[Gg]omoku-[Tt]oken: secret\r"));
}

TEST_F(ArchiveFetch, SaysWhyThereIsNoPage) {
    const QString stranger = "What answers at that address is not a Gomoku server.";
    EXPECT_EQ(outcome_of(http("200 OK", "<html>")), stranger);
    EXPECT_EQ(outcome_of(http("200 OK", empty_page + QByteArray(desktop::ArchiveClient::max_reply_bytes, ' '))),
              stranger);
    EXPECT_EQ(outcome_of(http("404 Not Found", "")), "not found");
    EXPECT_EQ(outcome_of(http("400 Bad Request", "bad\ncursor")), "The server refused: 400 bad cursor");
    EXPECT_EQ(outcome_of(http("502 Bad Gateway", "<html>", "text/html")), "The server refused: 502");
    EXPECT_EQ(outcome_of({}, {.fetch_timeout = Duration(50)}), "The server does not answer.");
}

TEST_F(ArchiveFetch, AsksForAGameWithTheTokenAndThenAsAnybody) {
    desktop::ArchiveClient client({});
    bool has_failed = false;
    QObject::connect(&client, &desktop::ArchiveClient::failed, [&] { has_failed = true; });
    answer_with(http("403 Forbidden", "bad token"), client);
    client.fetch_game({address(), std::nullopt, "secret"}, "g1");
    wait_until([&] { return has_failed; });
    // Qt itself may repeat a request whose connection closes.
    const QStringList asked = QString::fromStdString(requests).split("GET /go/api/games/g1 ", Qt::SkipEmptyParts);
    EXPECT_TRUE(asked.front().contains("secret"));
    EXPECT_FALSE(asked.back().contains("secret"));
}

TEST_F(ArchiveFetch, FollowsNoRedirect) {
    EXPECT_EQ(outcome_of(http("302 Found\r\nLocation: /elsewhere", "")), "The server refused: 302");
    EXPECT_THAT(requests, testing::Not(testing::HasSubstr("elsewhere")));
}

}  // namespace
}  // namespace gomoku::test
