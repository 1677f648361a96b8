#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>

#include "client/desktop/link/archive_client.hpp"
#include "client/desktop/link/link.hpp"
#include "client/desktop/link/reconnecting_socket.hpp"
#include "client/desktop/link/server_address.hpp"
#include "client/desktop/profile.hpp"

namespace gomoku::desktop {

/// Speaks the protocol with a server. After a drop it returns as the same player, to the same room or lobby page.
class RemoteLink final : public Link {
    Q_OBJECT

public:
    using Trouble = std::variant<LinkFailure, proto::Error>;

    /// The room has closed, or would not have us back after a drop.
    using RoomEnd = std::variant<proto::Open<proto::CloseReason>, proto::Error>;

    explicit RemoteLink(Profile& profile, const LinkTiming& timing = {});

    /// Does nothing if this server, name and the profile's access code are in use already.
    void connect_to(const ServerAddress& server, const QString& name);
    void hang_up();

    const std::optional<ServerAddress>& server() const { return server_; }
    const LinkTiming& timing() const { return socket_.timing(); }
    std::optional<Archive> archive() const;

    /// Who the server last said that I am. It outlasts a drop.
    const std::optional<Identity>& identity() const { return identity_; }

    /// The address for invites: the one that the server's host set, or else the one in use.
    std::optional<ServerAddress> public_address() const;

    /// Why the link is down; nothing while it is up, or on its first attempt.
    const std::optional<Trouble>& trouble() const { return trouble_; }
    bool needs_access_code() const;

    /// True after a refusal that trying again would only repeat.
    bool has_given_up() const;

    /// True while the server cannot store, and so lets nobody play.
    bool is_halted() const { return halted_; }

    /// Once this is set, room() stays as it last was until leave().
    const std::optional<RoomEnd>& room_end() const { return room_end_; }

    /// The codes of the rooms where this player holds a seat.
    const std::set<std::string>& seats() const { return seats_; }

    /// Sends a create or a join. If the link is down, it gets one attempt to come up.
    void enter(const proto::Request& create_or_join);
    bool is_entering() const { return entry_.has_value(); }

    /// Waits for a quick match, over drops too, until a room comes or the seek is cancelled.
    void seek(const proto::Settings& settings);
    void cancel_seek();
    bool is_seeking() const { return seek_.has_value(); }

    /// Connects anew as the player who was given this code. Precondition: there is a server.
    void become(const std::string& device_code);

    bool has_chat() const { return has_chat_; }

    /// Writes to the chat. `on_refusal` lets the writer have the text back.
    void say(const std::string& text, const std::function<void()>& on_refusal);

    /// The followed room's latest lines, oldest first.
    const std::deque<proto::ChatLine>& chat() const { return chat_; }

    /// Chooses the page of public rooms that is reported while no room is followed.
    void watch_lobby(std::optional<std::string> cursor);

    bool is_local() const override { return false; }
    bool is_online() const override { return connected_ && !halted_ && !room_end_; }
    void send(const proto::Request& request) override;
    void leave() override;

signals:
    void server_changed();
    void lobby_changed(const gomoku::proto::RoomPage& page);
    void live_games_changed(const gomoku::proto::LiveGames& live);
    void chat_changed();
    void qr_code_came(const gomoku::proto::QrCode& code);
    void device_code_came(const gomoku::proto::DeviceCode& code);
    void device_linked();

    /// become() has worked, and the profile has that player's name.
    void player_changed();
    void device_code_refused(const gomoku::proto::Error& error);

    void entry_refused(const gomoku::proto::Request& create_or_join, const gomoku::proto::Error& error);

    /// The link did not come up, or dropped, before the create or join was answered.
    void entry_failed();

private:
    using OnReply = std::function<void(const std::optional<proto::Error>&)>;

    void dial();
    void go_offline(std::optional<Trouble> trouble);
    void go_online();
    void ask(const proto::Request& request, OnReply on_reply = {});
    void say_hello();
    void on_hello_reply(const std::optional<proto::Error>& error);
    void rejoin(const std::string& code);
    void send_entry();
    void send_seek();
    void send_leave(const std::string& code);

    void receive(const std::string& text);
    void take(const proto::Welcome& welcome);
    void take(const proto::Reply& reply);
    void take(const proto::Snapshot& snapshot);
    void take(const proto::Update& update);
    void take(const proto::Closed& closed);
    void take(const proto::StorageStatus& status);
    void take(const proto::RoomPage& page) { emit lobby_changed(page); }
    void take(const proto::ChatLine& line);
    void take(const proto::ChatHistory& history);
    void take(const proto::LiveGames& live) { emit live_games_changed(live); }
    void take(const proto::QrCode& code) { emit qr_code_came(code); }
    void take(const proto::DeviceCode& code) { emit device_code_came(code); }
    void take(const proto::DeviceLinked& /*linked*/) { emit device_linked(); }
    void take(const proto::Peeked& /*never_asked_for*/) {}

    Profile& profile_;
    ReconnectingSocket socket_;
    std::optional<ServerAddress> server_;
    QString name_;
    std::optional<QString> access_code_;
    std::optional<Identity> identity_;
    std::optional<std::string> public_url_;
    std::set<std::string> seats_;
    std::optional<std::string> device_code_;
    bool has_chat_ = false;
    std::deque<proto::ChatLine> chat_;

    bool connected_ = false;
    bool halted_ = false;
    std::optional<Trouble> trouble_;
    proto::RequestId requests_sent_ = 0;
    std::map<proto::RequestId, OnReply> awaited_;

    std::optional<proto::Request> entry_;
    std::optional<proto::request::Seek> seek_;
    bool seek_sent_ = false;
    std::optional<std::string> room_password_;
    std::optional<RoomEnd> room_end_;
    std::optional<proto::request::Play> unconfirmed_move_;
    std::optional<std::string> seat_to_give_up_;
    std::optional<std::string> lobby_cursor_;
};

}  // namespace gomoku::desktop
