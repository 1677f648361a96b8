#pragma once

#include "common/computer/budget.hpp"
#include "common/computer/deep/intuition.hpp"
#include "common/computer/deep/move_list.hpp"
#include "common/computer/deep/notebook.hpp"
#include "common/computer/deep/score.hpp"
#include "common/computer/tactics.hpp"

namespace gomoku::computer {

struct Choice {
    Cell cell = no_cell;
    int score = 0;
};

/// The search of level 6 and of the analysis: alpha-beta that goes deep where its Intuition sees promise, and ends each
/// line with a look for a chain of fours.
class DeepSearch {
public:
    /// Both must outlive it. Precondition: the position is as it was made; later, it may be searched after any moves.
    DeepSearch(Position& position, Notebook& notebook);

    /// The best `count` of the candidates, the best first. It ends when the budget is spent or the game is seen to be
    /// decided. Precondition: there is a candidate, and none is a foul.
    std::vector<Choice> rank(const std::vector<Cell>& candidates, int count, Budget& budget);

    /// The first of the candidates that it sees winning, however slowly, or no_cell.
    Cell find_win(const std::vector<Cell>& candidates, Budget& budget);

    /// How the last search expects play to go on, as far as it remembers.
    std::vector<Cell> line_after(Cell first, int most_moves);

    int promise(Cell cell) const { return intuition_.promises()(cell); }

private:
    /// Depths are in parts of a move.
    static constexpr int ply = 16;
    static constexpr int most_plies = 120;

    using Rated = MoveList::Entry;

    /// A position's search, as far as it has come.
    struct Node {
        int depth = 0;
        int alpha = 0;
        int beta = 0;
        bool is_defending = false;
        bool expects_cutoff = false;
        Cell hint = no_cell;
        int greatest_promise = 0;
        int tried = 0;
        Choice best{no_cell, -score::win};

        bool is_principal() const { return beta - alpha > 1; }
    };

    // deep_search.cpp: the root.
    std::vector<Choice> deepen(const std::vector<Cell>& candidates, int count, int rounds_after_a_decision);
    Choice search_root(const std::vector<Cell>& candidates, int depth, Choice expected);

    // deep_search_tree.cpp: the nodes below it.
    int score_of(int depth, int alpha, int beta, bool expects_cutoff);
    std::optional<int> score_without_moves(const Node& node, Notebook::Note note);
    int score_after(Cell move, int depth, int alpha, int beta, bool expects_cutoff);
    int score_blocks(Cell five, int depth, int alpha, int beta, bool expects_cutoff);
    int score_leaf(int beta);
    int score_chain(Cell previous, int fours);
    int score_four(Cell four, int fours);
    int score_sure_win(Situation situation) const;
    void try_moves(Node& node, MoveList& moves);
    int score_in_turn(const Node& node, Rated move);
    void keep(const Node& node);

    // deep_search_moves.cpp: which moves come first, and how deep each is followed.
    MoveList& list_moves(const Node& node, Situation situation);
    MoveList& list_moves(const Node& node, std::span<const Cell> cells, Pattern least);
    int reduction_of(const Node& node, Rated move) const;
    bool is_past_hope(const Node& node, Rated move) const;
    void learn_from(const Node& node, std::span<const Rated> tried);

    int height() const { return position_.trials() - root_trials_; }
    int win_in(int moves) const { return score::win - position_.stones() - moves; }

    Position& position_;
    Notebook& notebook_;
    Intuition intuition_;
    Budget* budget_ = nullptr;  ///< During rank().
    int root_trials_ = 0;
    std::vector<MoveList> moves_;                ///< By height.
    PerColor<std::vector<std::int16_t>> merit_;  ///< By cell: how well it has done elsewhere in the tree.
    PerColor<std::vector<Cell>> answers_;        ///< By the opponent's last move: what refuted it lately.
};

/// The legal moves worth a thought: the answers to a threat, or else those near other stones. Empty only if there is
/// no legal move at all.
std::vector<Cell> plausible_moves(const Position& position);

}  // namespace gomoku::computer
