#pragma once

#include <string_view>

namespace gomoku::test {

/// Feeds a script to a hub with three greeted connections and one fresh one. Each line starts with a character that
/// says what happens:
///   0 to 3   the rest of the line comes in on that connection, with each @ replaced by the newest room's code,
///            and each ^ by the newest tournament's id
///   a to d   connection 0 to 3 drops, and its player comes back
///   s, m, w  a second, a minute or a week passes
///   t        the computer ends its oldest thought
///   f        the disk becomes full, or has room again
///   k        the server crashes and restarts
/// Throws if the server sends a malformed message, or cannot load what it stored.
void run_hub_script(std::string_view script);

}  // namespace gomoku::test
