#include "client/desktop/link/reconnecting_socket.hpp"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QWebSocket>
#include <algorithm>

#include "client/desktop/link/server_address.hpp"

namespace gomoku::desktop {
namespace {

constexpr quint64 max_message_bytes = quint64{1024} * 1024;

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
constexpr auto error_signal = &QWebSocket::errorOccurred;
#else
constexpr auto error_signal = QOverload<QAbstractSocket::SocketError>::of(&QWebSocket::error);
#endif

/// Between half and all of the delay, so that a restarted server's clients do not all return at once.
std::chrono::milliseconds with_jitter(std::chrono::milliseconds delay) {
    const qint64 half = delay.count() / 2;
    return std::chrono::milliseconds(half + QRandomGenerator::global()->bounded(half + 1));
}

}  // namespace

ReconnectingSocket::ReconnectingSocket(const LinkTiming& timing) : timing_(timing), retry_delay_(timing.first_retry) {
    deadline_.setSingleShot(true);
    retry_.setSingleShot(true);
    connect(&deadline_, &QTimer::timeout, this, [this] { fail(LinkFailure::no_answer); });
    connect(&heartbeat_, &QTimer::timeout, this, [this] { socket_->ping(); });
    connect(&retry_, &QTimer::timeout, this, &ReconnectingSocket::attempt);
}

ReconnectingSocket::~ReconnectingSocket() {
    close();
}

void ReconnectingSocket::open(const QUrl& url) {
    close();
    has_opened_ = has_opened_ && url == url_;
    url_ = url;
    retry_delay_ = timing_.first_retry;
    attempt();
}

void ReconnectingSocket::close() {
    deadline_.stop();
    heartbeat_.stop();
    retry_.stop();
    if (!socket_) return;
    socket_->disconnect(this);
    socket_->flush();
    socket_->abort();
    socket_->deleteLater();  // One of its own signals may have led here.
    socket_.clear();
}

void ReconnectingSocket::send(const std::string& text) {
    if (socket_) socket_->sendTextMessage(QString::fromStdString(text));
}

void ReconnectingSocket::fail(LinkFailure failure) {
    close();
    retry_.start(with_jitter(retry_delay_));
    retry_delay_ = std::min(retry_delay_ * 2, timing_.last_retry);
    emit failed(failure);
}

void ReconnectingSocket::attempt() {
    reached_host_ = false;
    socket_ = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    socket_->setMaxAllowedIncomingMessageSize(max_message_bytes);
    socket_->setMaxAllowedIncomingFrameSize(max_message_bytes);
    if (names_this_computer(url_.host())) socket_->setProxy(QNetworkProxy::NoProxy);

    connect(socket_, &QWebSocket::bytesWritten, this, [this] { reached_host_ = true; });
    connect(socket_, &QWebSocket::connected, this, &ReconnectingSocket::on_connected);
    connect(socket_, error_signal, this, &ReconnectingSocket::on_error);
    connect(socket_, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        deadline_.start(timing_.silence_timeout);
        emit received(text.toStdString());
    });
    connect(socket_, &QWebSocket::pong, this, [this] {
        deadline_.start(timing_.silence_timeout);
        retry_delay_ = timing_.first_retry;  // Only now has the connection proved that it lasts.
    });
    deadline_.start(timing_.connect_timeout);
    socket_->open(url_);
}

void ReconnectingSocket::on_connected() {
    // Not earlier: a failed attempt reports `disconnected` before the error that says why.
    connect(socket_, &QWebSocket::disconnected, this, [this] { fail(LinkFailure::lost); });
    deadline_.start(timing_.silence_timeout);
    heartbeat_.start(timing_.ping_interval);
    has_opened_ = true;
    emit opened();
}

void ReconnectingSocket::on_error() {
    const bool was_open = heartbeat_.isActive();
    // One that hangs up without an answer may well be a server on its way down.
    if (was_open || socket_->error() == QAbstractSocket::RemoteHostClosedError) {
        fail(LinkFailure::lost);
    } else if (socket_->error() == QAbstractSocket::HostNotFoundError) {
        fail(LinkFailure::host_not_found);
    } else if (socket_->error() == QAbstractSocket::SslHandshakeFailedError) {
        fail(LinkFailure::bad_certificate);
    } else {
        // Where a server has been, what fails the handshake is that server going down, or the proxy in front of it.
        fail(reached_host_ && !has_opened_ ? LinkFailure::not_gomoku : LinkFailure::refused);
    }
}

}  // namespace gomoku::desktop
