#pragma once

#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// RenLib's libraries: one tree on a board of 15x15, with comments, labels and marked moves.

namespace gomoku::record {

/// A library does not say how its texts are encoded. This turns one of them into UTF-8, or back.
using Recode = std::function<std::string(std::string_view)>;

bool looks_like_renlib(std::string_view bytes);

/// The oldest ones have no header, so this is true of some other files too.
bool looks_like_old_renlib(std::string_view bytes);

Reading read_renlib(std::string_view bytes, const Recode& to_utf8, const ReadOptions& options = {});

/// An error for another board, for setup stones, and for a move out of turn.
Written write_renlib(const Record& record, const Tree& tree, const Recode& from_utf8);

}  // namespace gomoku::record
