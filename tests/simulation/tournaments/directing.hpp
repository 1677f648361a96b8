#pragma once

#include "tests/simulation/stage.hpp"

// What arbiters choose.

namespace gomoku::test {

proto::TournamentPlan pick_plan(Stage& stage);

/// Mostly what the event needs to go on; otherwise any act, whether or not it is allowed.
proto::Request pick_direction(Stage& stage, const server::Tournament& event);

}  // namespace gomoku::test
