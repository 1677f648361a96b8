#include "common/computer/position.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/computer/random.hpp"

namespace gomoku::computer {
namespace {

constexpr std::uint8_t bit_at(int distance) {
    return static_cast<std::uint8_t>(1U << (distance - 1));
}

}  // namespace

Position::Position(const Game& game) : board_(game.rules().size), to_move_(game.to_move()), spots_(cell_count) {
    for (const Color color : {Color::black, Color::white}) {
        sides_[index_of(color)] = {&ShapeTable::of(game.rules().rule, color),
                                   &ProspectTable::of(game.rules().rule, color)};
    }
    for (const Point point : board_.empty_points()) {
        cells_.push_back(cell_of(point));
        see_edges(point);
        vacate(spots_[cell_of(point)]);
    }
    for (const Cell cell : cells_) {
        if (const auto stone = game.board().at(point_of(cell))) put(cell, *stone);
    }
}

bool Position::are_in_line(Cell one, Cell another) {
    const int dx = std::abs(point_of(one).x - point_of(another).x);
    const int dy = std::abs(point_of(one).y - point_of(another).y);
    return std::max(dx, dy) < 5 && (dx == 0 || dy == 0 || dx == dy);
}

std::vector<Cell> Position::spoilers_of(Cell target) const {
    const int side = index_of(other(to_move_));
    const Spot& spot = spots_[target];
    std::vector spoilers{target};
    for (int way = 0; way < way_count; ++way) {
        const Shape shape = spot.shapes[side][way / 2];
        if (shape < Shape::four) continue;
        for (int distance = 1; distance <= Ray::length; ++distance) {
            const Cell cell = target + distance * steps[way];
            if (!spots_[cell].is_empty) continue;
            Ray blocked = spot.ray(way, side);
            blocked.enemy |= bit_at(distance);
            if (sides_[side].shapes->between(blocked, spot.ray(way ^ 1, side)) < shape) spoilers.push_back(cell);
        }
    }
    return spoilers;
}

void Position::play(Cell cell) {
    put(cell, to_move_);
    to_move_ = other(to_move_);
}

void Position::take_back(Cell cell) {
    to_move_ = other(to_move_);
    board_.remove(point_of(cell));
    --stones_;
    toggle_in_rays(cell, to_move_);
    vacate(spots_[cell]);
}

void Position::see_edges(Point point) {
    const Cell cell = cell_of(point);
    for (int way = 0; way < way_count; ++way) {
        std::uint8_t outside = 0;
        for (int distance = Ray::length; !board_.contains(point_of(cell + distance * steps[way])); --distance) {
            outside |= bit_at(distance);
        }
        spots_[cell].stones_seen[way] = {outside, outside};
    }
}

void Position::put(Cell cell, Color color) {
    board_.place(point_of(cell), color);
    ++stones_;
    toggle_in_rays(cell, color);
    spots_[cell].is_empty = false;
    for (const int side : {0, 1}) set_prospect(spots_[cell], side, {});
}

void Position::toggle_in_rays(Cell cell, Color color) {
    hash_ ^= Random(cell * 2 + index_of(color)).next();
    for (int way = 0; way < way_count; ++way) {
        for (int distance = 1; distance <= Ray::length; ++distance) {
            Spot& spot = spots_[cell - distance * steps[way]];
            spot.stones_seen[way][index_of(color)] ^= bit_at(distance);
            if (spot.is_empty) reshape(spot, way / 2);
        }
    }
}

void Position::vacate(Spot& spot) {
    spot.is_empty = true;
    for (const int side : {0, 1}) {
        for (int way = 0; way < way_count; way += 2) {
            spot.shapes[side][way / 2] = sides_[side].shapes->between(spot.ray(way, side), spot.ray(way + 1, side));
        }
        set_prospect(spot, side, sides_[side].prospects->from(spot.shapes[side]));
    }
}

inline void Position::reshape(Spot& spot, int line) {
    for (const int side : {0, 1}) {
        const Shape shape = sides_[side].shapes->between(spot.ray(2 * line, side), spot.ray(2 * line + 1, side));
        if (shape == spot.shapes[side][line]) continue;
        spot.shapes[side][line] = shape;
        set_prospect(spot, side, sides_[side].prospects->from(spot.shapes[side]));
    }
}

inline void Position::set_prospect(Spot& spot, int side, Prospect prospect) {
    Tally& tally = sides_[side];
    const Prospect old = std::exchange(spot.prospects[side], prospect);
    tally.worth += prospect.worth - old.worth;
    --tally.threats[static_cast<int>(old.threat)];
    ++tally.threats[static_cast<int>(prospect.threat)];
}

}  // namespace gomoku::computer
