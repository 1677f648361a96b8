#pragma once

#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// The Smart Game Format. docs/records.md lists the private properties, which start with X.

namespace gomoku::record {

/// Some programs nest each move in the one before, so this is as high as max_moves.
inline constexpr std::size_t max_sgf_depth = max_moves;

/// Whether a game tree starts anywhere in it.
bool looks_like_sgf(std::string_view text);

/// The main line of each game tree. Precondition: as for read_moves.
Reading read_sgf(std::string_view text, const ReadOptions& options = {});

/// FF[4] GM[4], which holds all of a record. Joined, such texts are a collection.
Written write_sgf(const Record& record);

}  // namespace gomoku::record
