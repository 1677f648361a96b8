#pragma once

#include <span>

#include "common/action.hpp"
#include "common/rules.hpp"

namespace gomoku {

enum class TurnAction : std::uint8_t { move, choose, declare, propose };

/// What a step is about, so that a client can explain it.
enum class StepName : std::uint8_t {
    centre,
    anywhere,
    away,
    near,
    lay_three,
    lay_two,
    standard_start,
    choose,
    choose_or_lay_two,
    choose_or_propose,
    declare,
    propose,
    pick,
};

/// The points at a distance from the centre, in the steps of a king: up to 1 is the central 3x3.
struct Area {
    int nearest = 0;
    int farthest = max_board_size;
};

/// One turn of an opening.
struct Step {
    StepName name = StepName::anywhere;
    Color by = Color::black;  ///< Whoever holds this colour now acts, whichever stone is next.
    TurnAction action = TurnAction::move;
    std::optional<Area> area;
    int count = 0;  ///< Of fifth moves: the most that may be declared, or how many are proposed if none were.

    std::optional<Option> third_option;  ///< Beside the two colours.
};

std::span<const Step> steps_of(Opening opening);

/// The steps that replace the remaining ones when a third option is chosen.
std::span<const Step> steps_after(Option third_option);

}  // namespace gomoku
