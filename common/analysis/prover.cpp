#include "common/analysis/prover.hpp"

namespace gomoku::analysis {
namespace {

// For each position of a proof.
constexpr int nodes_for_a_chain = 400;
constexpr int nodes_for_a_threat = 20'000;

}  // namespace

std::optional<Win> Prover::win_by_fours(int nodes) {
    const auto line = budget_.within(nodes, [&] { return chains_.find(); });
    if (!line) return std::nullopt;
    return Win{Means::fours, points_of(chains_.shorten(*line, nodes / 8))};
}

std::optional<Win> Prover::win_by_threats(Cell first, int nodes) {
    const auto line = budget_.within(nodes, [&] {
        // The move that seems to win soonest may be a quiet one, which is far harder to prove than a threat.
        auto by_threats_alone = budget_.within(nodes / 3, [&] { return attack_with(first, 0); });
        if (!by_threats_alone) by_threats_alone = budget_.within(nodes / 3, [&] { return attack(0); });
        return by_threats_alone ? by_threats_alone : attack_with(first, most_quiet_moves);
    });
    return line ? std::optional(Win{Means::threats, points_of(*line)}) : std::nullopt;
}

std::optional<Line> Prover::loss(int nodes) {
    return budget_.within(nodes, [&] { return defend(most_quiet_moves); });
}

std::optional<Line> Prover::attack(int quiet_moves) {
    if (const auto known = wins_.find(position_.hash()); known != wins_.end()) return known->second;
    if (const auto chain = budget_.within(nodes_for_a_chain, [&] { return chains_.find(); }))
        return chains_.shorten(*chain, nodes_for_a_chain);

    const bool is_free = situation_of(position_).kind == computer::Situation::Kind::quiet;
    const std::vector<Cell> moves = is_free && quiet_moves == 0 ? threats(position_, computer::Threat::open_three)
                                                                : computer::plausible_moves(position_);
    if (moves.empty() || budget_.is_exhausted()) return std::nullopt;
    const Cell move = budget_.within(nodes_for_a_threat, [&] { return search_.find_win(moves, budget_); });
    auto line = move != computer::no_cell ? attack_with(move, quiet_moves) : std::nullopt;
    if (line) wins_.emplace(position_.hash(), *line);
    return line;
}

/// Precondition: the move is legal, and makes no five.
std::optional<Line> Prover::attack_with(Cell move, int quiet_moves) {
    if (!budget_.spend()) return std::nullopt;
    const computer::Trial trial(position_, move);
    auto line = defend(quiet_moves);
    if (line) line->insert(line->begin(), move);
    return line;
}

std::optional<Line> Prover::defend(int quiet_moves) {
    const computer::Situation situation = situation_of(position_);
    if (situation.is_won()) return std::nullopt;
    if (cannot_answer(position_)) return Line();

    std::vector<Cell> moves = leaves_only_the_defences(situation) ? defences(position_, situation) : Line();
    if (moves.empty()) {
        const bool is_quiet = situation.kind == computer::Situation::Kind::quiet;
        if (is_quiet && quiet_moves-- == 0) return std::nullopt;
        if (!wins_after_a_pass(quiet_moves)) return std::nullopt;
        moves = all_legal_moves();
    }
    Line longest;
    for (const Cell move : moves) {
        if (!budget_.spend()) return std::nullopt;
        const computer::Trial trial(position_, move);
        auto line = budget_.within(nodes_for_a_threat * 4, [&] { return attack(0); });
        if (!line && quiet_moves > 0) line = attack(quiet_moves);
        if (!line) return std::nullopt;
        line->insert(line->begin(), move);
        if (line->size() > longest.size()) longest = std::move(*line);
    }
    return moves.empty() ? std::nullopt : std::optional(longest);
}

/// In renju a pass is a defence like any other. Elsewhere it shows cheaply that a move threatens nothing.
bool Prover::wins_after_a_pass(int quiet_moves) {
    position_.pass();
    const bool wins = attack(quiet_moves).has_value();
    position_.pass();
    return wins;
}

/// The likeliest to hold come first.
std::vector<Cell> Prover::all_legal_moves() const {
    std::vector<Cell> moves;
    for (const Point point : position_.board().empty_points()) {
        if (!position_.is_foul(Position::cell_of(point), position_.to_move()))
            moves.push_back(Position::cell_of(point));
    }
    std::ranges::sort(moves, std::greater(), [&](Cell cell) { return std::pair(search_.promise(cell), cell); });
    return moves;
}

/// True if any other move loses at once. That fails where black's open four would also make two seeming threes: a white
/// stone far away can turn a false three into a real one, and so the four into a foul.
bool Prover::leaves_only_the_defences(computer::Situation situation) const {
    if (situation.kind != computer::Situation::Kind::faces_unstoppable)
        return situation.kind == computer::Situation::Kind::faces_five;
    const Color attacker = other(position_.to_move());
    const computer::Shapes shapes = computer::all_patterns()[position_.pattern(situation.at, attacker)];
    return !position_.prospect(situation.at, attacker).may_be_foul || shapes[2] < computer::Shape::open_three;
}

std::vector<Point> points_of(const Line& line) {
    std::vector<Point> points(line.size());
    std::ranges::transform(line, points.begin(), Position::point_of);
    return points;
}

double chance_of(int score) {
    return std::round(1000 * std::clamp(computer::score::to_chance(score), 0.01, 0.99)) / 1000;
}

}  // namespace gomoku::analysis
