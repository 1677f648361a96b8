#include "tests/support/outsider.hpp"

#include <QNetworkProxy>

#include "tests/support/events.hpp"

namespace gomoku::test {

Client::Client(const ServerProcess& server) {
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
        EXPECT_TRUE(matches_schema("message", inbox_.emplace_back(Json::parse(text.toStdString()))));
    });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(QUrl("ws://" + server.address() + "/ws"));
    wait_until([&] { return socket.state() == QAbstractSocket::ConnectedState; });
}

Json Client::next() {
    wait_until([&] { return read_ < inbox_.size(); });
    return inbox_[read_++];
}

std::string Client::ask(Json request) {
    request["id"] = 1;
    socket.sendTextMessage(QString::fromStdString(request.dump()));
    Json message = next();
    while (!message.contains("id")) message = next();
    return message.value("code", "ok");
}

Json Client::last(const std::string& type) const {
    Json newest;
    for (const Json& message : inbox_) {
        if (message["type"] == type.c_str()) newest = message;
    }
    return newest;
}

int Client::close_code() const {
    wait_until([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
    return socket.closeCode();
}

void connect_to(QTcpSocket& socket, quint16 port) {
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, port);
}

std::string exchange(const ServerProcess& server, const QByteArray& request) {
    QTcpSocket socket;
    connect_to(socket, server.port());
    socket.write(request);
    wait_until([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
    return socket.readAll().toStdString();
}

std::string get(const ServerProcess& server, const QByteArray& target, const QByteArray& headers) {
    return exchange(server, "GET " + target + " HTTP/1.0\r\n" + headers + "\r\n");
}

std::string open_deaf_websocket(QTcpSocket& socket, const ServerProcess& server, const QByteArray& headers) {
    constexpr qint64 status_length = 12;
    connect_to(socket, server.port());
    socket.setReadBufferSize(status_length);
    socket.write(
        "GET /ws HTTP/1.1\r\nHost: den\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
        headers + "\r\n");
    wait_until([&] { return socket.bytesAvailable() >= status_length; });
    return socket.peek(status_length).toStdString();
}

}  // namespace gomoku::test
