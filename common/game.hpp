#pragma once

#include <optional>
#include <vector>

#include "common/opening.hpp"
#include "common/renju.hpp"

namespace gomoku {

enum class Reason : std::uint8_t {
    five,
    forbidden,
    board_full,
    passes,
    resign,
    agreement,
    time,
    abandoned,
    aborted,
    arbiter
};

struct Result {
    std::optional<Color> winner;  ///< Nothing for a draw, and for an aborted game.
    Reason reason = Reason::five;
    std::vector<Point> line;  ///< The winning stones, for Reason::five.

    bool operator==(const Result&) const = default;
};

/// What the next turn asks for and allows: enough for a player who knows no rules.
struct Task {
    TurnAction action = TurnAction::move;
    std::optional<StepName> step;  ///< During an opening.

    std::optional<std::vector<Point>> only;  ///< The points that a move may go to, if not all.
    std::map<Point, Foul> forbidden;         ///< Those that would be refused.
    bool may_pass = false;
    std::vector<Option> options;
    int most_fifths = 0;
    std::vector<std::vector<Point>> same;  ///< Of each group, only one point may be proposed.
};

/// One game from the empty board to its result. It knows colours, but no seats, offers or time: see Match.
class Game {
public:
    static constexpr std::size_t moves_before_a_pass = 6;

    explicit Game(const Rules& rules);

    /// A game as it was stored. Its result is taken as given and not judged again. Nothing if the parts don't fit.
    static std::optional<Game> restore(const Rules& rules, const std::vector<Deed>& opening,
                                       const std::vector<Move>& moves, std::optional<Result> result);

    const Rules& rules() const { return rules_; }
    const Board& board() const { return board_; }
    const std::vector<Move>& moves() const { return moves_; }
    const OpeningRun& opening() const { return opening_; }
    const std::optional<Result>& result() const { return result_; }

    /// The colour of the next stone.
    Color to_move() const { return color_of_move(moves_.size()); }

    /// The colour whose holder takes the next turn. In an opening that can be the other one.
    Color to_act() const { return opening_.step() != nullptr ? opening_.step()->by : to_move(); }

    /// Precondition: there is no result.
    Task task() const;

    std::optional<Refusal> check(const Deed& deed) const;

    /// Takes the turn and judges it. Precondition: check() finds nothing.
    void play(const Deed& deed);

    /// Ends the game for a cause that is not on the board. Precondition: it has no result.
    void end(Result result);

    /// Takes back the last turn, and the result with it. Precondition: there is a move.
    void take_back();

    bool operator==(const Game&) const = default;

private:
    bool may_pass() const { return traits_of(rules_.rule).has_passes && moves_.size() >= moves_before_a_pass; }
    bool can_foul() const { return traits_of(rules_.rule).black_has_fouls && to_move() == Color::black; }
    void append(Move move);
    void place(Point at);
    void pass();

    Rules rules_;
    Board board_;
    std::vector<Move> moves_;
    OpeningRun opening_;
    std::optional<Result> result_;
};

}  // namespace gomoku
