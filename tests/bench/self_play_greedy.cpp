#include "tests/bench/self_play_greedy.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "common/five.hpp"

namespace gomoku::bench {
namespace {

/// x is an own stone, and - an empty point.
struct Pattern {
    std::string_view text;
    int value;
};

constexpr int open_four = 100'000;
constexpr int four = 700;  // Alone it gains nothing, and is better kept for later.
constexpr int open_three = 1'000;

/// The first that matches counts. Each is also read backwards.
constexpr auto patterns = std::to_array<Pattern>({
    {"-xxxx-", open_four},  {"xxxx-", four}, {"xxx-x", four}, {"xx-xx", four}, {"-xxx--", open_three + 100},
    {"-xx-x-", open_three}, {"--xx--", 160}, {"xxx--", 150},  {"xx-x-", 150},  {"x-xx-", 150},
    {"-xxx-", 150},         {"xx--x", 130},  {"x-x-x", 130},  {"-xx---", 130}, {"-x-x--", 130},
    {"-x--x-", 90},         {"xx---", 20},   {"x-x--", 20},   {"--x--", 3},
});

/// The best pattern that a stone at the point would be part of, on one line.
int line_value(const Board& board, Point at, Point step, Color color) {
    constexpr int reach = 4;
    std::string line;
    for (int distance = -reach; distance <= reach; ++distance) {
        const Point point{at.x + distance * step.x, at.y + distance * step.y};
        const bool is_own = distance == 0 || board.at(point) == color;
        const char otherwise = board.contains(point) && !board.at(point) ? '-' : 'o';
        line += is_own ? 'x' : otherwise;
    }
    const std::string backwards(line.rbegin(), line.rend());
    for (const Pattern& pattern : patterns) {  // Each is so long that it covers the middle of the line.
        if (line.find(pattern.text) != std::string::npos) return pattern.value;
        if (backwards.find(pattern.text) != std::string::npos) return pattern.value;
    }
    return 0;
}

bool is_forbidden(const Board& board, Point at, Color color, Rule rule) {
    return traits_of(rule).black_has_fouls && color == Color::black && foul_at(board, at);
}

int point_value(Board& board, Point at, Color color, Rule rule) {
    board.place(at, color);
    const bool wins = !winning_line(board, at, rule).empty();
    board.remove(at);
    if (wins) return 100 * open_four;

    int sum = 0;
    int fours = 0;
    int threes = 0;
    for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
        const int value = line_value(board, at, step, color);
        sum += value;
        fours += value == four ? 1 : 0;
        threes += value >= open_three && value < open_four ? 1 : 0;
    }
    if (sum >= four && is_forbidden(board, at, color, rule)) return 0;
    if (fours >= 2) return sum + open_four;
    if (fours + threes >= 2) return sum + (fours == 1 ? open_four * 9 / 10 : open_four / 10);
    return sum;
}

}  // namespace

Deed greedy_turn(const Game& game, computer::Random& random) {
    Board board = game.board();
    const Color own = game.to_move();
    const Rule rule = game.rules().rule;
    Deed best = action::Pass{};
    int best_value = -1;
    for (const Point point : board.empty_points()) {
        const int value = 5 * point_value(board, point, own, rule) + 4 * point_value(board, point, other(own), rule) +
                          random.below(4);
        if (value <= best_value || is_forbidden(board, point, own, rule)) continue;
        best_value = value;
        best = action::Move{point};
    }
    return best;
}

}  // namespace gomoku::bench
