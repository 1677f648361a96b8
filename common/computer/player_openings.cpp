// The part of Player that takes the turns of an opening.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/computer/player.hpp"

namespace gomoku::computer {
namespace {

/// About how much of its lead black loses with each further fifth move that it must offer.
constexpr int cost_of_a_fifth = 15;

/// Looks at each cell once, and gives the first of those with the least cost.
Cell cheapest(const std::vector<Cell>& cells, auto cost_of) {
    std::vector<int> costs(cells.size());
    std::ranges::transform(cells, costs.begin(), cost_of);
    return cells[std::ranges::min_element(costs) - costs.begin()];
}

}  // namespace

/// True if the opponent can still take either colour after this stone.
bool Player::colours_may_change() const {
    const Step* step = game_.opening().step();
    if (step == nullptr) return false;
    if (step->name == StepName::anywhere) return game_.rules().opening == Opening::soosyrv8;
    return step->name != StepName::away;
}

/// Of a random handful, away from the edge if it can be.
Cell Player::most_balanced(std::vector<Cell> legal) {
    const int handful = position_.stones() < 2 ? 1 : 16;  // The first two only set the scene.
    const int middle = game_.board().size() / 2;
    prefer(legal, [&](Cell cell) {
        const Point point = Position::point_of(cell);
        return std::max(std::abs(point.x - middle), std::abs(point.y - middle)) <= std::clamp(middle - 2, 2, 5);
    });
    while (std::ssize(legal) > handful) legal.erase(legal.begin() + random_.below(std::ssize(legal)));
    return cheapest(legal, [&](Cell cell) { return std::abs(lead_of_black_after(cell)); });
}

Option Player::better_colour() {
    const auto& fifths = game_.opening().fifths();
    const int handicap = fifths ? (fifths->count - 1) * cost_of_a_fifth : 0;
    return thought_->lead_of_black() > handicap ? Option::black : Option::white;
}

/// The opponent chooses a colour next, so the number should leave neither ahead.
int Player::fair_number_of_fifths(int most) {
    return std::clamp(1 + thought_->lead_of_black() / cost_of_a_fifth, 1, most);
}

std::vector<Point> Player::best_fifths(const Task& task) {
    std::vector<Cell> cells = legal_cells(task);
    for (const std::vector<Point>& group : task.same) {
        const Point kept = group[random_.below(std::ssize(group))];
        for (const Point point : group) {
            if (point != kept) std::erase(cells, Position::cell_of(point));
        }
    }
    const int count = game_.opening().fifths().value().count;
    std::vector<std::pair<int, Point>> rated;
    for (const Candidate candidate : shortlist(cells, count + 8)) {
        rated.emplace_back(lead_of_black_after(candidate.cell) + candidate.bonus, Position::point_of(candidate.cell));
    }
    std::ranges::sort(rated, std::greater());
    std::vector<Point> fifths(count);
    for (int index = 0; index < count; ++index) fifths[index] = rated[index].second;
    return fifths;
}

Cell Player::worst_fifth(const std::vector<Cell>& fifths) {
    return cheapest(fifths, [&](Cell cell) { return lead_of_black_after(cell); });
}

int Player::lead_of_black_after(Cell cell) {
    const Trial trial(position_, cell);
    return thought_->lead_of_black();
}

}  // namespace gomoku::computer
