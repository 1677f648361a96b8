#pragma once

#include <unordered_map>

#include "common/analysis/chain_search.hpp"
#include "common/analysis/findings.hpp"
#include "common/computer/deep/deep_search.hpp"

namespace gomoku::analysis {

/// Proves what the DeepSearch believes: it takes the attacker's moves from the search, and tries every defence itself.
/// So a win that it gives is certain, and where it gives none there may still be one.
class Prover {
public:
    /// All three must outlive it. The search is of the same position.
    Prover(Position& position, computer::DeepSearch& search, Budget& budget)
        : position_(position), search_(search), budget_(budget) {}

    // Each is about the position as it is at that moment, and takes up to so many nodes.

    std::optional<Win> win_by_fours(int nodes);

    /// `first` is a move that is believed to win.
    std::optional<Win> win_by_threats(Cell first, int nodes);

    /// The longest defence of the side to move, if every one loses. It is empty if the last move cannot be answered.
    std::optional<Line> loss(int nodes);

private:
    /// A move that threatens neither a five nor an open four leaves all the board to be tried. A proof has at most so
    /// many on any one line.
    static constexpr int most_quiet_moves = 2;

    std::optional<Line> attack(int quiet_moves);
    std::optional<Line> attack_with(Cell move, int quiet_moves);
    std::optional<Line> defend(int quiet_moves);
    bool wins_after_a_pass(int quiet_moves);
    std::vector<Cell> all_legal_moves() const;
    bool leaves_only_the_defences(computer::Situation situation) const;

    Position& position_;
    computer::DeepSearch& search_;
    Budget& budget_;
    ChainSearch chains_{position_, budget_};
    std::unordered_map<std::uint64_t, Line> wins_;  ///< By the hash. There are fewer than the budget's nodes.
};

std::vector<Point> points_of(const Line& line);

/// A search's score is never a proof, so this is neither 0 nor 1. It has three decimals.
double chance_of(int score);

}  // namespace gomoku::analysis
