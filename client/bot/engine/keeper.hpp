#pragma once

#include <array>

namespace gomoku::bot {

/// The program's input, output and errors; the line whose closing ends it; and where errno goes if it cannot be run.
using KeeperEnds = std::array<int, 5>;

/// The whole life of a Child's keeper, from just after the fork. It exits with the program's shell_status().
[[noreturn]] void keep(KeeperEnds ends, char* const* arguments);

inline constexpr int status_of_signals = 128;

/// From what waitpid gives: the exit status, or status_of_signals plus the fatal signal.
int shell_status(int wait_status);

}  // namespace gomoku::bot
