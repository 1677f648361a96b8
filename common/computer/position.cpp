#include "common/computer/position.hpp"

#include "common/computer/random.hpp"

namespace gomoku::computer {
namespace {

constexpr int lines_per_direction = 2 * max_board_size;
constexpr Stretch off_the_board = 3;

/// A stone changes its own point, and those within reach on its four lines.
constexpr std::size_t most_changes = 1 + 8 * shape_reach;

std::uint64_t hash_of(Cell cell, Color color) {
    return Random(cell * 2 + index_of(color)).next();
}

}  // namespace

Position::Position(const Game& game)
    : rule_(game.rules().rule),
      board_(game.board()),
      to_move_(game.to_move()),
      shapes_(ShapeTable::of(rule_)),
      prospects_{prospects_of(rule_, Color::black), prospects_of(rule_, Color::white)},
      lines_(std::size_t{line_count} * lines_per_direction, ~Stretch{0}),
      spots_(cell_count),
      threats_{std::vector<Threat>(cell_count), std::vector<Threat>(cell_count)},
      states_(1 + board_.size() * board_.size()) {
    for (const Point point : Board(board_.size()).empty_points()) {
        const Cell cell = cell_of(point);
        const auto stone = board_.at(point);
        cells_.push_back(cell);
        toggle(cell, off_the_board ^ (stone ? bits_of(*stone) : 0));
        if (!stone) continue;
        ++first_stones_;
        states_[0].hash ^= hash_of(cell, *stone);
    }
    for (const Point point : board_.empty_points()) look_at(cell_of(point));

    const auto played = [&moves = game.moves()](std::size_t age) {
        const Move move = age < moves.size() ? moves[moves.size() - 1 - age] : Move();
        return move ? cell_of(*move) : no_cell;
    };
    states_[0].cell = played(0);
    before_the_latest_ = played(1);
}

bool Position::is_near_a_stone(Cell cell) const {
    const auto [x, y] = point_of(cell);
    for (int dy = -2; dy <= 2; ++dy) {
        for (int dx = -2; dx <= 2; ++dx) {
            if (board_.at({x + dx, y + dy})) return true;
        }
    }
    return false;
}

std::vector<Cell> Position::spoilers_of(Cell target) const {
    const Color enemy = other(to_move_);
    const auto places = places_of(target);
    std::vector<Cell> spoilers;
    spoilers.reserve(16);
    spoilers.push_back(target);
    for (int line = 0; line < line_count; ++line) {
        const Stretch stretch = stretch_around(places[line], shape_reach);
        const Shape shape = shapes_.shape_amid(stretch, enemy);
        if (shape < Shape::four) continue;
        for (int distance = -shape_reach; distance <= shape_reach; ++distance) {
            const int shift = 2 * (shape_reach + distance);
            if ((stretch >> shift & 3U) == 0 && shapes_.shape_amid(stretch | bits_of(to_move_) << shift, enemy) < shape)
                spoilers.push_back(target + distance * steps[line]);
        }
    }
    return spoilers;
}

void Position::play(Cell cell) {
    State& state = states_[trials_ + 1];
    state = states_[trials_++];
    state.cell = cell;
    state.hash ^= hash_of(cell, to_move_);
    board_.place(point_of(cell), to_move_);
    toggle(cell, bits_of(to_move_));
    to_move_ = other(to_move_);

    if (changes_.size() <= state.changes + most_changes) changes_.resize(2 * (state.changes + most_changes));
    Change* const first = &changes_[state.changes];
    constexpr std::uint16_t nothing_on_any_line = 0x1111 * static_cast<unsigned>(Shape::none);
    *first = {cell, spots_[cell], {.shapes = {nothing_on_any_line, nothing_on_any_line}}};
    const std::span changes(first, note_reshaping(cell, first + 1));
    apply(changes, state);
    state.changes += changes.size();
}

void Position::take_back() {
    to_move_ = other(to_move_);
    board_.remove(point_of(now().cell));
    toggle(now().cell, bits_of(to_move_));
    const auto [of_black, of_white] = prospects_;
    Spot* const spots = spots_.data();
    const PerColor<Threat*> threats{threats_[0].data(), threats_[1].data()};
    for (const auto& [cell, before, after] : changes_by(trials_)) {
        spots[cell] = before;
        threats[0][cell] = of_black[before.patterns[0]].threat;
        threats[1][cell] = of_white[before.patterns[1]].threat;
    }
    --trials_;
}

std::array<Position::Place, Position::line_count> Position::places_of(Cell cell) {
    const auto [x, y] = point_of(cell);
    return {{{y, 2 * x},
             {lines_per_direction + x, 2 * y},
             {2 * lines_per_direction + max_board_size + x - y, 2 * x},
             {3 * lines_per_direction + x + y, 2 * y}}};
}

void Position::toggle(Cell cell, Stretch bits) {
    for (const Place place : places_of(cell)) lines_[place.index] ^= bits << place.shift;
}

void Position::look_at(Cell cell) {
    const auto places = places_of(cell);
    Change change{cell};
    for (int line = 0; line < line_count; ++line) {
        for (const Color color : {Color::black, Color::white}) {
            const Shape shape = shapes_.shape_amid(stretch_around(places[line], shape_reach), color);
            change.after.shapes[index_of(color)] |=
                static_cast<std::uint16_t>(static_cast<unsigned>(shape) << 4 * line);
        }
    }
    apply({&change, 1}, states_[0]);
}

/// Lists the empty points whose shapes a stone at `cell` has changed, and gives the list's end. Most of a search's time
/// is spent here and in apply(), so neither branches on what it finds.
Position::Change* Position::note_reshaping(Cell cell, Change* next) const {
    constexpr Stretch low_bits_within_reach = 0x155555;
    const auto places = places_of(cell);
    for (int line = 0; line < line_count; ++line) {
        const Stretch stretch = stretch_around(places[line], 2 * shape_reach);
        const Cell farthest = cell - shape_reach * steps[line];
        const unsigned others = ~(15U << 4 * line);
        Stretch empty = ~(stretch | stretch >> 1U) >> 2 * shape_reach & low_bits_within_reach;
        for (; empty != 0; empty &= empty - 1) {
            const int shift = std::countr_zero(empty);
            const Cell neighbour = farthest + shift / 2 * steps[line];
            const Spot before = spots_[neighbour];
            const unsigned shapes = shapes_.shapes_amid(stretch >> shift);
            const auto black = static_cast<std::uint16_t>((before.shapes[0] & others) | (shapes & 15U) << 4 * line);
            const auto white = static_cast<std::uint16_t>((before.shapes[1] & others) | (shapes >> 4U) << 4 * line);
            next->cell = neighbour;
            next->before = before;
            next->after.shapes[0] = black;
            next->after.shapes[1] = white;
            next += ((black ^ before.shapes[0]) | (white ^ before.shapes[1])) != 0 ? 1 : 0;
        }
    }
    return next;
}

/// Works out the patterns from the changes' shapes, and all that follows from those.
void Position::apply(std::span<Change> changes, State& state) {
    static constexpr auto counts = [] {
        std::array<std::uint64_t, static_cast<int>(Threat::five) + 1> units{};
        for (auto threat = static_cast<std::size_t>(Threat::two_open_threes); threat < units.size(); ++threat)
            units[threat] = std::uint64_t{1} << shift_of(static_cast<Threat>(threat));
        return units;
    }();
    const auto patterns = patterns_;
    Spot* const spots = spots_.data();
    for (const int side : {0, 1}) {
        const auto prospects = prospects_[side];
        Threat* const threats = threats_[side].data();
        std::uint64_t threat_counts = state.threats[side];
        int worth = state.worth[side];
        for (auto& [cell, before, after] : changes) {
            const Pattern pattern = patterns[after.shapes[side]];
            const Prospect old = prospects[before.patterns[side]];
            const Prospect prospect = prospects[pattern];
            spots[cell].shapes[side] = after.shapes[side];
            spots[cell].patterns[side] = after.patterns[side] = pattern;
            threats[cell] = prospect.threat;
            threat_counts += counts[static_cast<int>(prospect.threat)] - counts[static_cast<int>(old.threat)];
            worth += prospect.worth - old.worth;
        }
        state.threats[side] = threat_counts;
        state.worth[side] = worth;
    }
}

}  // namespace gomoku::computer
