#include "common/opening_steps.hpp"

#include <array>

namespace gomoku {
namespace {

using enum StepName;
constexpr Color by_black = Color::black;
constexpr Color by_white = Color::white;

constexpr Step places(Color by, StepName name, std::optional<Area> area = std::nullopt) {
    return {.name = name, .by = by, .area = area};
}

constexpr Area inside(int side) {
    return {.farthest = side / 2};
}

constexpr Area outside(int side) {
    return {.nearest = side / 2 + 1};
}

constexpr Step may_swap(Color by, StepName name = choose, std::optional<Option> third_option = std::nullopt) {
    return {.name = name, .by = by, .action = TurnAction::choose, .third_option = third_option};
}

constexpr Step declares(Color by, int most) {
    return {.name = declare, .by = by, .action = TurnAction::declare, .count = most};
}

constexpr Step black_proposes(int count = 0) {
    return {.name = propose, .by = by_black, .action = TurnAction::propose, .count = count};
}

constexpr Step on_centre = places(by_black, centre, inside(1));
constexpr Step one_of_three = places(by_black, lay_three);
constexpr Step standard_second = places(by_black, standard_start, inside(3));
constexpr Step standard_third = places(by_black, standard_start, inside(5));
constexpr Step white_plays = places(by_white, anywhere);
constexpr Step white_picks = places(by_white, pick);

// clang-format off
constexpr std::array pro{on_centre, white_plays, places(by_black, away, outside(5))};
constexpr std::array long_pro{on_centre, white_plays, places(by_black, away, outside(7))};

constexpr std::array swap1{one_of_three, one_of_three, one_of_three, may_swap(by_white)};
constexpr std::array swap2{
    one_of_three, one_of_three, one_of_three, may_swap(by_white, choose_or_lay_two, Option::place_two)};
constexpr std::array swap2_with_two_more{places(by_white, lay_two), places(by_white, lay_two), may_swap(by_black)};

constexpr std::array rif{
    on_centre, standard_second, standard_third, may_swap(by_white),
    white_plays, black_proposes(2), white_picks};
constexpr std::array yamaguchi{
    on_centre, standard_second, standard_third, declares(by_black, 12), may_swap(by_white),
    white_plays, black_proposes(), white_picks};
constexpr std::array soosyrv8{
    on_centre, standard_second, standard_third, may_swap(by_white),
    white_plays, declares(by_white, 8), may_swap(by_black), black_proposes(), white_picks};

constexpr std::array taraguchi10{
    on_centre, may_swap(by_white),
    places(by_white, near, inside(3)), may_swap(by_black),
    places(by_black, near, inside(5)), may_swap(by_white),
    places(by_white, near, inside(7)), may_swap(by_black, choose_or_propose, Option::propose),
    places(by_black, near, inside(9)), may_swap(by_white)};
constexpr std::array taraguchi10_with_proposals{black_proposes(10), white_picks};
// clang-format on

}  // namespace

std::span<const Step> steps_of(Opening opening) {
    switch (opening) {
        case Opening::pro: return pro;
        case Opening::long_pro: return long_pro;
        case Opening::swap: return swap1;
        case Opening::swap2: return swap2;
        case Opening::rif: return rif;
        case Opening::yamaguchi: return yamaguchi;
        case Opening::soosyrv8: return soosyrv8;
        case Opening::taraguchi10: return taraguchi10;
        case Opening::free: break;
    }
    return {};
}

std::span<const Step> steps_after(Option third_option) {
    if (third_option == Option::place_two) return swap2_with_two_more;
    return taraguchi10_with_proposals;
}

}  // namespace gomoku
