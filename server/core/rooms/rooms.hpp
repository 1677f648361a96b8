#pragma once

#include <set>
#include <unordered_map>

#include "server/core/base/cluster.hpp"
#include "server/core/base/timetable.hpp"
#include "server/core/lobby/feeds.hpp"
#include "server/core/lobby/invitations.hpp"
#include "server/core/lobby/lobby.hpp"
#include "server/core/people/players.hpp"
#include "server/core/rooms/room.hpp"

namespace gomoku::server {

/// What a room is opened with.
struct RoomPlan {
    proto::Settings settings;
    PerSeat<std::optional<Player>> players;  ///< The first seat is always taken. Each must be in the store.
    proto::ColorChoice first_seats_color = proto::ColorChoice::black;
    RoomPolicy policy;
    std::optional<std::string> password_hash;
    Circle circle;                  ///< Where a player is kept to a class, it is that class anyway.
    std::optional<Player> invited;  ///< The free seat is kept for them.
    std::optional<proto::TournamentRoom> tournament;
};

/// All rooms: which one each connection follows, when one closes, and what the rest of the core hears of them.
class Rooms final : public Timed {
public:
    /// A new count goes to every follower, so a room with this many is announced only in one round of a few.
    static constexpr std::size_t big_audience = 200;
    static constexpr int rounds_per_big_announcement = 3;

    /// What rooms need, and keep up to date.
    struct Surroundings {
        const Limits& limits;
        const Part& part;
        Effects& effects;
        Cluster& cluster;
        const Directory& directory;
        Journal& journal;
        Jobs& jobs;
        Players& players;
        Lobby& lobby;
        Feeds& feeds;
        Invitations& invitations;

        /// What it records is committed together with the room's own change.
        std::function<void(GameEnded)> on_game_end;
    };

    explicit Rooms(Surroundings surroundings) : around_(std::move(surroundings)) {}

    void restore(std::vector<SavedRoom> saved, std::vector<DamagedRoom> damaged, Instant now);

    /// By code, with their journal entries.
    const std::map<std::string, std::vector<EntryId>>& damaged() const { return damaged_; }
    std::vector<std::string> damaged_codes() const;

    /// Deletes its rows. Precondition: a damaged room has exactly this code.
    void discard_damaged(const std::string& code);

    const std::unordered_map<std::string, Room>& by_code() const { return by_code_; }
    const Room* find(const std::string& typed_code) const;
    Room* find(const std::string& typed_code);
    proto::Error no_such_room(const std::string& typed_code) const;

    /// The room that the connection follows, or null.
    Room* followed_by(ConnectionId connection) const;

    bool has_space_for(std::size_t more) const { return by_code_.size() + more <= around_.limits.rooms; }

    // Why this player could not take one more seat, or one in a new room, if so.
    Verdict check_seat_limit(PlayerId player) const;
    Verdict check_new_room(PlayerId player) const;

    /// Opens a room with its players seated, whether they are connected or not. The `present` ones switch to it.
    Room& open(const RoomPlan& plan, std::span<const Visitor> present, Instant now);

    /// Switches the connection to this room, taking `new_seat` if one is given.
    void enter(Visitor visitor, Room& room, std::optional<Seat> new_seat, Instant now);

    /// The room may be closed by this.
    void leave(Visitor visitor, Room& room, Instant now);

    /// Stops the connection from following whatever it follows. It frees no seat.
    void unfollow(Visitor visitor, Instant now);

    void note_lag(Visitor visitor, Duration round_trip, Instant now);

    /// Brings all that lies outside a room up to date with it. An empty room is closed and destroyed.
    void settle(Room& room, Instant now);

    /// Precondition: there is a room with exactly this code.
    void close(const std::string& code, proto::CloseReason reason);

    void rename_in_chat(PlayerId player, const std::string& name);

    bool has_unannounced_spectators() const { return !with_unannounced_spectators_.empty(); }
    void announce_spectators(Instant now);

    // See Room.
    void recover(Outage outage, Instant now);
    void await_the_cut_off(const IsCutOff& is_cut_off, Instant now);

    std::optional<Instant> next_due() const override { return deadlines_.next(); }
    std::size_t count_deadlines() const override { return deadlines_.size(); }
    void run_due(Instant now) override;

private:
    std::string free_code_for(const RoomPlan& plan) const;
    void set_followed(ConnectionId connection, Room* room);
    Room& add(SavedRoom&& saved, Instant now);
    void pass_on_events(Room& room);
    void start_search(Room& room, Instant now);
    void keep_deadline(const Room& room);
    void tell_lobby(Room& room) const;

    Surroundings around_;
    std::unordered_map<std::string, Room> by_code_;
    std::map<std::string, std::vector<EntryId>> damaged_;
    std::unordered_map<ConnectionId, Room*> followed_;
    std::set<std::string> with_unannounced_spectators_;
    int announcement_round_ = 0;
    Timetable<std::string> deadlines_;
};

}  // namespace gomoku::server
