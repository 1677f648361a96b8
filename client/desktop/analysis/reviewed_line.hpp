#pragma once

#include "client/desktop/replay/study.hpp"
#include "common/analysis/findings.hpp"

namespace gomoku::desktop {

/// The moves of a record that a review is about, and what it has found.
struct ReviewedLine {
    Game game;                          ///< Its moves before the line's only set up the board.
    std::vector<record::NodeId> nodes;  ///< Where the line starts, and then one for each of its moves.
    std::optional<analysis::Review> findings;

    std::size_t first() const { return game.moves().size() + 1 - nodes.size(); }
    Color mover(int move) const { return color_of_move(first() + move); }
    Move played(int move) const { return game.moves().at(first() + move); }

    /// How many of its moves are played at that node. Nothing for a node elsewhere.
    std::optional<int> place_of(record::NodeId node) const;

    /// Null unless there is one on the move that leads to that node.
    const analysis::Remark* remark_at(record::NodeId node) const;

    bool has_same_moves(const ReviewedLine& other) const { return nodes == other.nodes && game == other.game; }
};

/// The main line's first run of legal moves in turn. Nothing if it has none. Precondition: the study can be judged.
std::optional<ReviewedLine> line_to_review(const Study& study);

/// False if the game is over, or a five lies among stones that were set up or played on after it.
bool is_undecided(const Game& game);

}  // namespace gomoku::desktop
