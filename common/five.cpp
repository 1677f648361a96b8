#include "common/five.hpp"

#include <array>

namespace gomoku {
namespace {

constexpr int five = 5;

struct Direction {
    int dx;
    int dy;

    Point from(Point point, int steps) const { return {point.x + dx * steps, point.y + dy * steps}; }
};

constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// A gap-free stretch of one colour.
struct Run {
    Point start;
    int length;
};

Run run_through(const Board& board, Point stone, Direction direction) {
    const auto color = board.at(stone);
    Run run{stone, 0};
    while (board.at(direction.from(run.start, -1)) == color) run.start = direction.from(run.start, -1);
    while (board.at(direction.from(run.start, run.length)) == color) ++run.length;
    return run;
}

bool wins(const Board& board, Run run, Direction direction, RuleTraits rule) {
    const Color color = board.at(run.start).value();
    const bool must_be_exact = color == Color::black ? rule.black_needs_exactly_five : rule.white_needs_exactly_five;
    if (run.length < five || (must_be_exact && run.length > five)) return false;
    const auto is_enemy_at = [&](int step) { return board.at(direction.from(run.start, step)) == other(color); };
    return !(rule.five_can_be_shut_in && is_enemy_at(-1) && is_enemy_at(run.length));
}

}  // namespace

std::vector<Point> winning_line(const Board& board, Point last, Rule rule) {
    if (!board.at(last)) return {};
    for (const Direction direction : directions) {
        const Run run = run_through(board, last, direction);
        if (!wins(board, run, direction, traits_of(rule))) continue;
        std::vector<Point> line;
        line.reserve(run.length);
        for (int step = 0; step < run.length; ++step) line.push_back(direction.from(run.start, step));
        return line;
    }
    return {};
}

}  // namespace gomoku
