#include "common/computer/shape.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace gomoku::computer {
namespace {

/// A ray, as far as the first enemy stone or the edge.
struct Side {
    int room = 0;
    unsigned stones = 0;
    bool ends_at_enemy = false;

    static Side of(unsigned own, unsigned enemy) {
        const int room = std::min(std::countr_zero(enemy), Ray::length);
        const unsigned end = 1U << room;
        return {room, own % end, (enemy & ~own & end) != 0};
    }

    int number() const { return static_cast<int>((stones | 1U << room) * 2) + (ends_at_enemy ? 1 : 0); }
    int run() const { return std::countr_one(stones); }
    bool is_shut() const { return ends_at_enemy && run() == room; }
    bool is_empty(int index) const { return (stones >> index & 1U) == 0; }
    Side with_own(int index) const { return {room, stones | 1U << index, ends_at_enemy}; }
    Side with_enemy(int index) const { return of(stones, 1U << index); }
};

Shape one_stone_short_of(Shape shape) {
    switch (shape) {
        case Shape::five: return Shape::four;
        case Shape::open_four: return Shape::open_three;
        case Shape::four: return Shape::three;
        case Shape::open_three: return Shape::open_two;
        case Shape::three: return Shape::two;
        default: return Shape::none;
    }
}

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

        const Shape shape = one_stone_short_of(std::max(best_growth(left, right), best_growth(right, left)));
        const bool is_open_four = shape == Shape::four && !can_stop_four(left, right) && !can_stop_four(right, left);
        return is_open_four ? Shape::open_four : shape;
    }

    Shape best_growth(Side side, Side opposite) {
        Shape best = Shape::none;
        for (int index = 0; index < side.room; ++index) {
            if (side.is_empty(index)) best = std::max(best, shape_of(side.with_own(index), opposite));
        }
        return best;
    }

    bool can_stop_four(Side side, Side opposite) {
        for (int index = 0; index < side.room; ++index) {
            if (side.is_empty(index) && shape_of(side.with_enemy(index), opposite) < Shape::four) return true;
        }
        return false;
    }

    bool needs_exactly_five_;
    bool can_be_shut_in_;
    std::array<std::array<std::optional<Shape>, ShapeTable::side_count>, ShapeTable::side_count> known_{};
};

}  // namespace

const ShapeTable& ShapeTable::of(Rule rule, Color color) {
    const RuleTraits traits = traits_of(rule);
    if (traits.five_can_be_shut_in) {
        static const ShapeTable unshut_five(true, true);
        return unshut_five;
    }
    if (color == Color::black ? traits.black_needs_exactly_five : traits.white_needs_exactly_five) {
        static const ShapeTable exactly_five(true, false);
        return exactly_five;
    }
    static const ShapeTable five_or_more(false, false);
    return five_or_more;
}

ShapeTable::ShapeTable(bool needs_exactly_five, bool can_be_shut_in) {
    std::array<Side, side_count> sides{};
    for (unsigned own = 0; own < mask_count; ++own) {
        for (unsigned enemy = 0; enemy < mask_count; ++enemy) {
            const Side side = Side::of(own, enemy);
            sides_[own][enemy] = static_cast<std::uint8_t>(side.number());
            sides[side.number()] = side;
        }
    }
    ShapeJudge judge(needs_exactly_five, can_be_shut_in);
    for (const Side left : sides) {
        for (const Side right : sides) shapes_[left.number()][right.number()] = judge.shape_of(left, right);
    }
}

}  // namespace gomoku::computer
