#pragma once

#include <optional>
#include <variant>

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
enum class Change : std::uint8_t { move, offer, decline, withdraw, undo, draw, resign, start };

using Outcome = std::variant<Refusal, Change>;

/// The games that two seats play against each other, with their offers and score. A plain value: it reads no
/// clock and does no I/O, so the server and play on one computer share it.
class Match {
public:
    static constexpr int max_undos_per_game = 500;

    /// A match that waits for start(). `opener` will hold black.
    explicit Match(const Rules& rules, Seat opener = Seat::first) : rules_(rules), game_(rules), black_(opener) {}

    const Rules& rules() const { return rules_; }
    Status status() const;
    Seat black() const { return black_; }

    /// The game on the board; an empty one while waiting.
    const Game& game() const { return game_; }

    /// Nothing unless a game is being played.
    std::optional<Turn> turn() const;

    const std::optional<Offer>& offer() const { return offers_.pending(); }

    /// A win counts 1 and a draw 0.5.
    PerSeat<double> score() const;

    /// Why apply() would refuse this action, if it would.
    std::optional<Refusal> check(Seat seat, const Action& action, Instant now) const;

    /// Takes the action, or refuses it and changes nothing.
    Outcome apply(Seat seat, const Action& action, Instant now);

    /// Both seats are filled: the score starts anew and a game begins. Precondition: none is being played.
    void start();

    /// True between games and on an empty board, where a player can go without spoiling a game.
    bool can_vacate() const { return status() != Status::playing || game_.moves().empty(); }

    /// A player has gone. A finished game stays on the board and an unstarted one is dropped; the player who
    /// stays will open at the next start(). Precondition: can_vacate().
    void vacate(Seat seat);

    /// Removes the last stone with nobody's consent, from a finished game too: for two people at one board.
    Outcome take_back();

    bool operator==(const Match&) const = default;

private:
    std::optional<Refusal> check_turn(Seat seat) const;
    std::optional<Refusal> check_offer(Seat seat, OfferKind kind, Instant now) const;
    std::optional<Refusal> require_playing() const;

    /// How many stones an undo by this seat takes back; 0 if it has none on the board.
    int undo_plies(Seat seat) const;

    Change move(Seat seat, Point at);
    Change make_offer(Seat seat, OfferKind kind);
    Change accept_offer();
    void end_game(Result result);
    void begin_game(Seat opener);
    void remove_stones(int count);

    Rules rules_;
    Game game_;
    Seat black_;
    std::optional<Seat> stayer_;  ///< The player who was left alone at the table.
    bool seats_filled_ = false;
    Offers offers_;
    PerSeat<double> earlier_score_;  ///< From the games before the one on the board.
    std::int64_t turns_begun_ = 0;
    int undos_ = 0;
};

}  // namespace gomoku
