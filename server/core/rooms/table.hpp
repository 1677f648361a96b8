#pragma once

#include <utility>

#include "server/core/base/authority.hpp"
#include "server/core/rooms/lag_account.hpp"
#include "server/core/rooms/room_log.hpp"
#include "server/core/rooms/table_event.hpp"

namespace gomoku::server {

/// A match, who sits at it, and its policy. Each change is recorded. It knows nothing of connections, and tells nobody.
class Table {
public:
    /// How long a player who was unseated may only watch, and how many such players are remembered.
    static constexpr Duration unseat_bar = std::chrono::minutes(10);
    static constexpr std::size_t most_barred = 100;

    /// An arbiter may adjourn a game until the club meets again. After this long it is annulled.
    static constexpr Duration longest_adjournment = std::chrono::days(90);

    /// A table at which nobody is online yet: a new one with free seats, or one from before a restart.
    Table(SavedRoom saved, Journal& journal, Effects& effects, Instant now);

    const RoomFacts& facts() const { return facts_; }
    const Match& match() const { return match_; }

    /// Brings all but `seq` and `spectators` up to date. `state` is new or describes this table.
    void describe(Instant now, proto::RoomState& state) const;

    /// When time alone may next change `may` or `barred`, from what they were at this instant.
    std::optional<Instant> next_permission(Instant since) const;

    /// What has happened since the last call.
    std::vector<TableEvent> take_events() { return std::exchange(events_, {}); }

    // Seats: in table_seats.cpp.

    /// Nothing for a seat that is free, or the computer's.
    std::optional<PlayerId> holder_of(Seat seat) const;
    std::optional<Seat> seat_of(PlayerId player) const;
    bool is_empty() const { return !holder_of(Seat::first) && !holder_of(Seat::second); }

    /// The level, if the computer has this seat.
    std::optional<int> computer_at(Seat seat) const;

    /// True once a game is over and nobody could come to play here: so the room is on no list, and its seats do not
    /// count against the limit.
    bool is_spent() const;

    /// Whether the player may follow, as far as classes go.
    bool admits(const Player& player) const;

    /// A teacher needs none for her pupils' rooms, nor do the staff for any.
    bool needs_password_of(const Player& player) const;

    /// The free seat, or why it is not for this player.
    std::variant<Seat, proto::Error> seat_open_to(const Player& player, Instant now) const;

    /// Takes what the store now says of a holder, or of whoever is invited.
    void refresh(const Player& player, Instant now);

    /// True if it can no longer be accepted, because of a block or a class.
    bool is_invitation_void() const;

    void set_rating_changes(PerSeat<std::int64_t> changes) { rating_changes_ = changes; }

    /// Fills the seats that are given; once both are held, a game starts. Precondition: they are free.
    void seat(const PerSeat<std::optional<Player>>& players, Instant now);

    bool can_leave() const { return facts_.policy.frees_seats && match_.status() != Status::playing; }
    Verdict check_unseat(Seat by) const;

    // Precondition: can_leave(), or check_unseat() finds nothing.
    void vacate(Seat seat, Instant now);
    void unseat(Seat by, Instant now);

    // Play.

    /// Nothing unless the request was meant for an earlier turn or game, and has no fault of a higher rank.
    Verdict check_freshness(Seat seat, const proto::request::Play& request, Instant now) const;

    std::variant<proto::Error, Change> act(Seat seat, const Action& action, Instant now);
    Verdict abort(const std::optional<std::string>& game, Instant now);

    /// When time alone will change the game, and that change if it has come.
    std::optional<Instant> deadline() const { return facts_.fixture ? deadline_of_fixture() : match_.deadline(); }
    std::optional<Change> expire(Instant now);

    /// Removes the table from storage. A game under way ends as aborted, and the seats are reported as freed.
    void discard();

    // The arbiter: in table_fixture.cpp. Precondition: a tournament's game is under way.

    void rule(tournament::Outcome outcome, Instant now);
    void set_paused(bool paused, Instant now);
    void add_time(PerSeat<Duration> times, Instant now);

    // Presence.

    void set_online(Seat seat, bool online, Instant now);
    void set_followed(bool by_anyone, Instant now);

    /// Charges the seat nothing until it is known to be online, or the grace is over.
    void await(Seat seat, Instant now);

    /// False where a ping would tell nothing: without a clock, unless the seat is awaited.
    bool note_ping(Seat seat, Instant now);
    bool is_ping_due(Seat seat, Instant now) const { return lags_[seat].is_ping_due(now); }

    /// True if the seat was awaited until now.
    bool note_pong(Seat seat, Duration round_trip, Instant now);

private:
    /// Worked out when the holder changes, and not at each move.
    struct SeatRating {
        int rounded = 0;
        bool is_provisional = false;
    };

    Verdict check_policy(const Action& action) const;
    void adjust_permissions(Seat seat, proto::Permissions& may) const;
    proto::Occupant describe_holder(Seat seat) const;

    bool awaits_a_no_show() const;
    std::optional<Instant> no_show_deadline() const;
    std::optional<Instant> deadline_of_fixture() const;
    std::optional<Change> expire_fixture(Instant now);

    /// Brings the circle and the seats' ratings up to date with the holders.
    void note_holders();
    void note_new_game();
    void note_turn(Seat seat);
    void report_end(const Match& match);

    /// Brings `deserted_since` up to date. True if it changed.
    bool note_desertion(Instant now);
    void checkpoint(Instant now);

    Effects& effects_;
    RoomFacts facts_;
    Match match_;
    RoomLog log_;
    PerSeat<LagAccount> lags_;
    PerSeat<std::optional<SeatRating>> ratings_;
    std::optional<PerSeat<std::int64_t>> rating_changes_;
    std::vector<TableEvent> events_;
    bool is_followed_ = false;
    Instant grace_until_;  ///< Nobody is a no-show this soon after downtime.

    /// An outage and the players' return stop and start the clock, which the journal does not hold. Entries would then
    /// be replayed with other times, so checkpoints take their place.
    bool needs_checkpoints_ = false;
};

}  // namespace gomoku::server
