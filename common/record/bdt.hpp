#pragma once

#include "common/record/reading.hpp"

// RenjuBase's games, one a line: year,event=[black,white,result,moves,other fifth,swap].

namespace gomoku::record {

bool looks_like_bdt(std::string_view text);

/// Precondition: as for read_moves.
Reading read_bdt(std::string_view text, const ReadOptions& options = {});

}  // namespace gomoku::record
