#include "common/computer/shape.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace gomoku::computer {
namespace {

/// The next points in one direction, as far as the first enemy stone or the edge. The nearest is the lowest bit.
struct Side {
    static constexpr int count = 4 << shape_reach;

    int room = 0;
    unsigned stones = 0;
    bool ends_at_enemy = false;

    static Side of(Stretch ray, Color color) {
        Side side;
        for (; side.room < shape_reach; ++side.room, ray >>= 2U) {
            if ((ray & bits_of(other(color))) != 0) return {side.room, side.stones, (ray & bits_of(color)) == 0};
            if ((ray & bits_of(color)) != 0) side.stones |= 1U << side.room;
        }
        return side;
    }

    int number() const { return static_cast<int>((stones | 1U << room) * 2) + (ends_at_enemy ? 1 : 0); }
    int run() const { return std::countr_one(stones); }
    bool is_shut() const { return ends_at_enemy && run() == room; }
    bool is_empty(int index) const { return (stones >> index & 1U) == 0; }
    Side with_own(int index) const { return {room, stones | 1U << index, ends_at_enemy}; }
    Side with_enemy(int index) const { return {index, stones % (1U << index), true}; }
};

/// What a shape is one stone short of being, and at how many points.
struct Growth {
    Shape shape = Shape::none;
    int points = 0;

    void add(Shape grown) {
        const Shape before = one_stone_short_of(grown);
        if (before > shape) *this = {before, 0};
        if (before == shape) ++points;
    }

    Shape with_width() const {
        if (shape == Shape::open_two && points >= 3) return points == 3 ? Shape::wide_open_two : Shape::widest_open_two;
        if (shape == Shape::three && points >= 3) return Shape::wide_three;
        return shape == Shape::open_three && points >= 2 ? Shape::wide_open_three : shape;
    }

    static Shape one_stone_short_of(Shape grown) {
        if (grown == Shape::five) return Shape::four;
        if (grown == Shape::open_four) return Shape::open_three;
        if (grown == Shape::four) return Shape::three;
        if (grown >= Shape::open_three) return Shape::open_two;
        if (grown >= Shape::three) return Shape::two;
        if (grown >= Shape::open_two) return Shape::open_one;
        return grown == Shape::two ? Shape::one : Shape::none;
    }
};

class ShapeJudge {
public:
    ShapeJudge(bool needs_exactly_five, bool can_be_shut_in)
        : needs_exactly_five_(needs_exactly_five), can_be_shut_in_(can_be_shut_in) {}

    Shape shape_of(Side left, Side right) {
        std::optional<Shape>& known = known_[left.number()][right.number()];
        if (!known) known = work_out(left, right);
        return *known;
    }

private:
    Shape work_out(Side left, Side right) {
        const int run = left.run() + 1 + right.run();
        if (run > 5 && needs_exactly_five_) return Shape::overline;
        if (run >= 5) return can_be_shut_in_ && left.is_shut() && right.is_shut() ? Shape::none : Shape::five;

        Growth growth;
        grow(left, right, growth);
        grow(right, left, growth);
        if (growth.shape != Shape::four) return growth.with_width();
        return can_stop_four(left, right) || can_stop_four(right, left) ? Shape::four : Shape::open_four;
    }

    void grow(Side side, Side opposite, Growth& growth) {
        for (int index = 0; index < side.room; ++index) {
            if (side.is_empty(index)) growth.add(shape_of(side.with_own(index), opposite));
        }
    }

    bool can_stop_four(Side side, Side opposite) {
        for (int index = 0; index < side.room; ++index) {
            if (side.is_empty(index) && shape_of(side.with_enemy(index), opposite) < Shape::four) return true;
        }
        return false;
    }

    bool needs_exactly_five_;
    bool can_be_shut_in_;
    std::array<std::array<std::optional<Shape>, Side::count>, Side::count> known_{};
};

Stretch reversed(Stretch ray) {
    Stretch result = 0;
    for (int distance = 0; distance < shape_reach; ++distance, ray >>= 2U) result = result << 2U | (ray & 3U);
    return result;
}

/// With nothing beyond the first point that is off the board. That makes it no greater.
Stretch cut_at_the_edge(Stretch ray) {
    const Stretch edges = ray & ray >> 1U & 0x155U;
    return edges == 0 ? ray : ray % (Stretch{4} << std::countr_zero(edges));
}

}  // namespace

const ShapeTable& ShapeTable::of(Rule rule) {
    const auto shared = []<Rule Which>() -> const ShapeTable& {
        static const ShapeTable table(traits_of(Which));
        return table;
    };
    switch (rule) {
        case Rule::standard: return shared.operator()<Rule::standard>();
        case Rule::renju: return shared.operator()<Rule::renju>();
        case Rule::caro: return shared.operator()<Rule::caro>();
        case Rule::freestyle: break;
    }
    return shared.operator()<Rule::freestyle>();
}

ShapeTable::ShapeTable(RuleTraits rule) {
    std::vector<std::array<Side, 2>> sides;  // For black and for white, by column.
    for (Stretch ray = 0; ray < ray_count; ++ray) {
        const Stretch cut = cut_at_the_edge(ray);
        columns_[ray] = cut == ray ? static_cast<std::uint16_t>(sides.size()) : columns_[cut];
        if (cut == ray) sides.push_back({Side::of(ray, Color::black), Side::of(ray, Color::white)});
    }
    for (Stretch ray = 0; ray < ray_count; ++ray) {
        rows_[ray] = static_cast<std::uint32_t>(columns_[reversed(ray)] * sides.size());
    }

    ShapeJudge black(rule.black_needs_exactly_five, rule.five_can_be_shut_in);
    ShapeJudge white(rule.white_needs_exactly_five, rule.five_can_be_shut_in);
    shapes_.reserve(sides.size() * sides.size());
    for (const auto& left : sides) {
        for (const auto& right : sides) {
            const auto of_black = static_cast<unsigned>(black.shape_of(left[0], right[0]));
            const auto of_white = static_cast<unsigned>(white.shape_of(left[1], right[1]));
            shapes_.push_back(static_cast<std::uint8_t>(of_black | of_white << 4U));
        }
    }
}

}  // namespace gomoku::computer
