#pragma once

#include <atomic>
#include <filesystem>
#include <istream>

#include "server/store/place.hpp"
#include "server/store/sql_store.hpp"

// All throw StoreError with a one-line reason. A damaged room or game is reported, and stops nothing.

namespace gomoku::server {

/// Writes a checked copy, which is always a file of SQLite's, and gives its name. Servers may be running.
/// It fails soon after another thread raises `must_stop`.
std::filesystem::path back_up(const StorePlace& place, const std::filesystem::path& file, const DamageReport& report,
                              const std::atomic<bool>& must_stop = false);

/// Refuses a destination that a backup would leave nearly full, since a full disk halts play.
void check_room_for_backup(const StorePlace& place, const std::filesystem::path& destination_folder,
                           const std::atomic<bool>& must_stop);

/// Checks a backup and puts it in place; no server may be running, and PostgreSQL must be empty.
/// Gives the subfolder to which the old database went, or an empty path if there was none.
std::filesystem::path restore(std::istream& backup, const StorePlace& place, const DamageReport& report);

/// Copies all of the folder or nothing, and compares the two; no server may be using either, and PostgreSQL must be
/// empty. Gives the number of rows. Precondition: the place has a URL.
std::size_t copy_folder_to_database(const StorePlace& place, const DamageReport& report);

}  // namespace gomoku::server
