#pragma once

#include <filesystem>
#include <istream>

// All of these throw StoreError with a one-line reason.

namespace gomoku::server {

/// Writes a checked copy of the folder's database, whether or not a server is using it.
/// An earlier file of that name is replaced only by a complete copy.
void back_up(const std::filesystem::path& data_folder, const std::filesystem::path& file);

/// Writes every finished game, oldest first, and gives their number: as SGF if the file's name ends in .sgf, and else
/// as JSON Lines. A server may be using the folder, and an earlier file is replaced only by a complete one.
std::size_t export_games(const std::filesystem::path& data_folder, const std::filesystem::path& file);
void export_games(const std::filesystem::path& data_folder, std::ostream& json_lines);

/// Checks a backup and makes it the folder's database; no server may be using the folder.
/// Gives the subfolder to which the old database went, or an empty path if there was none.
std::filesystem::path restore(std::istream& backup, const std::filesystem::path& data_folder);

}  // namespace gomoku::server
