#include "common/computer/deep/deep_search.hpp"

#include <algorithm>

namespace gomoku::computer {
namespace {

constexpr int greatest_depth = 60;

/// A round looks first for a score so near that of the one before.
constexpr int first_margin = 30;

}  // namespace

DeepSearch::DeepSearch(Position& position, Notebook& notebook)
    : position_(position), notebook_(notebook), intuition_(position), moves_(most_plies) {
    merit_.fill(std::vector<std::int16_t>(Position::cell_count));
    answers_.fill(std::vector<Cell>(Position::cell_count));
}

std::vector<Choice> DeepSearch::rank(const std::vector<Cell>& candidates, int count, Budget& budget) {
    budget_ = &budget;
    // A win is looked into a little further, in case there is a shorter one; a loss, for a longer defence.
    return deepen(candidates, count, 2);
}

Cell DeepSearch::find_win(const std::vector<Cell>& candidates, Budget& budget) {
    budget_ = &budget;
    const Choice best = deepen(candidates, 1, 0).front();
    return score::is_win(best.score) ? best.cell : no_cell;
}

std::vector<Choice> DeepSearch::deepen(const std::vector<Cell>& candidates, int count, int rounds_after_a_decision) {
    root_trials_ = position_.trials();
    std::vector<Choice> ranking;
    int decided_rounds = 0;
    for (int depth = 1; depth <= greatest_depth && decided_rounds <= rounds_after_a_decision; ++depth) {
        std::vector<Choice> deeper;
        std::vector<Cell> rest = candidates;
        while (std::ssize(deeper) < count && !rest.empty()) {
            // What the last round had in this place or, if that has moved up, in the next.
            const auto expected = std::ranges::find_if(
                ranking, [&](Choice choice) { return std::ranges::find(rest, choice.cell) != rest.end(); });
            deeper.push_back(search_root(rest, depth * ply, expected != ranking.end() ? *expected : Choice{}));
            std::erase(rest, deeper.back().cell);
        }
        ranking = std::move(deeper);
        if (budget_->is_exhausted()) break;
        const int best = ranking.front().score;
        decided_rounds = score::is_win(best) || score::is_loss(best) ? decided_rounds + 1 : 0;
    }
    // A later place may have been searched to more effect than an earlier one.
    for (auto choice = ranking.begin(); choice != ranking.end(); ++choice) {
        const auto best = std::ranges::max_element(choice, ranking.end(), {}, &Choice::score);
        std::rotate(choice, best, best + 1);
    }
    return ranking;
}

/// If the budget runs out, this gives what it knows: at worst `expected`, or the most promising move and a guess.
Choice DeepSearch::search_root(const std::vector<Cell>& candidates, int depth, Choice expected) {
    const bool is_first_round = expected.cell == no_cell;
    const bool is_guess = std::abs(expected.score) <= score::greatest_guess;
    int margin =
        !is_first_round && is_guess && depth >= 4 * ply ? first_margin + std::abs(expected.score) / 8 : 2 * score::win;
    int alpha = expected.score - margin;
    int beta = expected.score + margin;
    while (true) {
        Node node{.depth = depth,
                  .alpha = std::max(alpha, -score::win),
                  .beta = std::min(beta, score::win),
                  .is_defending = situation_of(position_).kind != Situation::Kind::quiet,
                  .hint = expected.cell};
        MoveList& moves = list_moves(node, candidates, 0);
        try_moves(node, moves);
        if (expected.cell == no_cell) expected = {moves.taken().front().cell, intuition_.value()};
        if (node.best.cell != no_cell && node.best.score > alpha) expected = node.best;
        if (budget_->is_exhausted() || (node.best.score > alpha && node.best.score < beta)) return expected;
        margin *= 2;
        const int reach = margin > 1000 ? 2 * score::win : margin;
        if (node.best.score <= alpha) alpha = node.best.score - reach;
        if (node.best.score >= beta) beta = node.best.score + reach;
    }
}

std::vector<Cell> DeepSearch::line_after(Cell first, int most_moves) {
    std::vector<Cell> line;
    for (Cell next = first; next != no_cell && std::ssize(line) < most_moves;) {
        const bool is_five = position_.prospect(next, position_.to_move()).threat == Threat::five;
        line.push_back(next);
        position_.play(next);
        if (is_five) break;
        const Situation situation = situation_of(position_);
        const bool is_forced = situation.is_won() || situation.kind == Situation::Kind::faces_five;
        next = is_forced ? situation.at : notebook_.find(position_.hash()).best;
        if (next != no_cell && position_.is_foul(next, position_.to_move())) break;
    }
    for (std::size_t move = 0; move < line.size(); ++move) position_.take_back();
    return line;
}

std::vector<Cell> plausible_moves(const Position& position) {
    const Situation situation = situation_of(position);
    if (situation.kind == Situation::Kind::has_five) return {situation.at};
    if (!situation.is_won() && situation.kind != Situation::Kind::quiet) {
        if (auto moves = defences(position, situation); !moves.empty()) return moves;
    }
    const Board& board = position.board();
    if (position.stones() == 0) return {Position::cell_of({board.size() / 2, board.size() / 2})};

    std::vector<Cell> near;
    std::vector<Cell> far;
    for (const Point point : board.empty_points()) {
        const Cell cell = Position::cell_of(point);
        if (position.is_foul(cell, position.to_move())) continue;
        const Pattern best = std::max(position.pattern(cell, Color::black), position.pattern(cell, Color::white));
        (best >= first_pattern_of_note || position.is_near_a_stone(cell) ? near : far).push_back(cell);
    }
    return near.empty() ? far : near;
}

}  // namespace gomoku::computer
