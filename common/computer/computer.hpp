#pragma once

#include <cstdint>
#include <functional>

#include "common/computer/levels.hpp"
#include "common/match.hpp"

namespace gomoku::computer {

/// A legal deed for whatever game.task() asks, and no foul. The same game, level and seed give the same deed, unless
/// `must_stop` turns true: it is asked about every millisecond, and then the best so far is given. That is sensible
/// even if it is true from the start. Any number of threads may call this at once.
/// Preconditions: the game has no result, and min_level <= level <= max_level.
Deed take_turn(const Game& game, int level, std::uint64_t seed, const std::function<bool()>& must_stop);

/// How long the seat to act may think: at most a second, and well within its clock. It can be zero.
Duration thinking_time(const Match& match, Instant now);

/// How long this level waits before it thinks, so that its move can be told from the one before. The clock has room for
/// it beside all the thinking that the level can use.
Duration pause_before_thinking(const Match& match, int level, Instant now);

/// It agrees to anything but a draw.
bool accepts(OfferKind kind);

}  // namespace gomoku::computer
