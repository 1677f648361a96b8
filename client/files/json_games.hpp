#pragma once

#include "common/record/reading.hpp"
#include "common/record/written.hpp"

// The JSON of /api/games: games or pages of games, one after another or in a list.

namespace gomoku::files {

inline constexpr int max_json_depth = 32;
inline constexpr std::size_t max_json_object_bytes = std::size_t{4} << 20U;

bool looks_like_json(std::string_view text);

/// Precondition: the text is valid UTF-8.
record::Reading read_json(std::string_view text, const record::ReadOptions& options);

/// One line, so that several games are JSON Lines.
record::Written write_json(const record::Record& record);

}  // namespace gomoku::files
