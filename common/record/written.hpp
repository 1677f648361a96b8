#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gomoku::record {

/// What all writers give. Their precondition is that the record's moves are on its board.
struct Written {
    std::string text;                   ///< UTF-8, ending in a line feed.
    std::vector<std::string> warnings;  ///< What was left out or changed.
    std::optional<std::string> error;   ///< Why the format cannot hold this game. There is no text then.
};

}  // namespace gomoku::record
