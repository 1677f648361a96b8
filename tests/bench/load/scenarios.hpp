#pragma once

#include <string>

namespace gomoku::bench {

/// Prints a figure beside its target. True if it is under it.
bool judge(const std::string& figure, double value, double limit);

// Each prints its figures, and gives false if one misses its target. docs/performance.md describes them.
bool smoke();
bool many_games();
bool lone_game();
bool big_audience();
bool computer_games();
bool few_accounts();
bool many_accounts();
bool small_tournament();
bool big_tournament();
bool full_analysis_queue();
bool floods();
bool restart();
bool scaling();
bool soak();

}  // namespace gomoku::bench
