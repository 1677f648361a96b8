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

bool wins(Run run, Rule rule) {
    return rule == Rule::freestyle ? run.length >= five : run.length == five;
}

}  // namespace

std::vector<Point> winning_line(const Board& board, Point last, Rule rule) {
    if (!board.at(last)) return {};
    for (const Direction direction : directions) {
        const Run run = run_through(board, last, direction);
        if (!wins(run, rule)) continue;
        std::vector<Point> line;
        line.reserve(run.length);
        for (int step = 0; step < run.length; ++step) line.push_back(direction.from(run.start, step));
        return line;
    }
    return {};
}

}  // namespace gomoku
