#include "common/board.hpp"

#include <cassert>

namespace gomoku {

Board::Board(int size) : size_(size), cells_(static_cast<std::size_t>(size) * size) {
    assert(size >= min_board_size && size <= max_board_size);
}

std::vector<Point> Board::empty_points() const {
    std::vector<Point> points;
    points.reserve(cells_.size() - stones_);
    for (int x = 0; x < size_; ++x) {
        for (int y = 0; y < size_; ++y) {
            if (!at({x, y})) points.push_back({x, y});
        }
    }
    return points;
}

void Board::place(Point point, Color color) {
    assert(contains(point) && !at(point));
    cells_[index(point)] = color == Color::black ? Cell::black : Cell::white;
    ++stones_;
}

void Board::remove(Point point) {
    assert(at(point));
    cells_[index(point)] = Cell::empty;
    --stones_;
}

}  // namespace gomoku
