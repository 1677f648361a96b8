#pragma once

#include <filesystem>
#include <istream>

#include "server/store/sql_store.hpp"

// All of these throw StoreError with a one-line reason. A damaged room or game is reported, and stops nothing.
// A server may be using the folder during a backup or an export. An earlier file is replaced only by a complete and
// sound one, since it may hold what is lost now; the new one then gets ".damaged" after its name.

namespace gomoku::server {

/// Writes a checked copy of the folder's database, and gives the copy's name.
std::filesystem::path back_up(const std::filesystem::path& data_folder, const std::filesystem::path& file,
                              const DamageReport& report);

struct Export {
    std::filesystem::path file;
    std::size_t games = 0;
};

/// Writes every sound finished game, oldest first: as SGF if the file's name ends in .sgf, and else as JSON Lines.
Export export_games(const std::filesystem::path& data_folder, const std::filesystem::path& file,
                    const DamageReport& report);
void export_games(const std::filesystem::path& data_folder, std::ostream& json_lines, const DamageReport& report);

/// Checks a backup and makes it the folder's database; no server may be using the folder.
/// Gives the subfolder to which the old database went, or an empty path if there was none.
std::filesystem::path restore(std::istream& backup, const std::filesystem::path& data_folder,
                              const DamageReport& report);

}  // namespace gomoku::server
