#include "common/computer/prospect.hpp"

#include <algorithm>
#include <functional>

namespace gomoku::computer {
namespace {

int weight_of(Shape shape) {
    switch (shape) {
        case Shape::two: return 1;
        case Shape::open_two:
        case Shape::three: return 4;
        case Shape::open_three: return 24;
        case Shape::four: return 28;
        case Shape::open_four: return 100;
        case Shape::five: return 400;
        default: return 0;
    }
}

/// Games are won where lines cross, so each pair of shapes adds to the sum of their weights.
std::int16_t worth_of(Shapes shapes) {
    int sum = 0;
    int pairs = 0;
    for (const Shape shape : shapes) {
        pairs += sum * weight_of(shape);
        sum += weight_of(shape);
    }
    return static_cast<std::int16_t>(sum + std::min(pairs / 6, 400));
}

Threat threat_of(Shape best, Shape second) {
    if (best == Shape::five) return Threat::five;
    if (best == Shape::open_four || second == Shape::four) return Threat::unstoppable;
    if (best == Shape::four) return second >= Shape::three ? Threat::four_and_three : Threat::four;
    return best == Shape::open_three ? Threat::open_three : Threat::none;
}

Prospect prospect_of(Shapes shapes, bool has_fouls) {
    std::ranges::sort(shapes, std::greater());
    const Threat threat = threat_of(shapes[0], shapes[1]);
    if (!has_fouls || threat == Threat::five) return {worth_of(shapes), threat};

    const bool is_foul = shapes.back() == Shape::overline || shapes[1] >= Shape::four;
    if (is_foul) return {.may_be_foul = true};
    if (std::ranges::count(shapes, Shape::open_three) >= 2) return {.threat = threat, .may_be_foul = true};
    return {worth_of(shapes), threat, shapes[0] == Shape::open_four};  // That may be two fours on one line.
}

}  // namespace

const ProspectTable& ProspectTable::of(Rule rule, Color color) {
    if (traits_of(rule).black_has_fouls && color == Color::black) {
        static const ProspectTable with_fouls(true);
        return with_fouls;
    }
    static const ProspectTable without_fouls(false);
    return without_fouls;
}

ProspectTable::ProspectTable(bool has_fouls) {
    for (int index = 0; index < size; ++index) {
        Shapes shapes{};
        int digits = index;
        for (Shape& shape : shapes) {  // In the reverse of from()'s order, which makes no difference.
            shape = static_cast<Shape>(digits % shape_count);
            digits /= shape_count;
        }
        prospects_[index] = prospect_of(shapes, has_fouls);
    }
}

}  // namespace gomoku::computer
