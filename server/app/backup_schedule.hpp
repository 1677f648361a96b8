#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "common/time.hpp"

namespace gomoku::server {

struct BackupSchedule {
    std::optional<Duration> every;  ///< Nothing for never.
    std::size_t keep = 7;
    std::filesystem::path folder;  ///< Absolute; empty for `backups` in the data folder.
};

/// Writes a backup, whole or not at all. False if it has damage. Throws std::runtime_error.
using WriteBackup = std::function<bool(const std::filesystem::path& file)>;

/// Makes a backup if one is due, and then deletes the oldest. The files' names are all that it remembers, so a restart
/// changes nothing. Gives the time until the next is due. Throws std::runtime_error.
/// Precondition: the schedule has an interval and a folder.
Duration keep_schedule(const BackupSchedule& schedule, WallTime now, const WriteBackup& write);

}  // namespace gomoku::server
