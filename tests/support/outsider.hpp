#pragma once

#include <QTcpSocket>
#include <QWebSocket>

#include "tests/support/schema.hpp"
#include "tests/support/server_process.hpp"

// Ways to talk to the real server without the desktop client.

namespace gomoku::test {

/// A WebSocket whose incoming messages are checked against the schema.
class Client {
public:
    explicit Client(const ServerProcess& server);
    ~Client() { socket.disconnect(); }

    Json next();

    /// Sends a request and waits for its reply; gives "ok" or the error's code.
    std::string ask(Json request);

    /// The newest message of this type.
    Json last(const std::string& type) const;

    int close_code() const;

    QWebSocket socket;

private:
    std::vector<Json> inbox_;
    std::size_t read_ = 0;
};

void connect_to(QTcpSocket& socket, quint16 port);

/// Sends bytes, and gives all that comes back until the server closes.
std::string exchange(const ServerProcess& server, const QByteArray& request);

/// `headers` each end in CRLF.
std::string get(const ServerProcess& server, const QByteArray& target, const QByteArray& headers = {});

/// Opens a WebSocket by hand, for a peer that then never reads more than the status line, which it gives.
std::string open_deaf_websocket(QTcpSocket& socket, const ServerProcess& server, const QByteArray& headers = {});

}  // namespace gomoku::test
