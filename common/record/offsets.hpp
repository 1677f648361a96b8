#pragma once

#include "common/record/reading.hpp"

// The openings of Piskvork and the Gomocup, one a line: pairs "x,y" from the centre, with y downwards.

namespace gomoku::record {

bool looks_like_offsets(std::string_view text);

/// Precondition: as for read_moves.
Reading read_offsets(std::string_view text, const ReadOptions& options = {});

}  // namespace gomoku::record
