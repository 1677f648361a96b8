#pragma once

#include "client/record/options.hpp"

namespace gomoku::record_tool {

/// Prints the result to standard output, and warnings and errors to standard error. False if there was an error, or if
/// check found an illegal game.
bool run(const Options& options);

}  // namespace gomoku::record_tool
