#pragma once

#include "common/record/reading.hpp"

// RenLib's positions: a byte with the count of moves, and a byte for each.

namespace gomoku::record {

/// It has no signature, so this is true of some short texts too.
bool looks_like_pos(std::string_view bytes);

Reading read_pos(std::string_view bytes, const ReadOptions& options = {});

}  // namespace gomoku::record
