#pragma once

#include <functional>
#include <map>
#include <set>

#include "client/desktop/link/link.hpp"
#include "client/desktop/link/reconnecting_socket.hpp"
#include "client/desktop/link/server_address.hpp"
#include "client/desktop/profile.hpp"

namespace gomoku::desktop {

/// Speaks the protocol with a server. After a drop it returns as the same player, to the same room or lobby page.
class RemoteLink final : public Link {
    Q_OBJECT

public:
    explicit RemoteLink(Profile& profile, const LinkTiming& timing = {});

    /// Does nothing if that is the server and name in use already.
    void connect_to(const ServerAddress& server, const QString& name);

    const std::optional<ServerAddress>& server() const { return server_; }

    /// The address for invites: the one that the server's host set, or else the one in use.
    std::optional<ServerAddress> public_address() const;

    /// Why the link is down; nothing while it is up, or on its first attempt.
    const std::optional<std::variant<LinkFailure, proto::Error>>& trouble() const { return trouble_; }

    /// The codes of the rooms where this player holds a seat.
    const std::set<std::string>& seats() const { return seats_; }

    /// Sends a create or a join, as soon as the link is up.
    void enter(const proto::Request& create_or_join);
    void cancel_entry() { entry_.reset(); }
    bool is_entering() const { return entry_.has_value(); }

    /// Chooses the page of public rooms that is reported while no room is followed.
    void watch_lobby(std::optional<std::string> cursor);

    bool is_local() const override { return false; }
    bool is_online() const override { return online_; }
    void send(const proto::Request& request) override;
    void leave() override;

signals:
    void server_changed();
    void lobby_changed(const gomoku::proto::RoomPage& page);
    void entry_refused(const gomoku::proto::Request& create_or_join, const gomoku::proto::Error& error);

    /// The room that was followed has closed, or was gone after a drop.
    void room_lost();

private:
    using OnReply = std::function<void(const std::optional<proto::Error>&)>;

    void ask(const proto::Request& request, OnReply on_reply);
    void say_hello();
    void on_hello_reply(const std::optional<proto::Error>& error);
    void rejoin(const std::string& code);
    void send_entry();
    void go_offline();
    void lose_room();
    void stop_following();

    void receive(const std::string& text);
    void take(const proto::Welcome& welcome);
    void take(const proto::Reply& reply);
    void take(const proto::Snapshot& snapshot);
    void take(const proto::Update& update);
    void take(const proto::Closed& closed);
    void take(const proto::RoomPage& page) { emit lobby_changed(page); }

    Profile& profile_;
    ReconnectingSocket socket_;
    std::optional<ServerAddress> server_;
    QString name_;
    std::optional<std::string> public_url_;
    std::set<std::string> seats_;

    bool online_ = false;
    std::optional<std::variant<LinkFailure, proto::Error>> trouble_;
    proto::RequestId requests_sent_ = 0;
    std::map<proto::RequestId, OnReply> awaited_;

    std::optional<proto::Request> entry_;
    std::optional<std::string> room_password_;
    std::optional<proto::request::Play> unconfirmed_move_;
    std::optional<std::string> lobby_cursor_;
};

}  // namespace gomoku::desktop
