#pragma once

#include "server/core/rooms/broadcast.hpp"

namespace gomoku::server {

enum class Outage : std::uint8_t {
    of_moments,  ///< Slow commits have stopped the clocks now and then, and cut nobody off.
    of_storage,  ///< Whoever is offline could not come back meanwhile.
    of_process,  ///< Any link may be dead.
};

using IsCutOff = std::function<bool(ConnectionId)>;

/// A table and its broadcast, and what concerns both: coming and going, pings, and the computer's turns.
/// It publishes each change of the table. Whoever made it change then has Rooms settle it.
class Room {
public:
    /// How long a spent room waits for its players to come back, unless all finished rooms wait less.
    static constexpr Duration spent_room_life = std::chrono::minutes(10);

    Room(SavedRoom saved, const Limits& limits, Journal& journal, const Players& players, Effects& effects, Instant now)
        : limits_(limits),
          effects_(effects),
          table_(std::move(saved), journal, effects, now),
          broadcast_(table_, limits, journal, players, now) {}

    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    const Table& table() const { return table_; }
    Broadcast& broadcast() { return broadcast_; }
    const Broadcast& broadcast() const { return broadcast_; }

    const std::string& code() const { return table_.facts().code; }
    const proto::RoomState& state() const { return broadcast_.shown(); }
    RoomCard card() const;
    std::optional<Seat> to_act() const;

    /// Lets a connection follow, in its player's own seat or as a spectator, and sends it the state.
    void follow(Visitor visitor, Instant now);

    /// Seats a player, whose connection then follows. Precondition: the seat is open to the player.
    void sit(Visitor visitor, Seat seat, Instant now);

    /// Seats these players. Those of them who are `present` follow, and the first thing that they see is their game.
    /// Precondition: a new room.
    void open_with(const PerSeat<std::optional<Player>>& players, std::span<const Visitor> present, Instant now);

    void unfollow(Visitor visitor, Instant now);

    /// Unfollows, and gives up the player's seat if the table allows that.
    void leave(Visitor visitor, Instant now);

    /// Has the table judge the action, and publishes what comes of it. The computer answers an offer at once.
    Verdict act(Seat seat, const Action& action, Instant now);
    Verdict abort(Seat by, const std::optional<std::string>& game, Instant now);
    Verdict unseat(Seat by, Instant now);

    /// Takes what the store now says of a player who holds a seat, or is invited.
    void refresh(const Player& player, Instant now);

    /// Resigns for the player, and frees their seat if the table allows that. Precondition: they hold one.
    void evict(PlayerId player, Instant now);

    void show_rating_changes(std::int64_t of_black, std::int64_t of_white, Instant now);

    // See Table.
    void rule(tournament::Outcome outcome, Instant now);
    void set_paused(bool paused, Instant now);
    void add_time(PerSeat<Duration> times, Instant now);
    void discard() { table_.discard(); }
    std::vector<TableEvent> take_events() { return table_.take_events(); }

    /// Pings, if that would tell something.
    void measure_lag(Seat seat, ConnectionId connection, Instant now);

    /// The visitor has answered a ping, which also shows that their link is alive.
    void note_lag(Visitor visitor, Duration round_trip, Instant now);

    /// Awaits those whom the outage may have cut off, and tells the followers the time.
    void recover(Outage outage, Instant now);

    /// The same where another server is in trouble, for its clients and for whoever is offline. False if none is here.
    bool await_the_cut_off(const IsCutOff& is_cut_off, Instant now);

    /// The search for the computer's turn, if it has one and none is under way.
    std::optional<Work<Deed>> begin_search(Instant now);
    void finish_search(TurnId turn, const Deed& deed, Instant now);

    /// When the room is to be closed, for having no game under way and nobody here.
    std::optional<Instant> expiry() const;

    /// That, or when time will change the game or what the seats may do.
    std::optional<Instant> next_due() const;

    /// Makes those changes, if they are due.
    void run_due(Instant now);

private:
    /// The visitor is about to take this seat.
    void arrive(Visitor visitor, Seat seat, Instant now);
    void await(Seat seat, Instant now);
    void tell_time(Instant now);
    void note_followers(Instant now) { table_.set_followed(broadcast_.audience().count_players() > 0, now); }

    const Limits& limits_;
    Effects& effects_;
    Table table_;
    Broadcast broadcast_;
    bool is_searching_ = false;
};

}  // namespace gomoku::server
