#pragma once

#include "client/desktop/link/archive_client.hpp"
#include "proto/message.hpp"

namespace gomoku::desktop {

using Trouble = std::variant<LinkFailure, proto::Error>;

/// A hello to that server from this program, which does not say yet who is playing.
proto::request::Hello hello_to(const Archive& server);

/// Signs in or out over a connection of its own, so that whoever is playing meanwhile is not disturbed. It keeps trying
/// until the server has said yes or no, and then deletes itself.
class Errand final : public QObject {
    Q_OBJECT

public:
    static Errand* sign_in(const Archive& server, const proto::request::Login& login, LinkTiming timing,
                           QObject* parent);

    /// Ends the token of `server`.
    static void sign_out(const Archive& server, const LinkTiming& timing, QObject* parent);

    /// No signal follows.
    void abandon();

signals:
    void welcomed(const gomoku::proto::Welcome& welcome);
    void failed(const gomoku::desktop::Trouble& trouble);

private:
    Errand(const Archive& server, std::vector<proto::Request> requests, const LinkTiming& timing, QObject* parent);

    void send_next();
    void receive(const std::string& text);
    void take(const proto::Reply& reply);

    ReconnectingSocket socket_;
    std::vector<proto::Request> requests_;
    std::size_t served_ = 0;
};

}  // namespace gomoku::desktop
