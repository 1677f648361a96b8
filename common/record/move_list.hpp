#pragma once

#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// Plain lists of moves, a game a line: "h8 i9", "H8I9" or "1. h8, 2. i9".

namespace gomoku::record {

/// Whether a line is meant as moves. A title may name one point, as "Group A1" does, but does not start with it.
bool has_moves(std::string_view text);

/// Precondition of all readers: the text is valid UTF-8, and its lines end in LF or CRLF.
Reading read_moves(std::string_view text, const ReadOptions& options = {});

/// Lower-case points and "pass", with single spaces between them.
std::string join_moves(const std::vector<Move>& moves);

/// That, as a line.
Written write_moves(const Record& record);

}  // namespace gomoku::record
