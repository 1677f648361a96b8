#pragma once

#include <filesystem>
#include <istream>

#include "server/store/archive.hpp"

// All of these throw StoreError with a one-line reason. A damaged room or game is reported, and stops nothing.

namespace gomoku::server {

/// Writes a checked copy of the folder's database, whether or not a server is using it, and gives the copy's name.
/// An earlier file is replaced only by a complete and sound copy: one with damage then gets ".damaged" after its name.
std::filesystem::path back_up(const std::filesystem::path& data_folder, const std::filesystem::path& file,
                              const DamageReport& report);

/// Writes every sound finished game, oldest first, and gives their number: as SGF if the file's name ends in .sgf, and
/// else as JSON Lines. A server may be using the folder, and an earlier file is replaced only by a complete one.
std::size_t export_games(const std::filesystem::path& data_folder, const std::filesystem::path& file,
                         const DamageReport& report);
void export_games(const std::filesystem::path& data_folder, std::ostream& json_lines, const DamageReport& report);

/// Checks a backup and makes it the folder's database; no server may be using the folder.
/// Gives the subfolder to which the old database went, or an empty path if there was none.
std::filesystem::path restore(std::istream& backup, const std::filesystem::path& data_folder,
                              const DamageReport& report);

}  // namespace gomoku::server
