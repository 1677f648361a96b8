#pragma once

#include <map>
#include <set>

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// What a server shows to those in no room: its public rooms, the games under way, and this player's seats.
class Lobby final : public QObject {
    Q_OBJECT

public:
    /// By the room's code. An older server tells only the codes.
    using Seats = std::map<std::string, std::optional<proto::HeldSeat>>;

    explicit Lobby(Session& session);

    const Seats& seats() const { return seats_; }

    /// True if this player has been seen with a seat there, however long ago.
    bool has_held(const std::string& code) const { return ever_held_.contains(code); }

    void note_seat(const std::string& code, bool is_held);
    void note_seats(const std::vector<std::string>& codes);
    void forget_seats();

    /// Chooses the page of public rooms; nothing is the first.
    void turn_to(std::optional<std::string> cursor);

    /// The lobby is watched unless a room is followed.
    void set_watched(bool watched);

    /// Asks anew, for a connection that is new or that may have been refused.
    void restate();

signals:
    void page_changed(const gomoku::proto::RoomPage& page);
    void live_games_changed(const gomoku::proto::LiveGames& live);
    void seats_changed();

    /// A game of this player's has been stored, or else a public one.
    void archive_changed(bool mine);

private:
    void take(const proto::Message& message);

    Session& session_;
    Seats seats_;
    std::set<std::string> ever_held_;
    std::optional<std::string> cursor_;
    bool is_watched_ = true;
};

}  // namespace gomoku::desktop
