#pragma once

#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// The Smart Game Format. docs/records.md lists the private properties, which start with X.

namespace gomoku::record {

/// Each level of nesting is a node, and has no other limit.
inline constexpr std::size_t max_sgf_depth = max_nodes;

/// Whether a game tree starts anywhere in it.
bool looks_like_sgf(std::string_view text);

/// Each game has its tree. Precondition: as for read_moves.
Reading read_sgf(std::string_view text, const ReadOptions& options = {});

/// FF[4] GM[4], which holds all of a record. Joined, such texts are a collection.
Written write_sgf(const Record& record);

/// The moves and their times are the tree's.
Written write_sgf(const Record& record, const Tree& tree);

}  // namespace gomoku::record
