#pragma once

#include <QTcpServer>

namespace gomoku::test {

/// A piece of network between clients and a server on loopback, which a test can break.
class Relay : public QTcpServer {
public:
    explicit Relay(quint16 server_port);

    QString address() const { return "127.0.0.1:" + QString::number(serverPort()); }

    /// Closes all connections. New ones are relayed to `server_port`.
    void cut_over_to(quint16 server_port);

    /// Closes the clients' ends alone, as a change of network does: the server goes on believing in its connections.
    void strand_server();

    /// While silent, it swallows all bytes and closes nothing.
    void set_silent(bool silent) { silent_ = silent; }

private:
    void relay(QTcpSocket* client);

    quint16 server_port_;
    bool silent_ = false;
};

}  // namespace gomoku::test
