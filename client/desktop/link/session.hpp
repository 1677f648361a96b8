#pragma once

#include <functional>
#include <map>

#include "client/desktop/link/errand.hpp"
#include "client/desktop/link/standing.hpp"
#include "client/desktop/profile.hpp"
#include "proto/message.hpp"
#include "proto/request.hpp"

namespace gomoku::desktop {

/// Who this window is to a server. After a drop it says hello as the same player.
class Session final : public QObject {
    Q_OBJECT

public:
    using OnReply = std::function<void(const std::optional<proto::Error>&)>;

    Session(Profile& profile, const LinkTiming& timing);

    const std::optional<ServerAddress>& server() const { return server_; }

    /// The guest's, even while an account plays.
    const QString& name() const { return name_; }
    const LinkTiming& timing() const { return socket_.timing(); }
    std::optional<Archive> archive() const;

    /// Who the server last said that I am. These outlast a drop.
    const std::optional<Identity>& identity() const { return identity_; }
    const Standing& standing() const { return standing_; }

    /// True if it plays under an account, whether or not the server has been reached.
    bool is_signed_in() const { return account_.has_value(); }

    /// The address for invites: the one that the server's host set, or else the one in use.
    std::optional<ServerAddress> public_address() const;

    /// True from note_restored() until the next drop.
    bool is_connected() const { return connected_; }

    /// Why it is not connected; nothing on the first attempt.
    const std::optional<Trouble>& trouble() const { return trouble_; }
    bool needs_access_code() const;

    /// True after a refusal that trying again would only repeat.
    bool has_given_up() const;

    /// True if it is that server's, as the profile's account there, or with none as the guest of that name.
    bool plays_as(const ServerAddress& server, const QString& name) const;

    /// Does nothing if this player and the profile's access code are in use already.
    void open(const ServerAddress& server, const QString& name);
    void close();

    /// Connects anew, without waiting for the next retry. Precondition: there is a server.
    void dial();

    /// Connects anew as the player who was given this code. Precondition: there is a server.
    void become(const std::string& device_code);

    /// Forgets the account's token at once, and has the server end it as soon as it can be reached.
    /// Precondition: is_signed_in().
    void sign_out();

    /// Makes this a player whom the profile knows, as whoever may get a seat must be. Precondition: there is a server.
    void settle();

    /// The answer to greeted(), once all that the last connection had is back.
    void note_restored();

    /// Gives up on the present connection; another attempt follows.
    void fail() { socket_.fail(LinkFailure::lost); }

    /// `on_reply` is never called if the connection drops first.
    void ask(const proto::Request& request, OnReply on_reply = {});

signals:
    /// The server has taken the hello.
    void greeted();

    /// Any message, once the session has taken its part of it.
    void received(const gomoku::proto::Message& message);

    /// A connection, or an attempt at one, has failed. went_offline() follows.
    void failed();
    void went_offline();

    /// The profile knows this player now, or knows them otherwise than before.
    void settled();
    void standing_changed();

    /// The session is closed, and the profile has no token of that account any more.
    void signed_out(const QString& name, bool is_by_choice);

    /// become() has worked, and the profile has that player.
    void player_changed(const gomoku::proto::Welcome& welcome);
    void device_code_refused(const gomoku::proto::Error& error);

private:
    void go_offline(std::optional<Trouble> trouble);
    void say_hello();
    void on_hello_reply(const std::optional<proto::Error>& error);
    void receive(const std::string& text);
    void take(const proto::Welcome& welcome);
    void take(const proto::Reply& reply);
    void take(const proto::AccountChanged& change);
    void take(const proto::SignedOut& end);
    void take(const auto& /*for_others*/) {}

    void list_tokens();

    // In session_account.cpp.

    /// Makes the player whom a device code has brought the profile's.
    void take_over_player();

    /// Brings the profile up to date with the standing's account. A guest who has one now becomes that account.
    void keep_account();
    void forget_token(const QString& token);
    void leave_account(bool is_by_choice);

    Profile& profile_;
    ReconnectingSocket socket_;
    std::optional<ServerAddress> server_;
    QString name_;
    std::optional<KnownAccount> account_;
    std::optional<QString> access_code_;
    QStringList untried_tokens_;
    std::optional<std::string> device_code_;
    std::optional<Identity> identity_;
    std::optional<std::string> public_url_;
    Standing standing_;

    bool connected_ = false;
    std::optional<Trouble> trouble_;
    proto::RequestId requests_sent_ = 0;
    std::map<proto::RequestId, OnReply> awaited_;
};

}  // namespace gomoku::desktop
