#pragma once

#include <optional>
#include <vector>

#include "common/color.hpp"
#include "common/point.hpp"

namespace gomoku {

inline constexpr int min_board_size = 5;
inline constexpr int max_board_size = 26;  // One letter for each column.
inline constexpr int default_board_size = 15;

/// Stones on a square grid. It knows no rules.
class Board {
public:
    /// Precondition: min_board_size <= size <= max_board_size.
    explicit Board(int size);

    int size() const { return size_; }
    bool contains(Point point) const { return point.x >= 0 && point.x < size_ && point.y >= 0 && point.y < size_; }
    bool is_full() const { return stones_ == size_ * size_; }

    /// Nothing for an empty point and for one outside the board.
    std::optional<Color> at(Point point) const {
        const Cell cell = contains(point) ? cells_[index(point)] : Cell::empty;
        if (cell == Cell::empty) return std::nullopt;
        return cell == Cell::black ? Color::black : Color::white;
    }

    /// Column by column, which is the order of Point.
    std::vector<Point> empty_points() const;

    /// Precondition: the point is on the board and empty.
    void place(Point point, Color color);

    /// Precondition: the point holds a stone.
    void remove(Point point);

    bool operator==(const Board&) const = default;

private:
    enum class Cell : std::uint8_t { empty, black, white };  // Half the size of an optional colour.

    int index(Point point) const { return point.y * size_ + point.x; }

    int size_;
    int stones_ = 0;
    std::vector<Cell> cells_;
};

}  // namespace gomoku
