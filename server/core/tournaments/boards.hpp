#pragma once

#include "server/core/rooms/rooms.hpp"
#include "server/core/tournaments/scorebook.hpp"

namespace gomoku::server {

/// Where tournaments meet rooms: a game gets its room here, and its result comes back.
class Boards {
public:
    Boards(Rooms& rooms, const Players& players, Cluster& cluster)
        : rooms_(rooms), players_(players), cluster_(cluster) {}

    /// Null unless that game's room is still open.
    Room* room_of(const Tournament& event, const proto::PairedGame& game) const;

    /// Null unless that game is under way. The room is brought up to the present, which may enter its result.
    Room* game_under_way(const Tournament& event, const proto::PairedGame& game, Instant now) const;

    /// The rooms of the last round whose games are under way, likewise.
    std::vector<Room*> games_under_way(const Tournament& event, Instant now) const;

    bool has_space_for(std::size_t games) const { return rooms_.has_space_for(games); }

    /// Gives a game of the last round a new room and calls its players there, unless it has a result or is not online.
    void open(Scorebook& book, int board, Instant now) const;

    /// Adds games to the last round, and opens them.
    void append(Scorebook& book, const std::vector<tournament::Board>& boards, Instant now) const;

    void rule(Room& room, tournament::Outcome outcome, Instant now) const;

    /// Lets the arbiter and her deputies see the games under way without delay, and nobody else.
    void admit_officials(const Tournament& event, Instant now) const;

    /// Enters a result, unless the board has one or has another room by now. It touches no room.
    static void take_result(Scorebook& book, const GameEnded& ended);

    /// Sends to each connection of that player.
    void tell(PlayerId player, const SharedText& message) const;

private:
    Player occupant_for(const Tournament& event, int entrant) const;

    Rooms& rooms_;
    const Players& players_;
    Cluster& cluster_;
};

}  // namespace gomoku::server
