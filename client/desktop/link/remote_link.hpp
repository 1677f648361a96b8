#pragma once

#include <deque>
#include <functional>
#include <set>

#include "client/desktop/link/link.hpp"
#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// The room, seek or lobby page that is followed on a server. After a drop it returns to the same one.
class RemoteLink final : public Link {
    Q_OBJECT

public:
    /// The room has closed, or would not have us back after a drop.
    using RoomEnd = std::variant<proto::Open<proto::CloseReason>, proto::Error>;

    explicit RemoteLink(Profile& profile, const LinkTiming& timing = {});

    /// Does nothing if this server, name and the profile's access code are in use already.
    void connect_to(const ServerAddress& server, const QString& name);
    void hang_up();

    const Session& session() const { return session_; }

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

    /// Writes to the chat. `on_refusal` lets the writer have the text back.
    void say(const std::string& text, const std::function<void()>& on_refusal);

    /// The followed room's latest lines, oldest first.
    const std::deque<proto::ChatLine>& chat() const { return chat_; }

    /// Chooses the page of public rooms that is reported while no room is followed.
    void watch_lobby(std::optional<std::string> cursor);

    bool is_local() const override { return false; }
    bool is_online() const override { return session_.is_connected() && !halted_ && !room_end_; }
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

    void entry_refused(const gomoku::proto::Request& create_or_join, const gomoku::proto::Error& error);

    /// The link did not come up, or dropped, before the create or join was answered.
    void entry_failed();

private:
    void go_offline();
    void restore();
    void go_online();
    void rejoin(const std::string& code);
    void send_entry();
    void send_seek();
    void send_leave(const std::string& code);

    void take(const proto::Welcome& welcome);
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
    void take(const proto::Reply& /*the_sessions*/) {}
    void take(const proto::Peeked& /*never_asked_for*/) {}

    Session session_;
    bool halted_ = false;
    std::set<std::string> seats_;
    std::deque<proto::ChatLine> chat_;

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
