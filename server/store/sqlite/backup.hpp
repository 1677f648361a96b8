#pragma once

#include <atomic>
#include <filesystem>
#include <istream>

#include "server/store/sql_store.hpp"

// All throw StoreError with a one-line reason. A damaged room or game is reported, and stops nothing.

namespace gomoku::server {

/// Writes a checked copy of the folder's database, and gives the copy's name. A server may be using the folder.
/// It fails soon after another thread raises `must_stop`.
std::filesystem::path back_up(const std::filesystem::path& data_folder, const std::filesystem::path& file,
                              const DamageReport& report, const std::atomic<bool>& must_stop = false);

/// Refuses a destination that a backup would leave nearly full, since a full disk halts play.
void check_room_for_backup(const std::filesystem::path& data_folder, const std::filesystem::path& destination_folder);

/// Checks a backup and makes it the folder's database; no server may be using the folder.
/// Gives the subfolder to which the old database went, or an empty path if there was none.
std::filesystem::path restore(std::istream& backup, const std::filesystem::path& data_folder,
                              const DamageReport& report);

}  // namespace gomoku::server
