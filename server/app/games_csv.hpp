#pragma once

#include "proto/archive.hpp"

// Finished games as a table for spreadsheets: RFC 4180, in UTF-8.

namespace gomoku::server {

/// It starts with a byte order mark, without which Excel takes the file for another encoding.
std::string csv_header();

/// Precondition: the game is from the archive.
std::string csv_row(const proto::ArchivedGame& game);

bool has_the_cells_of_a_row(std::string_view line);

}  // namespace gomoku::server
