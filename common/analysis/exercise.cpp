#include "common/analysis/exercise.hpp"

#include "common/analysis/study_table.hpp"

namespace gomoku::analysis {

Marking Exercise::try_move(Point move, const Effort& effort) {
    if (!answers_.empty()) return std::ranges::count(answers_, move) > 0 ? follow({move}) : Marking{Grade::wrong};
    if (move == solution_.front()) return follow(solution_);

    Game after = game_;
    after.play(action::Move{move});
    if (after.result()) return after.result()->winner == game_.to_move() ? follow({move}) : Marking{Grade::wrong};

    const int nodes = effort.nodes;
    computer::Notebook notebook(nodes);
    StudyTable table(after, notebook, 2 * nodes, effort.must_stop);
    if (cannot_answer(table.position)) return follow({move});
    const auto ranking = table.rank(computer::plausible_moves(table.position), 1, nodes / 6);
    if (ranking.empty()) return {Grade::wrong};
    const auto [defence, score] = ranking.front();

    // The search may miss a long win, so a move is wrong only if no proof is found either.
    const bool seems_to_win = computer::score::is_loss(score);
    if (const auto rest = table.prover.loss(seems_to_win ? nodes : nodes / 6)) {
        std::vector<Point> line = points_of(*rest);
        line.insert(line.begin(), move);
        return follow(std::move(line));
    }
    if (seems_to_win || table.budget.was_stopped()) return {Grade::unclear};
    return {Grade::wrong, Position::point_of(defence)};
}

/// `line` begins with the move that was tried.
Marking Exercise::follow(std::vector<Point> line) {
    game_.play(action::Move{line.front()});
    if (line.size() == 1) {
        solution_.clear();
        return {Grade::solved};
    }
    game_.play(action::Move{line[1]});
    solution_.assign(line.begin() + 2, line.end());
    return {Grade::right, line[1]};
}

}  // namespace gomoku::analysis
