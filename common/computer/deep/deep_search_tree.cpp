// The part of DeepSearch that walks the tree. A score is exact if it is between alpha and beta, and otherwise a bound.
// Once the budget is spent it means nothing, and is neither used nor kept.

#include <algorithm>

#include "common/computer/deep/deep_search.hpp"

namespace gomoku::computer {
namespace {

/// For a position in which every move that was tried loses, but not every move was tried.
constexpr int seemingly_lost = -score::greatest_guess - 1;

// A guess that is so far beyond beta, or short of alpha, for each ply that is left, is believed.
constexpr int lead_per_ply = 70;
constexpr int deficit_per_ply = 150;

constexpr int most_fours = 7;  ///< In a chain at the end of a line.

}  // namespace

int DeepSearch::score_of(int depth, int alpha, int beta, bool expects_cutoff) {
    const Situation situation = situation_of(position_);
    if (const int win = score_sure_win(situation); win != 0) return win;
    if (height() >= most_plies) return intuition_.value();
    if (situation.kind == Situation::Kind::faces_five)
        return score_blocks(situation.at, depth, alpha, beta, expects_cutoff);
    const bool is_defending = situation.kind == Situation::Kind::faces_unstoppable;
    if (depth <= (is_defending ? -ply : 0)) return score_leaf(beta);
    if (alpha >= win_in(5)) return win_in(5);
    if (beta <= -win_in(4)) return -win_in(4);

    Node node{depth, alpha, beta, is_defending, expects_cutoff};
    const Notebook::Note note = notebook_.find(position_.hash());
    if (!node.is_principal() && note.holds_at(depth) && note.settles(alpha, beta)) return note.score;

    if (const auto known = score_without_moves(node, note)) return *known;

    node.hint = note.best;
    if (node.hint == no_cell && depth >= 4 * ply)
        node.depth -= ply * 3 / 4;  // It comes again with a hint, if it matters.
    try_moves(node, list_moves(node, situation));
    if (node.best.cell == no_cell) return is_defending ? -win_in(4) : 0;
    if (!budget_->is_exhausted()) keep(node);
    return node.best.score;
}

/// Where a guess or a chain of fours is enough.
std::optional<int> DeepSearch::score_without_moves(const Node& node, Notebook::Note note) {
    if (!node.is_principal() && std::abs(node.beta) <= score::greatest_guess) {
        int guess = intuition_.value();
        if (note.settles(guess, guess)) guess = note.score;
        if (!node.is_defending && guess - lead_per_ply * node.depth / ply >= node.beta) return guess;
        if (node.depth <= 3 * ply && guess + deficit_per_ply * (node.depth + ply) / ply <= node.alpha)
            return score_leaf(node.beta);
    }
    const int win = note.bound == Notebook::Bound::none ? score_chain(no_cell, 0) : 0;
    return win != 0 && win >= node.beta ? std::optional(win) : std::nullopt;
}

int DeepSearch::score_after(Cell move, int depth, int alpha, int beta, bool expects_cutoff) {
    if (!budget_->spend()) return 0;
    if (position_.prospect(move, position_.to_move()).threat == Threat::five) return win_in(1);
    const Trial trial(position_, move);
    return -score_of(depth, -beta, -alpha, expects_cutoff);
}

/// A forced move costs no depth.
int DeepSearch::score_blocks(Cell five, int depth, int alpha, int beta, bool expects_cutoff) {
    if (!traits_of(position_.rule()).five_can_be_shut_in) {
        const Color own = position_.to_move();
        if (position_.count(Threat::five, other(own)) > 1 || position_.is_foul(five, own)) return -win_in(2);
        return score_after(five, depth, alpha, beta, !expects_cutoff);
    }
    int best = -score::win;
    for (const Cell block : position_.spoilers_of(five)) {
        const int cost = block == five ? 0 : ply;
        if (best < beta)
            best = std::max(best, score_after(block, depth - cost, std::max(alpha, best), beta, !expects_cutoff));
    }
    return best;
}

int DeepSearch::score_leaf(int beta) {
    const int guess = intuition_.value();
    if (guess >= beta) return guess;
    const int win = score_chain(no_cell, 0);
    return win != 0 ? win : guess;
}

/// That of a win by fours which follow from one another, or 0. Precondition: the side to move faces no five.
int DeepSearch::score_chain(Cell previous, int fours) {
    const Color own = position_.to_move();
    if (fours >= most_fours || !position_.has_at_least(Threat::four, own)) return 0;
    // A four that adds to no other line leads nowhere, unless black may not block it.
    const bool may_trap = traits_of(position_.rule()).black_has_fouls && own == Color::white;
    const Shape least_beside = may_trap ? Shape::overline : Shape::open_two;
    int win = 0;
    for_each_threat(position_, Threat::four, [&](Cell four) {
        if (win != 0) return;
        const bool is_strong = position_.prospect(four, own).threat >= Threat::four_and_open_three;
        const bool follows = previous == no_cell || Position::are_in_line(four, previous);
        if (is_strong || (follows && all_patterns()[position_.pattern(four, own)][1] >= least_beside))
            win = score_four(four, fours);
    });
    return win;
}

int DeepSearch::score_four(Cell four, int fours) {
    const Color own = position_.to_move();
    if (position_.is_foul(four, own) || !budget_->spend()) return 0;
    const Trial attack(position_, four);
    const Cell five = position_.next_with(Threat::five, own);
    if (position_.count(Threat::five, own) > 1 || position_.is_foul(five, other(own))) return win_in(2);

    const Trial block(position_, five);
    const Situation situation = situation_of(position_);
    if (const int win = score_sure_win(situation); win != 0) return win;
    if (situation.kind != Situation::Kind::faces_five) return score_chain(four, fours + 1);
    const bool blocks_with_a_four =
        position_.count(Threat::five, other(own)) == 1 && position_.prospect(situation.at, own).threat >= Threat::four;
    return blocks_with_a_four && fours < most_fours ? score_four(situation.at, fours + 1) : 0;
}

/// That of a win which needs no search, or 0.
int DeepSearch::score_sure_win(Situation situation) const {
    if (situation.is_won()) return win_in(situation.kind == Situation::Kind::has_five ? 1 : 3);
    const Color own = position_.to_move();
    const bool has_fork =
        position_.count(Threat::two_open_threes, own) + position_.count(Threat::four_and_open_three, own) > 0;
    if (!has_fork || position_.has_at_least(Threat::four, other(own))) return 0;
    const RuleTraits rule = traits_of(position_.rule());
    return rule.five_can_be_shut_in || (rule.black_has_fouls && own == Color::black) ? 0 : win_in(5);
}

void DeepSearch::try_moves(Node& node, MoveList& moves) {
    node.greatest_promise = moves.greatest_promise();
    while (!moves.is_empty()) {
        const Rated move = moves.take();
        if (is_past_hope(node, move)) {
            node.best.score = std::max(node.best.score, seemingly_lost);
            return;
        }
        if (position_.is_foul(move.cell, position_.to_move())) continue;
        const int value = score_in_turn(node, move);
        if (budget_->is_exhausted()) return;
        ++node.tried;
        if (value > node.best.score) node.best = {move.cell, value};
        if (value >= node.beta) {
            learn_from(node, moves.taken());
            return;
        }
    }
}

/// Later moves are seldom best, which a narrow and shallow search shows more cheaply.
int DeepSearch::score_in_turn(const Node& node, Rated move) {
    const bool is_block = node.is_defending && position_.prospect(move.cell, position_.to_move()).threat < Threat::four;
    const int depth = node.depth - (is_block ? ply / 2 : ply);
    const int alpha = std::max(node.alpha, node.best.score);
    if (node.tried == 0)
        return score_after(move.cell, depth, alpha, node.beta, !node.is_principal() && !node.expects_cutoff);

    const int reduction = reduction_of(node, move);
    int value = score_after(move.cell, depth - reduction, alpha, alpha + 1, true);
    if (value > alpha && reduction > 0 && depth > 0 && !score::is_win(value))
        value = score_after(move.cell, depth, alpha, alpha + 1, !node.expects_cutoff);
    if (value > alpha && value < node.beta) value = score_after(move.cell, depth, alpha, node.beta, false);
    return value;
}

void DeepSearch::keep(const Node& node) {
    using enum Notebook::Bound;
    const auto [cell, value] = node.best;
    const auto bound = value >= node.beta ? at_least : exact;
    notebook_.keep(position_.hash(), {.score = static_cast<std::int16_t>(value),
                                      .best = static_cast<std::int16_t>(value > node.alpha ? cell : node.hint),
                                      .depth = static_cast<std::int16_t>(node.depth),
                                      .bound = value <= node.alpha ? at_most : bound});
}

}  // namespace gomoku::computer
