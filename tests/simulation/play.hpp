#pragma once

#include "proto/message.hpp"
#include "tests/simulation/dice.hpp"

// What people choose at a board, whoever has put them there.

namespace gomoku::test {

proto::Settings pick_settings(Dice& dice);

/// Whether or not it is the viewer's turn, or the viewer has a seat.
proto::Request pick_play(Dice& dice, const proto::Snapshot& view);

/// No two are the same.
std::string pick_line(Dice& dice);

}  // namespace gomoku::test
