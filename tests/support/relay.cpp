#include "tests/support/relay.hpp"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace gomoku::test {

Relay::Relay(quint16 server_port) : server_port_(server_port) {
    setProxy(QNetworkProxy::NoProxy);
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] { relay(nextPendingConnection()); });
}

void Relay::cut_over_to(quint16 server_port) {
    server_port_ = server_port;
    for (QTcpSocket* socket : findChildren<QTcpSocket*>()) socket->abort();
}

void Relay::strand_server() {
    const auto sockets = findChildren<QTcpSocket*>();
    for (QTcpSocket* socket : sockets) socket->blockSignals(true);
    for (QTcpSocket* socket : sockets) {
        if (socket->localPort() == serverPort()) socket->abort();
    }
}

void Relay::relay(QTcpSocket* client) {
    auto* server = new QTcpSocket(this);
    server->setProxy(QNetworkProxy::NoProxy);
    server->connectToHost(QHostAddress::LocalHost, server_port_);
    const auto forward = [this](QTcpSocket* from, QTcpSocket* to) {
        connect(from, &QTcpSocket::readyRead, to, [this, from, to] {
            const QByteArray bytes = from->readAll();
            if (!silent_) to->write(bytes);
        });
        connect(from, &QTcpSocket::errorOccurred, to, &QTcpSocket::disconnectFromHost);
    };
    forward(client, server);
    forward(server, client);
}

}  // namespace gomoku::test
