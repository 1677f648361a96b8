#pragma once

#include "common/record/reading.hpp"

// The Chinese computer-games contests: {[C5][first][second][result][date place][event];B(H,8);W(H,9)}.

namespace gomoku::record {

bool looks_like_c5(std::string_view text);

/// Precondition: as for read_moves.
Reading read_c5(std::string_view text, const ReadOptions& options = {});

}  // namespace gomoku::record
