#pragma once

#include <string>

#include "common/tournament/table.hpp"

namespace gomoku::tournament {

/// The standings with their tie-breaks and each round's game, as RFC 4180 has it. A game reads like "12w1": the
/// opponent's number, `w` for the opener or else `b`, and the result as in a TRF. No cell can be taken for a formula.
/// It starts with a byte order mark, without which Excel misreads UTF-8.
std::string write_csv(const Table& table);

}  // namespace gomoku::tournament
