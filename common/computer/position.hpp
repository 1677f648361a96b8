#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "common/computer/prospect.hpp"
#include "common/game.hpp"

namespace gomoku::computer {

/// A point, as an index into the board laid out flat inside a border.
using Cell = int;

/// It lies in the border.
inline constexpr Cell no_cell = 0;

template <typename T>
using PerColor = std::array<T, 2>;

constexpr int index_of(Color color) {
    return static_cast<int>(color);
}

/// A board for searching: as stones come and go, it keeps up what each empty point holds out to each colour.
class Position {
public:
    static constexpr int stride = 32;  ///< Two rows share the border between them.
    static constexpr int cell_count = stride * (max_board_size + 2 * shape_reach + 1);

    /// What is known of one point.
    struct Spot {
        PerColor<std::uint16_t> shapes{};  ///< Four bits for each line.
        PerColor<Pattern> patterns{no_pattern, no_pattern};
    };

    struct Change {
        Cell cell = no_cell;
        Spot before;
        Spot after;
    };

    explicit Position(const Game& game);

    static constexpr Cell cell_of(Point point) { return (point.y + shape_reach) * stride + point.x + shape_reach; }
    static Point point_of(Cell cell) { return {cell % stride - shape_reach, cell / stride - shape_reach}; }

    /// True if one five could hold both.
    static bool are_in_line(Cell one, Cell another) {
        const int dx = std::abs(one % stride - another % stride);
        const int dy = std::abs(one / stride - another / stride);
        return std::max(dx, dy) < 5 && (dx == 0 || dy == 0 || dx == dy);
    }

    Rule rule() const { return rule_; }
    const Board& board() const { return board_; }

    /// Those of the board, empty or not.
    const std::vector<Cell>& cells() const { return cells_; }
    Color to_move() const { return to_move_; }
    int stones() const { return first_stones_ + trials_; }

    /// Of the stones and the side to move. Never 0, in practice.
    std::uint64_t hash() const { return to_move_ == Color::black ? now().hash : ~now().hash; }

    /// The latest stone for an `age` of 0, the one before it for 1; or no_cell.
    Cell recent(int age) const { return age <= trials_ ? states_[trials_ - age].cell : before_the_latest_; }

    // Nothing is held out by a point that is taken.
    Pattern pattern(Cell cell, Color color) const { return spots_[cell].patterns[index_of(color)]; }
    Prospect prospect(Cell cell, Color color) const { return prospects_[index_of(color)][pattern(cell, color)]; }

    // These three are over all points, and count some fouls. Precondition: the threat is more than one open three.
    int count(Threat threat, Color color) const {
        return static_cast<int>((now().threats[index_of(color)] >> shift_of(threat)) % (1U << count_bits));
    }
    bool has_at_least(Threat threat, Color color) const {
        return (now().threats[index_of(color)] >> shift_of(threat)) != 0;
    }

    /// The first point beyond `after` with just this threat, or no_cell.
    Cell next_with(Threat threat, Color color, Cell after = no_cell) const {
        const Threat* const threats = threats_[index_of(color)].data();
        const void* const found = std::memchr(threats + after + 1, static_cast<int>(threat), cells_.back() - after);
        return found != nullptr ? static_cast<Cell>(static_cast<const Threat*>(found) - threats) : no_cell;
    }

    /// Within two points of one, either way.
    bool is_near_a_stone(Cell cell) const;

    int worth(Color color) const { return now().worth[index_of(color)]; }

    /// Precondition: the cell is empty.
    bool is_foul(Cell cell, Color color) const {
        return prospect(cell, color).may_be_foul && foul_at(board_, point_of(cell));
    }

    /// Where the side to move can lessen a four or five that the opponent would make at `target`: there, or nearby.
    std::vector<Cell> spoilers_of(Cell target) const;

    /// Precondition: the cell is empty.
    void play(Cell cell);

    /// The latest stone. Precondition: play() put it there, and the turn has not been passed since.
    void take_back();

    /// Gives the turn to the other side. Doing it again undoes it.
    void pass() { to_move_ = other(to_move_); }

    // For whoever keeps sums over the patterns: how many stones play() has added, and what each, from 1, did.
    int trials() const { return trials_; }
    std::uint64_t hash_after(int trial) const { return states_[trial].hash; }
    std::span<const Change> changes_by(int trial) const {
        return std::span(changes_).subspan(states_[trial - 1].changes,
                                           states_[trial].changes - states_[trial - 1].changes);
    }

private:
    static constexpr int line_count = 4;
    static constexpr std::array<int, line_count> steps{1, stride, stride + 1, stride - 1};
    static constexpr int count_bits = 10;

    /// After a stone.
    struct State {
        Cell cell = no_cell;
        std::size_t changes = 0;  ///< How many there have been.
        std::uint64_t hash = 1;
        PerColor<std::uint64_t> threats{};  ///< The count of each.
        PerColor<int> worth{};
    };

    /// Where a point is in `lines_`.
    struct Place {
        int index = 0;
        int shift = 0;
    };

    static constexpr int shift_of(Threat threat) {
        return (static_cast<int>(threat) - static_cast<int>(Threat::two_open_threes)) * count_bits;
    }
    static std::array<Place, line_count> places_of(Cell cell);

    const State& now() const { return states_[trials_]; }

    /// With the point of this place in the middle of the lowest 2 * reach + 1.
    Stretch stretch_around(Place place, int reach) const {
        return std::rotr(lines_[place.index], place.shift - 2 * reach);
    }

    void toggle(Cell cell, Stretch bits);
    void look_at(Cell cell);
    Change* note_reshaping(Cell cell, Change* next) const;
    void apply(std::span<Change> changes, State& state);

    Rule rule_;
    Board board_;  ///< For the judge of fouls.
    Color to_move_;
    const ShapeTable& shapes_;
    std::span<const Pattern> patterns_ = patterns_by_shapes();
    PerColor<std::span<const Prospect>> prospects_;

    std::vector<Cell> cells_;
    std::vector<Stretch> lines_;  ///< Each is a ring, in which the border follows the board's points.
    std::vector<Spot> spots_;
    PerColor<std::vector<Threat>> threats_;  ///< Apart from the spots, so that they can be scanned as bytes.

    int first_stones_ = 0;
    Cell before_the_latest_ = no_cell;
    int trials_ = 0;
    std::vector<State> states_;
    std::vector<Change> changes_;
};

/// A stone that is on the board for as long as this lives.
class Trial {
public:
    Trial(Position& position, Cell cell) : position_(position) { position_.play(cell); }
    ~Trial() { position_.take_back(); }
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

private:
    Position& position_;
};

}  // namespace gomoku::computer
