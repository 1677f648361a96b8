#pragma once

#include <optional>
#include <vector>

#include "common/board.hpp"
#include "common/refusal.hpp"
#include "common/rules.hpp"

namespace gomoku {

enum class Reason : std::uint8_t { five, board_full, resign, agreement, abandoned, aborted };

struct Result {
    std::optional<Color> winner;  ///< Nothing for a draw, and for an aborted game.
    Reason reason = Reason::five;
    std::vector<Point> line;  ///< The winning stones, for Reason::five.

    bool operator==(const Result&) const = default;
};

/// One game from the empty board to its result. It knows colours, but no seats or offers: see Match.
class Game {
public:
    explicit Game(const Rules& rules) : rule_(rules.rule), board_(rules.size) {}

    /// A game as it was stored. Its result is taken as given and not judged again. Nothing if the moves don't fit.
    static std::optional<Game> restore(const Rules& rules, const std::vector<Point>& moves,
                                       std::optional<Result> result);

    const Board& board() const { return board_; }
    const std::vector<Point>& moves() const { return moves_; }
    const std::optional<Result>& result() const { return result_; }
    Color to_move() const { return color_of_move(moves_.size()); }

    std::optional<Refusal> check(Point at) const;

    /// Places the next stone and judges it. Precondition: check(at) finds nothing.
    void place(Point at);

    /// Ends the game by the players' word. Precondition: it has no result.
    void end(Result result);

    /// Removes the last stone, and the result with it. Precondition: there is a stone.
    void take_back();

    bool operator==(const Game&) const = default;

private:
    Rule rule_;
    Board board_;
    std::vector<Point> moves_;
    std::optional<Result> result_;
};

}  // namespace gomoku
