#include "common/computer/tactics.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace gomoku::computer {
namespace {

Cell find_threat(const Position& position, Threat threat, Color color) {
    if (position.count(threat, color) == 0) return no_cell;
    Cell cell = position.next_with(threat, color);
    while (cell != no_cell && position.is_foul(cell, color)) cell = position.next_with(threat, color, cell);
    return cell;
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
    if (!position.has_at_least(Threat::unstoppable, own) && !position.has_at_least(Threat::unstoppable, other(own)))
        return {};
    if (const Cell at = find_threat(position, Threat::five, own); at != no_cell) return {has_five, at};
    if (const Cell at = find_threat(position, Threat::five, other(own)); at != no_cell) return {faces_five, at};
    if (const Cell at = find_threat(position, Threat::unstoppable, own); at != no_cell) return {has_unstoppable, at};
    if (const Cell at = find_threat(position, Threat::unstoppable, other(own)); at != no_cell)
        return {faces_unstoppable, at};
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
    std::vector<Cell> cells;
    cells.reserve(32);
    for_each_threat(position, least, [&](Cell cell) { cells.push_back(cell); });
    return best_of(position, cells, cells.size(), [](Cell) { return true; });
}

std::vector<Cell> appealing_moves(const Position& position, int count) {
    return best_of(position, position.cells(), count, [&](Cell cell) { return appeal_of(position, cell) > 0; });
}

}  // namespace gomoku::computer
