#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>
#include <QUrl>
#include <chrono>

class QWebSocket;

namespace gomoku::desktop {

enum class LinkFailure : std::uint8_t { host_not_found, refused, no_answer, bad_certificate, not_gomoku, lost };

struct LinkTiming {
    std::chrono::milliseconds connect_timeout{8'000};
    std::chrono::milliseconds ping_interval{5'000};
    std::chrono::milliseconds silence_timeout{15'000};
    std::chrono::milliseconds fetch_timeout{20'000};  ///< For the whole of an HTTP request.
    std::chrono::milliseconds first_retry{250};       ///< Doubled after each failure,
    std::chrono::milliseconds last_retry{8'000};      ///< up to this.
    std::chrono::milliseconds stay_at_board{8'000};   ///< After a tournament's game, until the standings come.
};

/// A WebSocket that notices when it is dead and keeps trying to come back. QWebSocket does neither.
class ReconnectingSocket : public QObject {
    Q_OBJECT

public:
    explicit ReconnectingSocket(const LinkTiming& timing);
    ~ReconnectingSocket() override;

    const LinkTiming& timing() const { return timing_; }

    /// Drops any earlier connection, with no signal.
    void open(const QUrl& url);

    /// Stops for good, with no signal.
    void close();

    /// Does nothing between failed() and the next opened().
    void send(const std::string& text);

    /// Gives up on the present connection; another attempt follows.
    void fail(gomoku::desktop::LinkFailure failure);

signals:
    void opened();
    void received(const std::string& text);
    void failed(gomoku::desktop::LinkFailure failure);

private:
    void attempt();
    void on_connected();
    void on_error();

    LinkTiming timing_;
    QUrl url_;
    QPointer<QWebSocket> socket_;
    bool reached_host_ = false;
    bool has_opened_ = false;  ///< At this URL, however long ago.
    std::chrono::milliseconds retry_delay_;
    QTimer deadline_;
    QTimer heartbeat_;
    QTimer retry_;
};

}  // namespace gomoku::desktop
