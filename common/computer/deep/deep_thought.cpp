#include "common/computer/deep/deep_thought.hpp"

namespace gomoku::computer {

Cell DeepThought::best_move(std::vector<Candidate> candidates) {
    if (candidates.size() == 1) return candidates.front().cell;
    std::vector<Cell> cells(candidates.size());
    std::ranges::transform(candidates, cells.begin(), &Candidate::cell);

    // Chance decides among the first few moves, so that games differ. Later, any weighing of several costs strength.
    constexpr int stones_of_variety = 4;
    constexpr int score_per_bonus = 4;
    const auto ranking = search_.rank(cells, position_.stones() < stones_of_variety ? 3 : 1, budget_);
    const auto with_bonus = [&](Choice choice) {
        return choice.score + score_per_bonus * std::ranges::find(candidates, choice.cell, &Candidate::cell)->bonus;
    };
    return std::ranges::max(ranking, {}, with_bonus).cell;
}

int DeepThought::lead_of_black() {
    constexpr int nodes = 40'000;
    constexpr int score_per_worth = 4;
    const std::vector<Cell> moves = plausible_moves(position_);
    if (moves.empty()) return 0;
    const int score = budget_.within(nodes, [&] { return search_.rank(moves, 1, budget_).front().score; });
    return (position_.to_move() == Color::black ? score : -score) / score_per_worth;
}

}  // namespace gomoku::computer
