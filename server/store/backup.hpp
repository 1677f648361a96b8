#pragma once

#include <filesystem>
#include <istream>

// Both throw StoreError with a one-line reason.

namespace gomoku::server {

/// Writes a checked copy of the folder's database, whether or not a server is using it.
/// An earlier file of that name is replaced only by a complete copy.
void back_up(const std::filesystem::path& data_folder, const std::filesystem::path& file);

/// Checks a backup and makes it the folder's database; no server may be using the folder.
/// Gives the subfolder to which the old database went, or an empty path if there was none.
std::filesystem::path restore(std::istream& backup, const std::filesystem::path& data_folder);

}  // namespace gomoku::server
