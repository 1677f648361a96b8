#include "common/computer/prospect.hpp"

#include <algorithm>

namespace gomoku::computer {
namespace {

int weight_of(Shape shape) {
    if (shape == Shape::five) return 400;
    if (shape == Shape::open_four) return 100;
    if (shape == Shape::four) return 28;
    if (shape >= Shape::open_three) return 24;
    if (shape >= Shape::open_two) return 4;
    return shape == Shape::two ? 1 : 0;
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
    if (best == Shape::four && second >= Shape::open_three) return Threat::four_and_open_three;
    if (best == Shape::four) return second >= Shape::three ? Threat::four_and_three : Threat::four;
    if (second >= Shape::open_three) return Threat::two_open_threes;
    return best >= Shape::open_three ? Threat::open_three : Threat::none;
}

/// `shapes` has the best one first.
Prospect prospect_of(Shapes shapes, bool has_fouls) {
    const Threat threat = threat_of(shapes[0], shapes[1]);
    if (!has_fouls || threat == Threat::five) return {worth_of(shapes), threat};

    const bool is_foul = shapes.back() == Shape::overline || shapes[1] >= Shape::four;
    if (is_foul) return {.may_be_foul = true};
    const Shape second_but_fours = shapes[0] >= Shape::four ? shapes[2] : shapes[1];
    if (second_but_fours >= Shape::open_three) return {.threat = threat, .may_be_foul = true};
    return {worth_of(shapes), threat, shapes[0] == Shape::open_four};  // That may be two fours on one line.
}

std::vector<Prospect> list_prospects(bool has_fouls) {
    std::vector<Prospect> prospects;
    for (const Shapes shapes : all_patterns()) prospects.push_back(prospect_of(shapes, has_fouls));
    return prospects;
}

}  // namespace

std::span<const Prospect> prospects_of(Rule rule, Color color) {
    static const std::vector<Prospect> with_fouls = list_prospects(true);
    static const std::vector<Prospect> without_fouls = list_prospects(false);
    return traits_of(rule).black_has_fouls && color == Color::black ? with_fouls : without_fouls;
}

}  // namespace gomoku::computer
