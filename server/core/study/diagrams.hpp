#pragma once

#include "proto/analysis.hpp"

// Between the protocol's positions and games.

namespace gomoku::server {

/// The game that has come to this position, with any result on the board. Throws Refused with the error that a room
/// would give for the first stone or move that is illegal.
Game game_of(const proto::Diagram& diagram, Fouls fouls = Fouls::refuse);

/// Likewise, but it also refuses one that has a result.
Game unfinished_game_of(const proto::Diagram& diagram);

/// All stones but the last just lie there.
proto::Diagram diagram_of(const Game& game);

/// For the side to move. Precondition: the game has no result.
std::map<Point, proto::Open<Foul>> forbidden_in(const Game& game);

}  // namespace gomoku::server
