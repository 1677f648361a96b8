#pragma once

#include "proto/message.hpp"
#include "server/core/base/records.hpp"

namespace gomoku::server {

/// What is known of a room outside it.
struct RoomCard {
    proto::Listing listing;  ///< Without the spectators' delay.
    Circle circle;
    std::optional<proto::TournamentRoom> tournament;
    std::optional<PlayerId> invited;
    std::optional<Seat> to_act;  ///< Nothing unless a game is being played, and is not paused.
    int moves = 0;
    bool is_spent = false;

    bool is_playing() const { return listing.status == Status::playing; }

    /// Nothing for a seat that is free, or the computer's.
    std::optional<PlayerId> holder_of(Seat seat) const {
        const auto& occupant = listing.seats[seat];
        return occupant && !occupant->level ? parse_player_id(occupant->id) : std::nullopt;
    }

    bool seats(PlayerId player) const { return holder_of(Seat::first) == player || holder_of(Seat::second) == player; }

    /// Precondition: the player holds one.
    Seat seat_of(PlayerId player) const { return holder_of(Seat::first) == player ? Seat::first : Seat::second; }
};

/// Precondition: it is a tournament's room.
inline proto::Paired call_to(const RoomCard& room) {
    return {room.tournament.value().id, room.tournament.value().round, room.listing.code};
}

/// Who is where, on all servers of the service.
class Directory {
public:
    virtual ~Directory() = default;

    virtual bool is_online(PlayerId player) const = 0;
    virtual std::vector<SecretHash> tokens_in_use_by(PlayerId player) const = 0;

    /// One for each connection, with its address.
    virtual std::vector<proto::Presence> presences() const = 0;

    /// Those where the player holds a seat, by their codes.
    virtual std::vector<RoomCard> rooms_of(PlayerId player) const = 0;
    virtual std::size_t count_challenges_to(PlayerId player) const = 0;

    virtual std::vector<RoomCard> all_rooms() const = 0;
    virtual std::vector<std::string> damaged_rooms() const = 0;

    /// For a start page, which has no use for spent rooms.
    proto::HeldSeats describe_seats_of(PlayerId player) const {
        proto::HeldSeats seats;
        for (const RoomCard& room : rooms_of(player)) {
            if (!room.is_spent) seats.rooms.push_back({room.listing, room.seat_of(player), room.to_act});
        }
        return seats;
    }
};

}  // namespace gomoku::server
