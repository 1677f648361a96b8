#pragma once

#include <set>
#include <unordered_map>

#include "server/core/limits.hpp"
#include "server/core/lobby.hpp"
#include "server/core/room.hpp"

namespace gomoku::server {

/// All rooms: who may enter one, which one each connection follows, and when one closes.
class Rooms {
public:
    Rooms(const Limits& limits, Lobby& lobby, Effects& effects) : limits_(limits), lobby_(lobby), effects_(effects) {}

    std::size_t size() const { return by_code_.size(); }
    std::vector<std::string> seats_of(PlayerId player) const;

    /// The hash that this player's password must match to get into the room, if there is such a room and need.
    std::optional<std::string> lock_on(const std::string& typed_code, PlayerId player);

    // `password_hash` is a hash that the request's password is known to match.
    Verdict create(Visitor visitor, const proto::request::Create& request,
                   const std::optional<std::string>& password_hash);
    Verdict join(Visitor visitor, const proto::request::Join& request, const std::optional<std::string>& password_hash,
                 Instant now);

    Verdict leave(Visitor visitor, const proto::request::Leave& request);
    Verdict unseat(Visitor visitor, Instant now);
    Verdict play(Visitor visitor, const proto::request::Play& request, Instant now);

    /// Stops the connection from following whatever it follows. It frees no seat.
    void unfollow(Visitor visitor);

    bool has_unannounced_spectators() const { return !with_unannounced_spectators_.empty(); }
    void announce_spectators();

private:
    Room* find(const std::string& typed_code);
    Room* followed_by(ConnectionId connection) const;
    Verdict check_seat_limit(PlayerId player) const;

    /// Calls `act(room, seat)` if the visitor has a seat in the room that it follows.
    template <typename Act>
    Verdict as_player(Visitor visitor, Act act);

    /// Switches the connection to this room, taking `new_seat` if one is given.
    void enter(Visitor visitor, Room& room, std::optional<Seat> new_seat);

    void forget_seat(PlayerId player, const Room& room);

    /// Brings all that lies outside a room up to date with it. An empty room is closed and destroyed.
    void settle(Room& room);
    void close(Room& room);

    const Limits& limits_;
    Lobby& lobby_;
    Effects& effects_;
    std::unordered_map<std::string, Room> by_code_;
    std::unordered_map<ConnectionId, Room*> followed_;
    std::unordered_map<PlayerId, std::set<std::string>> seats_;
    std::set<std::string> with_unannounced_spectators_;
};

}  // namespace gomoku::server
