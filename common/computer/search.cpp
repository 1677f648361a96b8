#include "common/computer/search.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::computer {
namespace {

/// A win scores this, less the stones on the board when it comes. So the score belongs to the position, however the
/// search came to it.
constexpr int win_score = 1'000'000;
constexpr int decisive_score = win_score / 2;

constexpr int moves_per_node = 9;
constexpr int nodes_for_fours_per_node = 60;

bool has_four_and_three(const Position& position) {
    const Color own = position.to_move();
    return position.count(Threat::four_and_three, own) + position.count(Threat::four_and_open_three, own) > 0;
}

}  // namespace

Search::Search(Position& position, Budget& budget, const Skill& skill)
    : position_(position),
      budget_(budget),
      skill_(skill),
      by_fours_(position, budget, Threat::four),
      by_threes_(position, budget, Threat::open_three),
      notes_(budget.nodes()) {}

Cell Search::best_move(std::vector<Candidate> candidates) {
    if (candidates.size() == 1) return candidates.front().cell;
    if (skill_.wins_by_fours) {
        if (const auto win = by_fours_.find(skill_.nodes / 20)) return win->first;
    }
    if (skill_.wins_by_threes) {
        if (const auto win = by_threes_.find(skill_.nodes / 16)) return win->first;
    }
    for (int depth = 1; depth <= skill_.depth; ++depth) {
        const bool is_decided = std::abs(bring_best_to_front(candidates, depth)) > decisive_score;
        // The next round would take several times as long as all before it.
        if (is_decided || budget_.is_exhausted() || budget_.spent() > skill_.nodes / 5) break;
    }
    return candidates.front().cell;
}

int Search::lead_of_black() {
    // Black has laid half a stone more on average, which adds to its worth even where the stone is of no use.
    constexpr int score_of_an_even_game = 30;
    // A score favours whoever moved last, so this is the mean of one for each side.
    const int depth = std::min(skill_.depth, 3);
    const int sum = score(depth, -win_score, win_score) + score(depth + 1, -win_score, win_score);
    const int value = budget_.is_exhausted() ? evaluate() : sum / 2;
    return (position_.to_move() == Color::black ? value : -value) - score_of_an_even_game;
}

/// Searches every candidate to this depth, and gives the score of the best.
int Search::bring_best_to_front(std::vector<Candidate>& candidates, int depth) {
    int best = -win_score;
    for (auto candidate = candidates.begin(); candidate != candidates.end() && !budget_.is_exhausted(); ++candidate) {
        const int value = score_candidate(*candidate, depth, best);
        // A score that was cut short means nothing, but any move is better than one that is known to lose.
        const bool is_better = budget_.is_exhausted() ? best < -decisive_score : value > best;
        if (!is_better) continue;
        best = value;
        std::rotate(candidates.begin(), candidate, candidate + 1);
    }
    return best;
}

/// With its bonus, and exact only if it is above `to_beat`. Looking for the opponent's win by threes is dear, so it is
/// done only for a move that would otherwise become the best.
int Search::score_candidate(Candidate candidate, int depth, int to_beat) {
    const int alpha = to_beat - candidate.bonus;
    if (score_move(candidate.cell, depth - 1, alpha, alpha + 1) <= alpha) return to_beat;
    const int value = score_move(candidate.cell, depth - 1, alpha, win_score);
    if (std::abs(value) > decisive_score) return value;
    if (value > alpha && skill_.wins_by_threes) {
        const Trial trial(position_, candidate.cell);
        const auto [refutation, is_new] = refutations_.try_emplace(candidate.cell);
        if (is_new) refutation->second = by_threes_.find(skill_.nodes / 40);
        if (refutation->second) return -score_of(*refutation->second);
    }
    return value + candidate.bonus;
}

/// Exact if it is between alpha and beta, and otherwise a bound. Meaningless once the budget is exhausted.
int Search::score(int depth, int alpha, int beta) {
    const Situation situation = situation_of(position_);
    if (situation.is_won()) return win_in(situation.kind == Situation::Kind::has_five ? 1 : 3);
    if (skill_.wins_by_fours && situation.kind != Situation::Kind::faces_five && has_four_and_three(position_)) {
        if (const auto win = by_fours_.find(nodes_for_fours_per_node)) return score_of(*win);
    }
    if (depth <= 0 && situation.kind == Situation::Kind::quiet) return evaluate();

    depth = std::max(depth, 0);
    Note note = notes_.find(position_.hash()).value_or(Note{});
    if (note.depth >= depth) {
        if (note.at_least >= beta || note.at_least == note.at_most) return note.at_least;
        if (note.at_most <= alpha) return note.at_most;
    }
    const Scored best = best_reply(situation, note.best, depth, alpha, beta);
    note = {best.score > alpha ? best.score : -win_score, best.score < beta ? best.score : win_score, depth, best.cell};
    notes_.keep(position_.hash(), note);
    return best.score;
}

Search::Scored Search::best_reply(Situation situation, Cell try_first, int depth, int alpha, int beta) {
    const bool is_quiet = situation.kind == Situation::Kind::quiet;
    std::vector<Cell> moves = is_quiet ? appealing_moves(position_, moves_per_node) : defences(position_, situation);
    if (is_quiet && moves.empty()) return {};  // Neither side can get anywhere.
    if (const auto first = std::ranges::find(moves, try_first); first != moves.end()) {
        std::rotate(moves.begin(), first, first + 1);
    }

    Scored best{.score = -win_in(2)};
    for (int index = 0; index < std::ssize(moves) && best.score < beta && !budget_.is_exhausted(); ++index) {
        const Cell move = moves[index];
        // A forced reply costs no depth. A four that only puts it off does, and is a last resort where none is left.
        const bool puts_off = situation.kind == Situation::Kind::faces_unstoppable &&
                              position_.prospect(move, position_.to_move()).threat >= Threat::four;
        if (puts_off && depth == 0 && best.score > -decisive_score) continue;
        const int next_depth = is_quiet || puts_off ? depth - 1 : depth;

        // Later moves are seldom best, which a narrow search shows more cheaply, and for the latest a shallower one.
        const int to_beat = std::max(alpha, best.score);
        const int probe_depth = is_quiet && index >= 3 && depth >= 3 ? next_depth - 1 : next_depth;
        int value = index == 0 ? win_score : score_move(move, probe_depth, to_beat, to_beat + 1);
        if (value > to_beat) value = score_move(move, next_depth, to_beat, beta);
        if (value > best.score) best = {move, value};
    }
    return best;
}

int Search::score_move(Cell move, int depth, int alpha, int beta) {
    if (!budget_.spend()) return 0;
    const Trial trial(position_, move);
    return -score(depth, -beta, -alpha);
}

/// Prospects are worth more to the side that can use them first.
int Search::evaluate() const {
    const Color own = position_.to_move();
    return position_.worth(own) * 8 / 5 - position_.worth(other(own));
}

int Search::score_of(ForcedWin win) const {
    return win_in(2 * win.threats + 3);
}

int Search::win_in(int moves) const {
    return win_score - position_.stones() - moves;
}

}  // namespace gomoku::computer
