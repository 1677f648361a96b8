#pragma once

#include "common/game.hpp"
#include "common/record/tree.hpp"

namespace gomoku::record {

/// The board at a node of a tree: stones that just lie there, and after them moves in turn, each on a free point.
/// Whatever else happens on the way, such as setup stones or one colour twice, makes all before it just lie there.
class Position {
public:
    explicit Position(int size) : start_(size), board_(size) {}

    /// It takes as long as the node is deep.
    Position(const Tree& tree, NodeId node);

    const Board& board() const { return board_; }
    const Board& start() const { return start_; }
    const std::vector<Move>& moves() const { return moves_; }
    Color first_mover() const { return first_mover_; }
    Color to_move() const { return moves_.size() % 2 == 0 ? first_mover_ : other(first_mover_); }

    /// Goes on to a child of the node that it is at.
    void enter(const Tree& tree, NodeId node);

    /// A game with these stones and this side to move, and no opening to obey. Passes fill the gaps in its moves.
    /// Only the last move is judged, so that a position after an illegal one can be played from too.
    /// Precondition: the rule can be played on this board.
    Game as_game(Rule rule, Fouls fouls) const;

private:
    void set_up(const Setup& setup);
    void play(const Play& play);
    void start_anew(Color to_move);

    Board start_;
    Board board_;
    std::vector<Move> moves_;
    Color first_mover_ = Color::black;
};

/// A game with these stones and this side to move, and no result. Passes fill the gaps in its moves.
/// Precondition: the rules are playable, have no opening, and are for this board.
Game game_at(const Rules& rules, const Board& board, Color to_move);

std::vector<Point> stones_of(Color color, const Board& board);

inline Deed deed_of(const Move& move) {
    return move ? Deed(action::Move{*move}) : Deed(action::Pass{});
}

}  // namespace gomoku::record
