#pragma once

#include <vector>

#include "common/tournament/table.hpp"

namespace gomoku::tournament {

struct Standing {
    int rank = 0;  ///< Equal places are shared: 1, 1, 3.
    int entrant = 0;
    double points = 0;
    std::vector<double> tiebreaks;  ///< In the table's order.

    bool operator==(const Standing&) const = default;
};

/// Every entrant, best first, and those who share a place in seeding order. A game without a result adds nothing yet.
///
/// A knockout's points are the rounds that one has got through, and whoever is still in ranks above those who went out
/// in the same round. An arena gives 2 for a win and 1 for a draw, and twice that after two wins in a row.
std::vector<Standing> standings(const Table& table);

}  // namespace gomoku::tournament
