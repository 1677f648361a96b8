#pragma once

#include <optional>
#include <variant>

#include "common/absence.hpp"
#include "common/action.hpp"
#include "common/clock.hpp"
#include "common/game.hpp"
#include "common/offer.hpp"
#include "common/seat.hpp"
#include "common/timing.hpp"

namespace gomoku {

enum class Status : std::uint8_t { waiting, playing, finished };
enum class TurnId : std::int64_t {};

struct Turn {
    TurnId id{};  ///< Never used twice in a match, not even after an undo.
    Seat seat = Seat::first;
};

/// What an action, or the passing of time, did.
enum class Change : std::uint8_t {
    move,
    decision,  ///< A turn of an opening that places no stone.
    offer,
    decline,
    withdraw,
    undo,
    draw,
    resign,
    claim,
    start,
    pause,
    resume,
    flag,     ///< The game is lost on time.
    abandon,  ///< Nobody has moved for too long.
    clock,    ///< The grace after downtime is over, and the clock runs.
    abort,
};

/// What a game was lost by, where its Reason leaves that open. Only a tournament knows the last two; an annulled game
/// has no winner, and is no draw.
enum class Cause : std::uint8_t { overline, double_four, double_three, turn_cap, no_show, annulled };

/// The foul by which black lost this game, if it did.
std::optional<Cause> losing_foul(const Game& game);

using Outcome = std::variant<Refusal, Change>;

/// All of a match that must outlast a restart.
struct MatchRecord {
    std::vector<Deed> opening;
    std::vector<Move> moves;
    std::vector<Duration> move_times;
    std::optional<Result> result;
    Seat black = Seat::first;
    std::optional<Seat> stayer;
    bool seats_filled = false;
    PerSeat<double> earlier_score;
    std::optional<Offer> offer;
    std::int64_t offers_opened = 0;
    std::int64_t turns_begun = 0;
    Instant turn_began;
    int undos = 0;
    std::optional<ClockRecord> clock;
    std::optional<Instant> paused_since;
    std::vector<Duration> decision_times;  ///< As in Timing. These two may be short, and then stay so.
    std::vector<Duration> times_left;

    bool operator==(const MatchRecord&) const = default;
};

/// The games that two seats play against each other, with their offers, clocks and score. A plain value: it is
/// told the time and does no I/O, so the server and play on one computer share it.
class Match {
public:
    static constexpr int max_undos_per_game = 500;
    static constexpr Duration longest_turn = std::chrono::days(7);

    /// After downtime, a seat has this long to come back before its clock and its absence count.
    static constexpr Duration restart_grace = std::chrono::seconds(60);

    /// A pause must be this old before it can be ended while the opponent is offline.
    static constexpr Duration pause_protection = std::chrono::hours(24);

    static constexpr Duration most_lag_forgiven{500};

    /// A match that waits for start(). `opener` will hold black.
    explicit Match(const Rules& rules, Seat opener = Seat::first);

    /// Nothing if the record is not one that record() can have given.
    static std::optional<Match> restore(const Rules& rules, const MatchRecord& record);
    MatchRecord record() const;

    const Rules& rules() const { return rules_; }
    Status status() const;
    Seat black() const { return game_.opening().swapped() ? other(opener_) : opener_; }
    bool is_paused() const { return paused_since_.has_value(); }
    std::optional<Instant> paused_since() const { return paused_since_; }

    /// Nothing in a game without one.
    const std::optional<Clock>& clock() const { return clock_; }

    /// The game on the board; an empty one while waiting.
    const Game& game() const { return game_; }

    /// How long each move of that game took.
    const std::vector<Duration>& move_times() const { return move_times_; }
    Timing timing() const;

    /// Nothing unless a game is being played. Game::task() says what it asks for.
    std::optional<Turn> turn() const;

    const std::optional<Offer>& offer() const { return offers_.pending(); }

    /// A win counts 1, a draw 0.5, and an aborted game nothing.
    PerSeat<double> score() const;

    /// For a game that was lost by a foul, or by the cap on one turn.
    std::optional<Cause> cause() const;

    /// Why apply() would refuse this action, if it would.
    std::optional<Refusal> check(Seat seat, const Action& action, Instant now) const;

    /// Takes the action, or refuses it and changes nothing. Call expire() first, or a late move is taken too.
    Outcome apply(Seat seat, const Action& action, Instant now);

    /// Both seats are filled: the score starts anew and a game begins. Precondition: none is being played.
    void start(Instant now);

    /// True between games and before the first stone, where a player can go without spoiling a game.
    bool can_vacate() const { return status() != Status::playing || (game_.moves().empty() && undos_ == 0); }

    /// A player has gone. A finished game stays on the board and an unstarted one is dropped; the player who
    /// stays will open at the next start(). Precondition: can_vacate().
    void vacate(Seat seat);

    /// True while the game does not count yet: before two moves are played and both seats have had a turn.
    bool can_abort() const;

    /// From now on no game can be called off, and whoever stays away from one loses it. It is not in the record.
    void count_games_from_their_start() { counts_from_start_ = true; }

    /// Calls the game off, as either player may while can_abort().
    Outcome abort(Instant now);

    /// Takes back the last turn with nobody's consent, in a finished game too: for two people at one board.
    Outcome take_back(Instant now);

    // An arbiter's powers. Precondition: a game is being played.

    /// The opener's time runs from now, whether they are here or not, and not only from the first stone.
    void start_clock(Instant now);
    void set_paused(bool paused, Instant now);
    void renew_turn(Instant now) { turn_began_ = now; }  ///< Its longest_turn counts from now.
    void add_time(Seat seat, Duration time);             ///< Precondition: there is a clock.
    void adjudicate(std::optional<Seat> winner, Reason reason, Instant now);

    /// Both seats are online until this says otherwise.
    void set_online(Seat seat, bool online, Instant now);
    bool is_online(Seat seat) const { return online_[seat]; }

    /// After a restart: gives back the interrupted turn's time, and awaits both seats.
    void resume_with_nobody_online(Instant now);

    /// Charges this seat nothing, on this turn or a later one, until it is set online or the grace is over.
    void await(Seat seat, Instant now);
    bool awaits(Seat seat, Instant now) const { return awaited_until_[seat].value_or(now) > now; }

    /// The time of a message's round trip to this seat. That much of each of its turns is not charged.
    void set_lag(Seat seat, Duration lag) { lag_[seat] = std::min(lag, most_lag_forgiven); }
    Duration lag(Seat seat) const { return lag_[seat]; }

    /// The time until the seat to act, being offline, can be claimed against.
    std::optional<Duration> until_claim(Instant now) const;

    /// When time alone may next make check() take something that it refuses now.
    std::optional<Instant> next_permission(Instant now) const;

    /// When time alone will change the game that is being played.
    std::optional<Instant> deadline() const;

    /// Makes that change, if the deadline has come.
    std::optional<Change> expire(Instant now);

    bool operator==(const Match&) const = default;

private:
    std::optional<Refusal> require_playing() const;
    std::optional<Refusal> require_unpaused() const;
    std::optional<Refusal> check_deed(Seat seat, const Deed& deed) const;
    std::optional<Refusal> check_offer(Seat seat, OfferKind kind, Instant now) const;
    Seat seat_to_act() const { return seat_of(game_.to_act(), black()); }

    /// How many moves an undo by this seat takes back; 0 if it has made none since the opening.
    int undo_plies(Seat seat) const;

    Change take_turn(Seat seat, const Deed& deed, Instant now);
    Change make_offer(Seat seat, OfferKind kind, Instant now);
    Change accept_offer(Instant now);
    void end_game(Result result, Instant now);
    void clear_table(Seat opener);
    void begin_game(Seat opener, Instant now);
    void begin_turn(Instant now);
    void take_back(int turns, std::optional<Seat> asker, Instant now);

    // In match_time.cpp.
    std::optional<Refusal> check_claim(Seat seat, Instant now) const;
    std::optional<Refusal> check_resume(Seat seat, Instant now) const;
    std::optional<Instant> flag_fall() const;
    std::size_t decision_count() const;
    std::size_t turn_count() const { return decision_count() + game_.moves().size(); }

    /// Notes the times of the turn that this seat has just ended.
    void note_times(Seat seat, bool was_move, Instant now);
    void drop_times_of_undone_turns();

    /// Starts the clock and the count of absence, where they should run.
    void run_times(Instant now);
    void stop_times(Instant now);

    /// The seat to act loses; in a pause, or before the game counts, nobody does.
    void forfeit(Reason reason, Instant now);

    Rules rules_;
    Game game_;
    std::vector<Duration> move_times_;
    std::vector<Duration> decision_times_;
    std::vector<Duration> times_left_;
    Seat opener_;
    std::optional<Seat> stayer_;  ///< The player who was left alone at the table.
    bool seats_filled_ = false;
    Offers offers_;
    PerSeat<double> earlier_score_;  ///< From the games before the one on the board.
    std::int64_t turns_begun_ = 0;
    Instant turn_began_;
    int undos_ = 0;
    std::optional<Clock> clock_;
    std::optional<Instant> paused_since_;

    // A restart forgets these.
    bool counts_from_start_ = false;
    PerSeat<bool> online_{true, true};
    PerSeat<Duration> lag_;
    Absence absence_;
    PerSeat<std::optional<Instant>> awaited_until_;
};

}  // namespace gomoku
