#pragma once

#include "common/record/reading.hpp"

// A user's own copy of renju.net's database. Its terms forbid serving it, so the server has no such reader.

namespace gomoku::files {

bool looks_like_rif(std::string_view text);

/// Precondition: the text is valid UTF-8.
record::Reading read_rif(std::string_view text, const record::ReadOptions& options);

}  // namespace gomoku::files
