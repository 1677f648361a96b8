#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/computer/prospect.hpp"
#include "common/game.hpp"

namespace gomoku::computer {

/// A point, as an index into the board laid out flat inside a border.
using Cell = int;

/// A board for searching: as stones come and go, it keeps up what each empty point holds out to each colour.
class Position {
public:
    explicit Position(const Game& game);

    static Cell cell_of(Point point) { return (point.y + border) * stride + point.x + border; }
    static Point point_of(Cell cell) { return {cell % stride - border, cell / stride - border}; }

    /// True if one five could hold both.
    static bool are_in_line(Cell one, Cell another);

    /// Those of the board, empty or not.
    const std::vector<Cell>& cells() const { return cells_; }
    Color to_move() const { return to_move_; }
    int stones() const { return stones_; }
    std::uint64_t hash() const { return hash_; }

    /// Nothing is held out by a point that is taken.
    Prospect prospect(Cell cell, Color color) const { return spots_[cell].prospects[index_of(color)]; }

    /// These two are over all points, and count some fouls.
    int count(Threat threat, Color color) const { return sides_[index_of(color)].threats[static_cast<int>(threat)]; }
    int worth(Color color) const { return sides_[index_of(color)].worth; }

    /// Precondition: the cell is empty.
    bool is_foul(Cell cell, Color color) const {
        return prospect(cell, color).may_be_foul && foul_at(board_, point_of(cell));
    }

    /// Where the side to move can lessen a four or five that the opponent would make at `target`: there, or nearby.
    std::vector<Cell> spoilers_of(Cell target) const;

    /// Precondition: the cell is empty.
    void play(Cell cell);

    /// Precondition: it is the last one played.
    void take_back(Cell cell);

private:
    static constexpr int border = Ray::length;
    static constexpr int stride = max_board_size + 2 * border;
    static constexpr int cell_count = stride * stride;

    /// Ways 2n and 2n + 1 are the two directions of line n.
    static constexpr int way_count = 8;
    static constexpr std::array<int, way_count> steps{1,          -1,          stride,     -stride,
                                                      stride + 1, -stride - 1, stride - 1, -stride + 1};

    template <typename T>
    using PerColor = std::array<T, 2>;

    struct Spot {
        std::array<PerColor<std::uint8_t>, way_count> stones_seen{};  ///< The masks of a Ray.
        PerColor<Shapes> shapes{};                                    ///< Stale while the point is taken.
        PerColor<Prospect> prospects{};
        bool is_empty = false;

        Ray ray(int way, int side) const { return {stones_seen[way][side], stones_seen[way][1 - side]}; }
    };

    struct Tally {
        const ShapeTable* shapes = nullptr;
        const ProspectTable* prospects = nullptr;
        std::array<int, threat_count> threats{};
        int worth = 0;
    };

    static int index_of(Color color) { return static_cast<int>(color); }

    void see_edges(Point point);
    void put(Cell cell, Color color);
    void toggle_in_rays(Cell cell, Color color);
    void vacate(Spot& spot);
    void reshape(Spot& spot, int line);
    void set_prospect(Spot& spot, int side, Prospect prospect);

    Board board_;  ///< For the judge of fouls.
    Color to_move_;
    int stones_ = 0;
    std::uint64_t hash_ = 1;  ///< Not 0, which a Memo's unused slots have.
    std::vector<Cell> cells_;
    std::vector<Spot> spots_;
    PerColor<Tally> sides_;
};

/// A stone that is on the board for as long as this lives.
class Trial {
public:
    Trial(Position& position, Cell cell) : position_(position), cell_(cell) { position_.play(cell_); }
    ~Trial() { position_.take_back(cell_); }
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

private:
    Position& position_;
    Cell cell_;
};

}  // namespace gomoku::computer
