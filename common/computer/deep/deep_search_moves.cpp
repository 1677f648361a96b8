// The part of DeepSearch that decides which moves come first, and how deep each is followed.

#include <algorithm>
#include <cmath>

#include "common/computer/deep/deep_search.hpp"

namespace gomoku::computer {
namespace {

constexpr int greatest_merit = 2048;
constexpr int merit_per_promise = 8;
constexpr int promise_of_an_answer = 100;

/// For a move that is less promising than the best one, in the units of depth.
constexpr int reduction_per_logit = 10;

/// In sixteenths.
int logarithm_of(int number) {
    static const auto table = [] {
        std::array<std::uint8_t, 64> logarithms{};
        for (std::size_t index = 1; index < logarithms.size(); ++index)
            logarithms[index] = static_cast<std::uint8_t>(std::lround(16 * std::log(index)));
        return logarithms;
    }();
    return table[std::clamp<int>(number, 0, table.size() - 1)];
}

/// The nearer it is to its limit, the less it moves that way.
void shift_merit(std::int16_t& merit, int by) {
    merit = static_cast<std::int16_t>(merit + by - merit * std::abs(by) / greatest_merit);
}

}  // namespace

MoveList& DeepSearch::list_moves(const Node& node, Situation situation) {
    if (!node.is_defending) return list_moves(node, position_.cells(), first_pattern_of_note);
    std::vector<Cell> defences = position_.spoilers_of(situation.at);
    for_each_threat(position_, Threat::four, [&](Cell four) {
        if (std::ranges::find(defences, four) == defences.end()) defences.push_back(four);
    });
    return list_moves(node, defences, 0);
}

/// Of the cells where either colour has at least this pattern.
MoveList& DeepSearch::list_moves(const Node& node, std::span<const Cell> cells, Pattern least) {
    const int own = index_of(position_.to_move());
    const auto is_of_note = [&](Cell cell) {
        return std::max(position_.pattern(cell, Color::black), position_.pattern(cell, Color::white)) >= least;
    };
    const auto promise_of = [learnt = intuition_.promises(), merit = merit_[own].data(),
                             answer = answers_[own][position_.recent(0)]](Cell cell) {
        return learnt(cell) + merit[cell] / merit_per_promise + (cell == answer ? promise_of_an_answer : 0);
    };
    MoveList& moves = moves_[height()];
    moves.fill(cells, is_of_note, promise_of, node.hint);
    return moves;
}

int DeepSearch::reduction_of(const Node& node, Rated move) const {
    int reduction = logarithm_of(node.depth / ply + 1) * logarithm_of(node.tried + 1) * 6 / 256;
    reduction += (node.greatest_promise - move.promise) * reduction_per_logit / Intuition::promise_per_logit;
    if (node.expects_cutoff) reduction += ply / 2;
    if (node.is_principal()) reduction -= ply * 3 / 4;
    // A four that only puts off the defence hides what follows beyond the horizon.
    if (node.is_defending && position_.prospect(move.cell, position_.to_move()).threat >= Threat::four)
        reduction += ply / 2;
    return std::max(reduction, 0);
}

/// True if neither this move nor any after it is worth a look. While all that were tried lose, more are.
bool DeepSearch::is_past_hope(const Node& node, Rated move) const {
    if (node.tried == 0) return false;
    const int most_tries = 4 + 3 * node.depth / (2 * ply);
    if (node.best.score < -score::greatest_guess)
        return !node.is_defending && height() > 0 && node.depth < 6 * ply && node.tried >= 3 * most_tries;
    if (height() == 0) return node.tried >= 4 * most_tries;
    return node.tried >= most_tries || node.depth - reduction_of(node, move) < -ply / 2;
}

/// The node's best move has refuted the opponent's last, and those tried before it have not.
void DeepSearch::learn_from(const Node& node, std::span<const Rated> tried) {
    const int own = index_of(position_.to_move());
    if (node.is_defending) return;
    const int lesson = std::min(32 + 4 * node.depth, greatest_merit / 2);
    for (const Rated move : tried) shift_merit(merit_[own][move.cell], move.cell == node.best.cell ? lesson : -lesson);
    answers_[own][position_.recent(0)] = node.best.cell;
}

}  // namespace gomoku::computer
