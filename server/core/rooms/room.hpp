#pragma once

#include <utility>

#include "server/core/base/rate_limiter.hpp"
#include "server/core/base/visitor.hpp"
#include "server/core/rooms/audience.hpp"
#include "server/core/rooms/chat_log.hpp"
#include "server/core/rooms/lag_account.hpp"
#include "server/core/rooms/room_log.hpp"

namespace gomoku::server {

/// Nothing, or why a request was refused.
using Verdict = std::optional<proto::Error>;

enum class Outage : std::uint8_t {
    of_moments,  ///< Slow commits have stopped the clocks now and then, and cut nobody off.
    of_storage,  ///< Whoever is offline could not come back meanwhile.
    of_process,  ///< Any link may be dead.
};

/// A match, who sits at it and who follows it. Each change is recorded, and reaches the followers as one update.
class Room {
public:
    /// How long a player who was unseated may only watch.
    static constexpr Duration unseat_bar = std::chrono::minutes(10);

    /// How long a spent room waits for its player to come back, unless all finished rooms wait less.
    static constexpr Duration spent_room_life = std::chrono::minutes(10);

    /// A room that nobody follows yet: a new one with free seats, or one from before a restart.
    Room(SavedRoom saved, const Limits& limits, Journal& journal, Effects& effects, Instant now);

    const std::string& code() const { return facts_.code; }
    bool is_empty() const { return !holder_of(Seat::first) && !holder_of(Seat::second); }
    const std::optional<std::string>& password_hash() const { return facts_.password_hash; }
    const Audience& audience() const { return audience_; }

    /// What the followers were last told.
    const proto::RoomState& state() const { return shown_; }

    /// True at first, and once after each change of what a list of rooms shows.
    bool take_listing_change() { return std::exchange(has_new_listing_, false); }

    /// True once after each game that has entered the archive's lists.
    bool take_listed_game() { return log_.take_listed_game(); }

    /// True once a game against the computer is over: nobody waits there, so it is on no list, and its seat does not
    /// count against the limit.
    bool is_spent() const { return match_.status() == Status::finished && computer_at(Seat::second); }

    /// Nothing for a seat that is free, or the computer's.
    std::optional<PlayerId> holder_of(Seat seat) const;
    std::optional<Seat> seat_of(PlayerId player) const;

    /// The free seat, unless this player is barred from it.
    std::optional<Seat> seat_open_to(PlayerId player, Instant now) const;

    /// Lets a connection follow, in its player's own seat or as a spectator, and sends it the state.
    void follow(Visitor visitor, Instant now);

    /// Seats a player, whose connection then follows. Filling the second seat starts a game.
    /// Precondition: the seat is open to the player.
    void sit(Visitor visitor, Seat seat, Instant now);

    /// Seats two players at once, so that the first thing either sees is their game. Precondition: a new room.
    void sit_both(const PerSeat<Visitor>& visitors, Instant now);

    /// The game starts when the first seat is taken too. Precondition: a new room.
    void seat_computer(int level);

    /// The answer to Effects::start_search.
    void finish_search(TurnId turn, const Deed& deed, Instant now);

    void unfollow(Visitor visitor, Instant now);

    /// Unfollows, and gives up the player's seat unless a game is being played.
    void leave(Visitor visitor, Instant now);

    /// Frees the seat opposite `by`.
    Verdict unseat(Seat by, Instant now);

    /// Precondition: the visitor holds this seat.
    Verdict play(Visitor visitor, Seat seat, const proto::request::Play& request, Instant now);

    Verdict abort(Seat seat, const proto::request::Abort& request, Instant now);

    /// The visitor has answered a ping, which also shows that their link is alive.
    void note_lag(Visitor visitor, Duration round_trip, Instant now);

    /// Awaits those whom the outage may have cut off, and tells the followers the time.
    void recover(Outage outage, Instant now);

    /// Sends the line to the followers who may read it.
    Verdict say(const Player& speaker, const std::string& text, Instant now);

    /// Sends the recent lines that the visitor may read, if there are any.
    void recount_chat(Visitor visitor) const;

    /// The count of spectators is announced only on request, so that a crowd's arrival costs linear work.
    bool has_unannounced_spectators() const { return count_spectators() != shown_.spectators; }
    void announce_spectators(Instant now);

    /// When time will change the game or, with none under way and nobody here, the room will expire.
    std::optional<Instant> deadline() const;

    /// When time may change what the seats are allowed.
    std::optional<Instant> next_permission() const;
    void announce_permissions(Instant now);

    /// Makes that change to the game, if it is due.
    void expire_game(Instant now);

    /// Removes the room from storage; a game under way is archived as aborted.
    void discard();

private:
    int count_spectators() const;
    bool is_online(Seat seat) const;
    bool is_stale(const proto::request::Play& request) const;
    bool may_read(PlayerId player, const proto::ChatLine& line) const;
    void note_new_game();
    void archive_game(Instant now);

    /// Has the match judge the action, and records and publishes what comes of it.
    Verdict act(Seat seat, const Action& action, Instant now);

    // In room_computer.cpp. The last two do nothing unless it is up to the computer.
    std::optional<int> computer_at(Seat seat) const;
    void start_search(Instant now);
    void answer_for_computer(Instant now);

    /// In room_time.cpp. Pings only where that tells something: in a game with a clock, or while the seat is awaited.
    void measure_lag(Seat seat, ConnectionId connection, Instant now);

    /// Precondition: the seat is free.
    void occupy(Visitor visitor, Seat seat, Instant now);
    void vacate(Seat seat, proto::Event event, Seat by, Instant now);

    /// Brings `deserted_since` up to date. True if it changed.
    bool note_desertion(Instant now);
    void checkpoint(Instant now);

    proto::RoomState current_state(Instant now) const;
    SharedText snapshot_for(PlayerId player, Instant now) const;
    void send_to_spectators(const SharedText& message, std::optional<PlayerId> except) const;

    /// Tells the followers what changed, and the computer. The connections of `refreshed` get the whole state instead.
    void publish(proto::Event event, std::optional<Seat> by, Instant now,
                 std::optional<PlayerId> refreshed = std::nullopt);

    const Limits& limits_;
    Journal& journal_;
    Effects& effects_;
    RoomFacts facts_;
    Match match_;
    RoomLog log_;

    /// An outage and the players' return stop and start the clock, which the journal does not hold. Entries would then
    /// be replayed with other times, so checkpoints take their place.
    bool needs_checkpoints_ = false;
    PerSeat<LagAccount> lags_;
    bool is_searching_ = false;

    Audience audience_;
    proto::RoomState shown_;
    Instant shown_at_;
    bool has_new_listing_ = true;
    ChatLog chat_;
    RateLimiter spectators_chat_;  ///< Each line goes to the whole crowd, so the crowd shares one limit.
};

}  // namespace gomoku::server
