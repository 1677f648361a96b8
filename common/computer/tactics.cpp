#include "common/computer/tactics.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace gomoku::computer {
namespace {

std::optional<Cell> find_threat(const Position& position, Threat threat, Color color) {
    if (position.count(threat, color) == 0) return std::nullopt;
    for (const Cell cell : position.cells()) {
        if (position.prospect(cell, color).threat == threat && !position.is_foul(cell, color)) return cell;
    }
    return std::nullopt;
}

/// The `count` most appealing of the cells that pass the test and are no fouls.
std::vector<Cell> best_of(const Position& position, const std::vector<Cell>& cells, std::size_t count, auto passes) {
    std::vector<std::pair<int, Cell>> rated;
    rated.reserve(std::min<std::size_t>(cells.size(), 100));
    for (const Cell cell : cells) {
        if (!passes(cell) || position.is_foul(cell, position.to_move())) continue;
        rated.emplace_back(appeal_of(position, cell), cell);
    }
    std::vector<Cell> best(std::min(count, rated.size()));
    std::ranges::partial_sort(rated, rated.begin() + std::ssize(best), std::greater());
    for (std::size_t index = 0; index < best.size(); ++index) best[index] = rated[index].second;
    return best;
}

}  // namespace

Situation situation_of(const Position& position) {
    using enum Situation::Kind;
    const Color own = position.to_move();
    if (const auto cell = find_threat(position, Threat::five, own)) return {has_five, *cell};
    if (const auto cell = find_threat(position, Threat::five, other(own))) return {faces_five, *cell};
    if (const auto cell = find_threat(position, Threat::unstoppable, own)) return {has_unstoppable, *cell};
    if (const auto cell = find_threat(position, Threat::unstoppable, other(own))) return {faces_unstoppable, *cell};
    return {};
}

int appeal_of(const Position& position, Cell cell) {
    const Color own = position.to_move();
    return 3 * position.prospect(cell, own).worth + 2 * position.prospect(cell, other(own)).worth;
}

std::vector<Cell> defences(const Position& position, Situation situation) {
    const std::vector<Cell> spoilers = position.spoilers_of(situation.at);
    std::vector<Cell> moves = best_of(position, spoilers, spoilers.size(), [](Cell) { return true; });
    if (situation.kind == Situation::Kind::faces_five) return moves;
    for (const Cell four : threats(position, Threat::four)) {
        if (std::ranges::find(spoilers, four) == spoilers.end()) moves.push_back(four);
    }
    return moves;
}

std::vector<Cell> threats(const Position& position, Threat least) {
    return best_of(position, position.cells(), position.cells().size(),
                   [&](Cell cell) { return position.prospect(cell, position.to_move()).threat >= least; });
}

std::vector<Cell> appealing_moves(const Position& position, int count) {
    return best_of(position, position.cells(), count, [&](Cell cell) { return appeal_of(position, cell) > 0; });
}

}  // namespace gomoku::computer
