#pragma once

#include "tests/simulation/script.hpp"
#include "tests/simulation/tournaments/chronicle.hpp"

// Each of these must be told of things after the chronicle.

namespace gomoku::test {

std::unique_ptr<Script> hold_tournaments(Stage& stage, const Chronicle& chronicle);

std::unique_ptr<Check> check_answers(Stage& stage, const Chronicle& chronicle);
std::unique_ptr<Check> check_boards(Stage& stage, const Chronicle& chronicle);
std::unique_ptr<Check> check_results(Stage& stage, const Chronicle& chronicle);

}  // namespace gomoku::test
