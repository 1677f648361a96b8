#pragma once

#include <set>
#include <unordered_map>

#include "server/core/lobby/feeds.hpp"
#include "server/core/lobby/lobby.hpp"
#include "server/core/people/players.hpp"
#include "server/core/rooms/room.hpp"

namespace gomoku::server {

inline proto::Error not_in_room() {
    return {proto::ErrorCode::not_in_room, "create or join a room first"};
}

/// All rooms: who may enter one, which one each connection follows, and when one closes.
class Rooms {
public:
    /// A new count goes to every follower, so a room with this many is announced only in one round of a few.
    static constexpr std::size_t big_audience = 200;
    static constexpr int rounds_per_big_announcement = 3;

    Rooms(const Limits& limits, Players& players, Lobby& lobby, Feeds& feeds, Journal& journal, Effects& effects)
        : limits_(limits), players_(players), lobby_(lobby), feeds_(feeds), journal_(journal), effects_(effects) {}

    void restore(std::vector<SavedRoom> saved, std::vector<DamagedRoom> damaged, Instant now);

    /// By code, with their journal entries.
    const std::map<std::string, std::vector<EntryId>>& damaged() const { return damaged_; }

    /// Deletes its rows. Precondition: a damaged room has exactly this code.
    void discard_damaged(const std::string& code);

    const std::unordered_map<std::string, Room>& by_code() const { return by_code_; }
    const Room* find(const std::string& typed_code) const;
    std::vector<std::string> seats_of(PlayerId player) const;

    /// For a start page, which has no use for spent rooms.
    proto::HeldSeats describe_seats_of(PlayerId player) const;

    // `password_hash` is a hash that the request's password is known to match.
    Verdict create(Visitor visitor, const proto::request::Create& request,
                   const std::optional<std::string>& password_hash, Instant now);
    Verdict join(Visitor visitor, const proto::request::Join& request, const std::optional<std::string>& password_hash,
                 Instant now);

    /// Seats the two in a new room, with the colours drawn by lot. Precondition: check_new_room finds nothing.
    void pair(Visitor first, Visitor second, const proto::Settings& settings, Instant now);

    /// Why this player could not be seated in a new room, if so.
    Verdict check_new_room(PlayerId player) const;

    Verdict peek(Visitor visitor, const proto::request::Peek& request) const;
    Verdict leave(Visitor visitor, const proto::request::Leave& request, Instant now);
    Verdict unseat(Visitor visitor, Instant now);
    Verdict play(Visitor visitor, const proto::request::Play& request, Instant now);
    Verdict abort(Visitor visitor, const proto::request::Abort& request, Instant now);
    void finish_search(const std::string& code, TurnId turn, const Deed& deed, Instant now);
    void note_lag(Visitor visitor, Duration round_trip, Instant now);

    /// The room that the connection follows, or null.
    Room* followed_by(ConnectionId connection) const;

    /// Stops the connection from following whatever it follows. It frees no seat.
    void unfollow(Visitor visitor, Instant now);

    /// Precondition: there is a room with exactly this code.
    void close(const std::string& code, proto::CloseReason reason);

    bool has_unannounced_spectators() const { return !with_unannounced_spectators_.empty(); }
    void announce_spectators(Instant now);

    /// See Room::recover.
    void recover(Outage outage, Instant now);

    const Timetable<std::string>& deadlines() const { return deadlines_; }

    /// Looks at the next room whose time may be up, and changes its game or closes it. False if there is none.
    bool expire_next(Instant now);

private:
    Room* find_to_change(const std::string& typed_code);
    proto::Error no_such_room(const std::string& typed_code) const;
    Verdict check_seat_limit(PlayerId player) const;
    Room& open(SavedRoom&& saved, Instant now);
    Room& open_new(const proto::request::Create& request, const std::optional<std::string>& password_hash, Instant now);

    /// Calls `act(room, seat)` if the visitor has a seat in the room that it follows.
    template <typename Act>
    Verdict as_player(Visitor visitor, Act act);

    /// Switches the connection to this room, taking `new_seat` if one is given.
    void enter(Visitor visitor, Room& room, std::optional<Seat> new_seat, Instant now);

    /// Those in whose game a stone was played are kept for good.
    void note_first_stone(const Room& room);
    void forget_seat(PlayerId player, const Room& room);

    /// Brings all that lies outside a room up to date with it. An empty room is closed and destroyed.
    void settle(Room& room);
    void tell_feeds(Room& room);

    const Limits& limits_;
    Players& players_;
    Lobby& lobby_;
    Feeds& feeds_;
    Journal& journal_;
    Effects& effects_;
    std::unordered_map<std::string, Room> by_code_;
    std::map<std::string, std::vector<EntryId>> damaged_;
    std::unordered_map<ConnectionId, Room*> followed_;
    std::unordered_map<PlayerId, std::set<std::string>> seats_;
    std::set<std::string> with_unannounced_spectators_;
    int announcement_round_ = 0;
    Timetable<std::string> deadlines_;
};

}  // namespace gomoku::server
