#pragma once

#include <string_view>

// Files that the build puts into the server, by embedded.cpp.in.

namespace gomoku::server::embedded {

/// puzzles.txt, in which each line ends with a line feed.
extern const std::string_view puzzles;

/// client/texts/zh-CN.json, which has the words about record files.
extern const std::string_view chinese;

}  // namespace gomoku::server::embedded
