#pragma once

#include <string_view>

namespace gomoku::proto {

/// True for a well-known password or a word of this game, also with the usual digits around it, for a run along the
/// keyboard or the alphabet, and for repeats of these or of a few characters. `key` is in lower case, without spaces.
bool is_common_password(std::string_view key);

}  // namespace gomoku::proto
