#pragma once

namespace gomoku::computer {

inline constexpr int min_level = 1;
inline constexpr int max_level = 6;

}  // namespace gomoku::computer
