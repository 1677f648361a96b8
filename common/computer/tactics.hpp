#pragma once

#include <cstdint>
#include <vector>

#include "common/computer/position.hpp"

namespace gomoku::computer {

/// The most urgent thing on the board, for the side to move.
struct Situation {
    enum class Kind : std::uint8_t { has_five, faces_five, has_unstoppable, faces_unstoppable, quiet };

    Kind kind = Kind::quiet;
    Cell at = 0;  ///< Where that stone would go.

    bool is_won() const { return kind == Kind::has_five || kind == Kind::has_unstoppable; }
};

Situation situation_of(const Position& position);

/// How good a move looks for the side to move: for what it makes, and for what it takes from the opponent.
int appeal_of(const Position& position, Cell cell);

/// Visits the points where the side to move would make at least this threat, fouls too, the strongest first.
void for_each_threat(const Position& position, Threat least, auto visit) {
    const Color own = position.to_move();
    for (int rank = static_cast<int>(Threat::five); rank >= static_cast<int>(least); --rank) {
        const auto threat = static_cast<Threat>(rank);
        if (threat > Threat::open_three && position.count(threat, own) == 0) continue;
        for (Cell at = position.next_with(threat, own); at != no_cell; at = position.next_with(threat, own, at))
            visit(at);
    }
}

// These lists are for the side to move. They hold no fouls, and the most appealing move comes first.

/// All that may answer the opponent's threat: blocks and then, unless it is a five, fours. Empty if the game is lost.
/// Precondition: the side to move faces a threat.
std::vector<Cell> defences(const Position& position, Situation situation);

std::vector<Cell> threats(const Position& position, Threat least);

/// At most `count`, and none that does nothing.
std::vector<Cell> appealing_moves(const Position& position, int count);

}  // namespace gomoku::computer
