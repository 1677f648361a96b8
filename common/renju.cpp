#include "common/renju.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace gomoku {
namespace {

// The board is laid out flat, inside a border, so that a walk along a line needs no check of bounds.
constexpr int reach = 4;  // How far from a stone the others of its five can be.
constexpr int stride = max_board_size + 2 * reach;
constexpr std::array<int, 4> line_steps{1, stride, stride + 1, stride - 1};

enum class Cell : std::uint8_t { blocked, empty, black };

/// Looking one way along a line from a black stone: the rest of its run, the point after that, and what lies beyond.
struct Side {
    int run = 0;
    int gap = 0;     ///< The index of the point after the run, if that is empty. 0 is part of the border.
    int beyond = 0;  ///< The black stones that touch the gap from behind.
};

struct Line {
    int step = 0;
    std::array<Side, 2> sides;

    int run() const { return sides[0].run + 1 + sides[1].run; }
    bool filling_gives(const Side& side, int length) const {
        return side.gap != 0 && run() + 1 + side.beyond == length;
    }

    int fours() const {
        const auto count = std::ranges::count_if(sides, [this](const Side& side) { return filling_gives(side, 5); });
        return run() == 4 ? std::min<int>(1, static_cast<int>(count)) : static_cast<int>(count);
    }
};

using Lines = std::array<Line, 4>;

bool makes_five(const Lines& lines) {
    return std::ranges::any_of(lines, [](const Line& line) { return line.run() == 5; });
}

class FoulJudge {
public:
    explicit FoulJudge(const Board& board) {
        for (int y = 0; y < board.size(); ++y) {
            for (int x = 0; x < board.size(); ++x) {
                const auto stone = board.at({x, y});
                if (stone != Color::white) cells_[index_of({x, y})] = stone ? Cell::black : Cell::empty;
            }
        }
    }

    std::optional<Foul> judge(Point point) {
        const int index = index_of(point);
        if (!has_enough_neighbours(index)) return std::nullopt;
        const Lines lines = lines_through(index);
        return makes_five(lines) ? std::nullopt : foul_of(index, lines);
    }

private:
    static int index_of(Point point) { return (point.y + reach) * stride + point.x + reach; }

    /// Any foul needs four black stones within reach on one line, or two on each of two. Counting them has no branch
    /// to mispredict, and rules out most points.
    bool has_enough_neighbours(int index) const {
        int pairs = 0;
        for (const int step : line_steps) {
            int count = 0;
            for (int distance = 1; distance <= reach; ++distance) {
                count += static_cast<int>(cells_[index - distance * step] == Cell::black);
                count += static_cast<int>(cells_[index + distance * step] == Cell::black);
            }
            pairs += count / 2;
        }
        return pairs >= 2;
    }

    int count_black(int from, int step) const {
        int count = 0;
        while (cells_[from + (count + 1) * step] == Cell::black) ++count;
        return count;
    }

    Side look(int from, int step) const {
        const int run = count_black(from, step);
        const int next = from + (run + 1) * step;
        return cells_[next] == Cell::empty ? Side{run, next, count_black(next, step)} : Side{run};
    }

    /// As they would be with a black stone at the index.
    Lines lines_through(int index) const {
        Lines lines;
        std::ranges::transform(line_steps, lines.begin(),
                               [&](int step) { return Line{step, {look(index, -step), look(index, step)}}; });
        return lines;
    }

    /// Precondition: the stone makes no five.
    std::optional<Foul> foul_of(int index, const Lines& lines) {
        int fours = 0;
        int seeming_threes = 0;
        for (const Line& line : lines) {
            if (line.run() > 5) return Foul::overline;
            fours += line.fours();
            seeming_threes += seems_a_three(line) ? 1 : 0;
        }
        if (fours >= 2) return Foul::double_four;
        if (seeming_threes < 2) return std::nullopt;

        cells_[index] = Cell::black;
        int threes = 0;
        for (const Line& line : lines) {
            // Each proof recurses, so none is tried once the answer is known.
            if (threes == 2 || threes + seeming_threes < 2) break;
            if (!seems_a_three(line)) continue;
            --seeming_threes;
            threes += is_real_three(line) ? 1 : 0;
        }
        cells_[index] = Cell::empty;
        return threes == 2 ? std::optional(Foul::double_three) : std::nullopt;
    }

    /// True if filling this side's gap gives a run of four, each of whose ends would give exactly five.
    bool gives_straight_four(const Line& line, int which) const {
        const Side& side = line.sides[which];
        const Side& opposite = line.sides[1 - which];
        if (!line.filling_gives(side, 4) || opposite.gap == 0 || opposite.beyond > 0) return false;
        const int step = which == 0 ? -line.step : line.step;
        const int end = side.gap + (side.beyond + 1) * step;
        return cells_[end] == Cell::empty && cells_[end + step] != Cell::black;
    }

    bool seems_a_three(const Line& line) const { return gives_straight_four(line, 0) || gives_straight_four(line, 1); }

    /// A three is real if black may make its straight four.
    bool is_real_three(const Line& line) {
        return std::ranges::any_of(std::array{0, 1}, [&](int which) {
            if (!gives_straight_four(line, which)) return false;
            const int gap = line.sides[which].gap;
            const Lines lines = lines_through(gap);
            return !makes_five(lines) && !foul_of(gap, lines);
        });
    }

    std::array<Cell, std::size_t{stride} * stride> cells_{};
};

}  // namespace

std::optional<Foul> foul_at(const Board& board, Point point) {
    assert(board.contains(point) && !board.at(point));
    return FoulJudge(board).judge(point);
}

std::map<Point, Foul> forbidden_points(const Board& board) {
    FoulJudge judge(board);
    std::map<Point, Foul> forbidden;
    for (const Point point : board.empty_points()) {
        if (const auto foul = judge.judge(point)) forbidden.emplace(point, *foul);
    }
    return forbidden;
}

}  // namespace gomoku
