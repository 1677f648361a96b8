#pragma once

#include <deque>
#include <functional>

#include "client/desktop/link/inbox.hpp"
#include "client/desktop/link/link.hpp"
#include "client/desktop/link/lobby.hpp"
#include "client/desktop/link/quick_match.hpp"
#include "client/desktop/link/tournament_inbox.hpp"
#include "client/desktop/link/tournament_watch.hpp"

namespace gomoku::desktop {

/// The room, seek, tournament or lobby page that is followed on a server. After a drop it returns to the same one.
class RemoteLink final : public Link {
    Q_OBJECT

public:
    /// The room has closed, or would not have us back after a drop.
    using RoomEnd = std::variant<proto::Open<proto::CloseReason>, proto::Error>;

    explicit RemoteLink(Profile& profile, const LinkTiming& timing = {});

    /// As the profile's account there, or else as the guest of that name. Does nothing if that player and the profile's
    /// access code are in use already.
    void connect_to(const ServerAddress& server, const QString& name);
    void hang_up();

    const Session& session() const { return session_; }
    Session& session() { return session_; }

    /// True while the server cannot store, and so lets nobody play.
    bool is_halted() const { return halted_; }

    /// Once this is set, room() stays as it last was until leave().
    const std::optional<RoomEnd>& room_end() const { return room_end_; }

    /// True if this player sits in the followed room, and its game is under way.
    bool is_playing() const { return room() && room()->you && room()->state.status == Status::playing && !room_end_; }

    Lobby& lobby() { return lobby_; }
    Inbox& inbox() { return inbox_; }
    TournamentWatch& tournament() { return tournament_; }
    TournamentInbox& tournament_inbox() { return tournament_inbox_; }

    /// It goes on over drops, and while a game is watched, until its room comes.
    QuickMatch& quick_match() { return quick_match_; }

    /// Sends a create, a challenge or a join, after any others that await their replies; a repeat of one of those is
    /// dropped. If the link is down, it gets one attempt to come up.
    void enter(const proto::Request& create_or_join);
    bool is_entering() const { return !entries_.empty(); }

    /// Asks for a code with which another device becomes this player.
    void share_player();

    /// Connects anew as the player who was given this code. Precondition: there is a server.
    void become(const std::string& device_code);

    /// Writes to the chat. `on_refusal` lets the writer have the text back.
    void say(const std::string& text, const std::function<void()>& on_refusal);

    /// The followed room's latest lines, oldest first.
    const std::deque<proto::ChatLine>& chat() const { return chat_; }

    std::string player_id() const override { return session_.identity().value_or(Identity{}).player; }
    bool is_local() const override { return false; }
    bool is_online() const override { return session_.is_connected() && !halted_ && !room_end_; }
    bool is_waiting() const override { return !is_online() && !room_end_ && !session_.has_given_up(); }
    std::optional<Point> move_on_its_way() const override;
    void send(const proto::Request& request) override;
    void leave() override;

signals:
    void server_changed();

    /// A new connection has all that the last one had.
    void restored();

    void chat_changed();

    /// Follows chat_changed for a new line of an arbiter's.
    void arbiter_spoke();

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
    void send_leave(const std::string& code);
    void forget_room();
    void drop_player();
    void end_seek_for(const std::string& code);

    void take(const proto::Welcome& welcome);
    void take(const proto::Snapshot& snapshot);
    void take(const proto::Update& update);
    void take(const proto::Closed& closed);
    void take(const proto::StorageStatus& status);
    void take(const proto::ChatLine& line);
    void take(const proto::ChatHistory& history);
    void take(const proto::AccountChanged& change);
    void take(const proto::Paired& paired) { lobby_.note_seat(paired.room, true); }
    void take(const proto::QrCode& code) { emit qr_code_came(code); }
    void take(const proto::DeviceCode& code) { emit device_code_came(code); }
    void take(const proto::DeviceLinked& /*linked*/) { emit device_linked(); }
    void take(const proto::SeekEnded& /*ended*/) { quick_match_.end(); }
    void take(const auto& /*for_another_part*/) {}

    Session session_;
    Lobby lobby_{session_};
    Inbox inbox_{session_};
    QuickMatch quick_match_{session_};
    TournamentWatch tournament_{session_};
    TournamentInbox tournament_inbox_{session_};
    bool halted_ = false;
    std::deque<proto::ChatLine> chat_;

    std::deque<proto::Request> entries_;  ///< While connected, the first has been sent.
    std::optional<std::string> room_password_;
    std::optional<RoomEnd> room_end_;
    std::optional<proto::request::Play> unconfirmed_move_;
    std::optional<std::string> seat_to_give_up_;
};

}  // namespace gomoku::desktop
