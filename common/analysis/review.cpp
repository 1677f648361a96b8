#include "common/analysis/review.hpp"

#include <cassert>
#include <ranges>

#include "common/analysis/study_table.hpp"

namespace gomoku::analysis {
namespace {

// The least that a move gives away of its side's chance. Chances swing far more in this game than in chess.
constexpr double cost_of_an_inaccuracy = 0.10;
constexpr double cost_of_a_mistake = 0.20;
constexpr double cost_of_a_blunder = 0.30;

/// Whoever keeps this much has at worst chosen a slower win.
constexpr double as_good_as_won = 0.9;

/// Below this the opponent may have a win to be proved.
constexpr double as_good_as_lost = 0.011;

constexpr Duration time_for_an_alternative{300};

/// The best that the mover could have done instead.
struct Alternative {
    Point move;
    double chance = 0;
    bool seems_won = false;
    bool seems_lost = true;
};

/// One move under review.
struct Case {
    const Game& before;
    Point played;
    double chance_after = 0;  ///< The mover's.
    StudyTable& table;
    int nodes = 0;

    Alternative best_of(const std::vector<Cell>& moves, int nodes_to_spend) const {
        const auto ranking = table.rank(moves, 1, nodes_to_spend);
        if (ranking.empty()) return {played};
        const auto [cell, score] = ranking.front();
        return {Position::point_of(cell), chance_of(score), computer::score::is_win(score),
                computer::score::is_loss(score)};
    }

    Alternative find_alternative(int nodes_to_spend) const {
        std::vector<Cell> moves = computer::plausible_moves(table.position);
        std::erase(moves, Position::cell_of(played));
        return best_of(moves, nodes_to_spend);
    }

    bool is_suspect(const Alternative& other) const {
        const bool may_have_lost = chance_after < as_good_as_lost && !other.seems_lost;
        return may_have_lost || other.chance - chance_after >= cost_of_an_inaccuracy;
    }

    std::optional<Win> find_allowed_win() const {
        const Cell cell = Position::cell_of(played);
        if (chance_after >= as_good_as_lost || table.position.is_foul(cell, before.to_move())) return std::nullopt;
        const computer::Trial trial(table.position, cell);
        return table.prove_win(4 * nodes);
    }

    /// The adviser's move takes the place of the search's, unless the search is sure that it knows better.
    Alternative with_advice(const Alternative& other, const Effort& effort) const {
        if (effort.adviser == nullptr || other.seems_won) return other;
        const auto advice = effort.adviser->advise(before, time_for_an_alternative, effort.must_stop);
        if (advice == played && chance_after > 0) return {played};
        if (!advice || advice == played) return other;
        const Alternative advised = best_of({Position::cell_of(*advice)}, nodes);
        return advised.seems_lost
                   ? other
                   : Alternative{*advice, std::max(advised.chance, other.chance), advised.seems_won, false};
    }
};

std::optional<Lapse> lapse_of(const Remark& remark, double cost) {
    if (remark.allowed) return Lapse::allowed_win;
    if (remark.missed) return Lapse::missed_win;
    if (cost >= cost_of_a_blunder) return Lapse::blunder;
    if (cost >= cost_of_a_mistake) return Lapse::mistake;
    return cost >= cost_of_an_inaccuracy ? std::optional(Lapse::inaccuracy) : std::nullopt;
}

/// A review whose first move is that at index `first` of its game.
struct Course {
    Review review;
    std::size_t first = 0;

    Color mover_of(const Remark& remark) const { return color_of_move(first + remark.move); }
    double chance_of(Color color, int position) const {
        return color == Color::black ? review.chances[position] : 1 - review.chances[position];
    }

    /// Whoever has allowed a win is not blamed again, until the opponent has let them back into the game.
    void drop_remarks_on_lost_causes() {
        computer::PerColor<std::optional<int>> lost_since;
        std::vector<Remark> kept;
        for (const Remark& remark : review.remarks) {
            const Color mover = mover_of(remark);
            std::optional<int>& since = lost_since[computer::index_of(mover)];
            for (int position = since.value_or(remark.move) + 1; position <= remark.move; ++position) {
                if (chance_of(mover, position) > 1 - as_good_as_won) since.reset();
            }
            if (since) continue;
            kept.push_back(remark);
            if (remark.allowed) since = remark.move;
        }
        review.remarks = std::move(kept);
    }

    /// The loser's last lapse from a position that was still open or, if there is none, the one that cost most.
    std::optional<int> turning_point(std::optional<Color> winner) const {
        constexpr double still_open = 0.3;
        if (std::abs(review.chances.back() - 0.5) < 0.5 - still_open) return std::nullopt;
        const Color loser = review.chances.back() < 0.5 ? Color::black : Color::white;
        if (loser == winner) return std::nullopt;  // By a resignation, or on time.
        std::optional<int> found;
        double greatest_cost = -1;
        for (const Remark& remark : review.remarks) {
            const double before = chance_of(loser, remark.move);
            const bool was_open = before >= (remark.allowed ? 1 - as_good_as_won : still_open);
            const double cost = was_open ? 1 : before - chance_of(loser, remark.move + 1);
            if (mover_of(remark) != loser || cost < greatest_cost) continue;
            greatest_cost = cost;
            found = remark.move;
        }
        return found;
    }
};

}  // namespace

Reviewer::Reviewer(Game game, std::size_t first) : game_(std::move(game)), first_(first) {
    assert(first_ <= game_.moves().size());
}

Reviewer::~Reviewer() = default;

void Reviewer::advance(const Effort& effort) {
    if (!notebook_) notebook_ = std::make_unique<computer::Notebook>(effort.nodes);
    chances_.push_back(chances_.empty() ? chance_at_the_end(effort)
                                        : review_move(game_.moves().size() - chances_.size(), effort));
}

Review Reviewer::review() const {
    Review review{.remarks = {remarks_.rbegin(), remarks_.rend()}};
    for (const double chance : std::views::reverse(chances_)) {
        const bool is_blacks = color_of_move(first_ + review.chances.size()) == Color::black;
        review.chances.push_back(std::round(1000 * (is_blacks ? chance : 1 - chance)) / 1000);
    }
    Course course{std::move(review), first_};
    course.drop_remarks_on_lost_causes();
    course.review.turning_point = course.turning_point(game_.result() ? game_.result()->winner : std::nullopt);
    return course.review;
}

double Reviewer::chance_at_the_end(const Effort& effort) {
    const auto& result = game_.result();
    if (result && (result->reason == Reason::five || result->reason == Reason::forbidden))
        return result->winner == game_.to_move() ? 1 : 0;
    const int nodes = nodes_per_position(effort);
    StudyTable table(position_after(game_, game_.moves().size()), *notebook_, 3 * nodes, effort.must_stop);
    if (cannot_answer(table.position)) return 0;
    if (table.prover.win_by_fours(nodes)) return 1;
    const auto ranking = table.rank(computer::plausible_moves(table.position), 1, 2 * nodes);
    return chance_of(ranking.empty() ? 0 : ranking.front().score);
}

/// Gives the mover's chance before it.
double Reviewer::review_move(std::size_t index, const Effort& effort) {
    const double chance_after = 1 - chances_.back();
    const Move played = game_.moves()[index];
    const Game before = position_after(game_, index);
    const int nodes = nodes_per_position(effort);
    StudyTable table(before, *notebook_, 14 * nodes, effort.must_stop);
    if (cannot_answer(table.position)) return 0;
    const std::optional<Win> chain = table.prover.win_by_fours(nodes / 2);
    if (chance_after == 1 || (chain && chance_after >= as_good_as_won)) return 1;

    // The other moves are not proved to lose, even where this one is.
    const double least = chance_of(-computer::score::win);
    if (!played) return chain ? 1 : std::max(chance_after, least);
    const Case under_review{before, *played, chance_after, table, nodes};
    Alternative other = chain ? Alternative{chain->line.front(), 1, true, false} : under_review.find_alternative(nodes);
    const bool is_judged = index >= static_cast<std::size_t>(game_.opening().stones());
    if (!chain && is_judged && under_review.is_suspect(other))
        other = under_review.with_advice(under_review.find_alternative(3 * nodes), effort);
    if (!is_judged || other.move == *played || !under_review.is_suspect(other))
        return std::max({chance_after, other.chance, least});

    Remark remark{.move = static_cast<int>(index - first_), .better = other.move, .missed = chain};
    if (!chain && other.seems_won && chance_after < as_good_as_won)
        remark.missed = table.prover.win_by_threats(Position::cell_of(other.move), 4 * nodes);
    if (remark.missed && remark.missed->line.front() == *played) return 1;
    if (remark.missed) remark.better = remark.missed->line.front();
    remark.allowed = under_review.find_allowed_win();
    if (remark.allowed) chances_.back() = 1;
    if (const auto lapse = lapse_of(remark, other.chance - chance_after)) {
        remark.lapse = *lapse;
        remarks_.push_back(remark);
    }
    return remark.missed ? 1 : std::max(chance_after, other.chance);
}

/// A long game gets less for each, so that it takes no more than twice as long as one of 60 moves.
int Reviewer::nodes_per_position(const Effort& effort) const {
    constexpr int positions_per_analysis = 30;
    constexpr int most_at_full_effort = 120;
    return effort.nodes / positions_per_analysis * std::min(positions(), most_at_full_effort) / positions();
}

}  // namespace gomoku::analysis
