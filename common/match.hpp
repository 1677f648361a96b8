#pragma once

#include <optional>
#include <variant>

#include "common/absence.hpp"
#include "common/action.hpp"
#include "common/game.hpp"
#include "common/offer.hpp"
#include "common/seat.hpp"

namespace gomoku {

enum class Status : std::uint8_t { waiting, playing, finished };
enum class TurnId : std::int64_t {};

struct Turn {
    TurnId id{};  ///< Never used twice in a match, not even after an undo.
    Seat seat = Seat::first;
    Color stone = Color::black;
};

/// What an action did.
enum class Change : std::uint8_t { move, offer, decline, withdraw, undo, draw, resign, claim, start };

using Outcome = std::variant<Refusal, Change>;

/// All of a match that must outlast a restart.
struct MatchRecord {
    std::vector<Point> moves;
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

    bool operator==(const MatchRecord&) const = default;
};

/// The games that two seats play against each other, with their offers and score. A plain value: it reads no
/// clock and does no I/O, so the server and play on one computer share it.
class Match {
public:
    static constexpr int max_undos_per_game = 500;
    static constexpr Duration longest_turn = std::chrono::days(7);

    /// After a restart, the seat to act has this long to come back before its absence counts.
    static constexpr Duration restart_grace = std::chrono::seconds(60);

    /// A match that waits for start(). `opener` will hold black.
    explicit Match(const Rules& rules, Seat opener = Seat::first) : rules_(rules), game_(rules), black_(opener) {}

    /// Nothing if the record is not one that record() can have given.
    static std::optional<Match> restore(const Rules& rules, const MatchRecord& record);
    MatchRecord record() const;

    const Rules& rules() const { return rules_; }
    Status status() const;
    Seat black() const { return black_; }

    /// The game on the board; an empty one while waiting.
    const Game& game() const { return game_; }

    /// How long each move of that game took.
    const std::vector<Duration>& move_times() const { return move_times_; }

    /// Nothing unless a game is being played.
    std::optional<Turn> turn() const;

    const std::optional<Offer>& offer() const { return offers_.pending(); }

    /// A win counts 1, a draw 0.5, and an aborted game nothing.
    PerSeat<double> score() const;

    /// Why apply() would refuse this action, if it would.
    std::optional<Refusal> check(Seat seat, const Action& action, Instant now) const;

    /// Takes the action, or refuses it and changes nothing.
    Outcome apply(Seat seat, const Action& action, Instant now);

    /// Both seats are filled: the score starts anew and a game begins. Precondition: none is being played.
    void start(Instant now);

    /// True between games and on an empty board, where a player can go without spoiling a game.
    bool can_vacate() const { return status() != Status::playing || game_.moves().empty(); }

    /// A player has gone. A finished game stays on the board and an unstarted one is dropped; the player who
    /// stays will open at the next start(). Precondition: can_vacate().
    void vacate(Seat seat);

    /// Removes the last stone with nobody's consent, from a finished game too: for two people at one board.
    Outcome take_back(Instant now);

    /// Both seats are online until this says otherwise.
    void set_online(Seat seat, bool online, Instant now);
    void resume_with_nobody_online(Instant now);

    /// The time until the seat to act, being offline, can be claimed against.
    std::optional<Duration> until_claim(Instant now) const;

    /// When the game that is being played will count as abandoned.
    std::optional<Instant> deadline() const;

    /// The seat to act loses; with fewer than two moves, nobody does. Precondition: a game is being played.
    void abandon();

    bool operator==(const Match&) const = default;

private:
    std::optional<Refusal> check_turn(Seat seat) const;
    std::optional<Refusal> check_offer(Seat seat, OfferKind kind, Instant now) const;
    std::optional<Refusal> check_claim(Seat seat, Instant now) const;
    std::optional<Refusal> require_playing() const;
    Seat seat_to_act() const { return seat_of(game_.to_move(), black_); }

    /// How many stones an undo by this seat takes back; 0 if it has none on the board.
    int undo_plies(Seat seat) const;

    Change move(Seat seat, Point at, Instant now);
    Change make_offer(Seat seat, OfferKind kind, Instant now);
    Change accept_offer(Instant now);
    void end_game(Result result);
    void begin_game(Seat opener, Instant now);
    void begin_turn(Instant now);
    void remove_stones(int count, Instant now);

    Rules rules_;
    Game game_;
    std::vector<Duration> move_times_;
    Seat black_;
    std::optional<Seat> stayer_;  ///< The player who was left alone at the table.
    bool seats_filled_ = false;
    Offers offers_;
    PerSeat<double> earlier_score_;  ///< From the games before the one on the board.
    std::int64_t turns_begun_ = 0;
    Instant turn_began_;
    int undos_ = 0;
    PerSeat<bool> online_{true, true};
    Absence absence_;
};

}  // namespace gomoku
