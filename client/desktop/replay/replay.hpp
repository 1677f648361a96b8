#pragma once

#include "client/desktop/board/board_view.hpp"
#include "common/record/phrase.hpp"
#include "proto/archive.hpp"

namespace gomoku::desktop {

/// A game, a position in it, and perhaps a variation that branches off from it. It opens at the last position.
class Replay {
public:
    /// `fault` tells of the game's illegal move, if it has one. Moves are cut off where one has no place on the board.
    explicit Replay(proto::ArchivedGame game, std::optional<record::Phrase> fault = std::nullopt);

    const proto::ArchivedGame& game() const { return game_; }
    const std::optional<record::Phrase>& fault() const { return fault_; }

    /// The moves that can be stepped through: the game's, or the variation's with those that lead to it.
    const std::vector<Move>& line() const { return line_; }

    /// The line as a game: the game itself, or the variation with no players or times.
    proto::ArchivedGame listed_game() const;

    /// How many moves of the line are on the board.
    int position() const { return position_; }

    /// Goes as near to it as it can.
    void go_to(int position);

    /// How the line ends, if it is at its end.
    std::optional<proto::ResultState> result() const;

    BoardView view() const;

    /// During a variation: how many of the game's moves lead to it.
    std::optional<int> tried_from() const { return tried_from_; }

    /// False if the game's rule is not known.
    bool can_try() const { return judged(0).has_value(); }

    /// Where the game is over on the board, the variation starts a move earlier.
    void start_trying();

    /// Returns to the game where the variation left it.
    void stop_trying();

    bool may_pass() const;

    /// Replaces the rest of the line, unless the rule refuses the move. Precondition: there is a variation.
    void try_move(const Move& move);

private:
    /// The position after that many moves, with no opening to obey. Nothing if the rule is not known.
    std::optional<Game> judged(int moves) const;

    proto::ArchivedGame game_;
    std::optional<record::Phrase> fault_;
    std::vector<Move> line_;
    int position_ = 0;
    std::optional<int> tried_from_;
};

}  // namespace gomoku::desktop
