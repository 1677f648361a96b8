#pragma once

#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// The records of Piskvork and of the Gomocup: a header, a line "x,y,milliseconds" for each move, and a footer.

namespace gomoku::record {

bool looks_like_psq(std::string_view text);

/// Also reads files that were joined. Precondition: as for read_moves.
Reading read_psq(std::string_view text, const ReadOptions& options = {});

/// An error for a game with a pass.
Written write_psq(const Record& record);

}  // namespace gomoku::record
