#include "common/computer/computer.hpp"

#include <algorithm>
#include <random>

namespace gomoku::computer {
namespace {

int appeal_of(const Game& game, Point at) {
    int appeal = 0;
    for (const Color color : {Color::black, Color::white}) {
        for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
            int run = 0;
            for (const int way : {1, -1}) {
                for (int n = way; game.board().at({at.x + n * step.x, at.y + n * step.y}) == color; n += way) ++run;
            }
            appeal += (color == game.to_move() ? 3 : 2) << (3 * std::min(run, 4));
        }
    }
    return appeal;
}

}  // namespace

Deed take_turn(const Game& game, int /*level*/, std::uint64_t seed, const std::function<bool()>& /*must_stop*/) {
    const Task task = game.task();
    if (task.action == TurnAction::choose) return action::Choose{Option::black};
    if (task.action == TurnAction::declare) return action::Declare{1};

    std::vector<Point> points = task.only.value_or(game.board().empty_points());
    if (traits_of(game.rules().rule).black_has_fouls && game.to_move() == Color::black) {
        std::erase_if(points, [&](Point point) { return foul_at(game.board(), point).has_value(); });
    }
    if (points.empty()) return action::Pass{};
    std::ranges::shuffle(points, std::mt19937_64(seed));
    if (task.action == TurnAction::move) {
        return action::Move{std::ranges::max(points, {}, [&](Point point) { return appeal_of(game, point); })};
    }
    for (const auto& group : task.same) {
        for (const Point twin : std::span(group).subspan(1)) std::erase(points, twin);
    }
    points.resize(game.opening().fifths().value().count);
    return action::Propose{points};
}

}  // namespace gomoku::computer
