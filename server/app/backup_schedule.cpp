#include "server/app/backup_schedule.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <vector>

#include <spdlog/spdlog.h>

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* backup_name_form = "gomoku-%Y%m%dT%H%M%SZ.db";
constexpr std::string_view damaged_suffix = ".damaged";

std::string backup_name_for(WallTime time) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), backup_name_form, &parts)};
}

struct DatedFile {
    WallTime made;
    fs::path path;
};

/// The plain files whose names are exactly a backup's and this suffix, newest first.
std::vector<DatedFile> backups_in(const fs::path& folder, std::string_view suffix) {
    std::vector<DatedFile> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        std::tm parts{};
        if (strptime(name.c_str(), backup_name_form, &parts) == nullptr) continue;
        const WallTime made{std::chrono::seconds(timegm(&parts))};
        if (name == backup_name_for(made).append(suffix) && fs::is_regular_file(entry.symlink_status()))
            files.push_back({made, entry.path()});
    }
    std::ranges::sort(files, std::greater(), &DatedFile::made);
    return files;
}

/// One from the future, as after a wrong clock, does not put off the next.
Duration time_until_due(const BackupSchedule& schedule, WallTime now) {
    Duration left{};
    for (const std::string_view suffix : {std::string_view(), damaged_suffix}) {
        for (const DatedFile& file : backups_in(schedule.folder, suffix)) {
            if (file.made <= now) left = std::max(left, file.made + *schedule.every - now);
        }
    }
    return left;
}

/// A crash leaves these.
void remove_drafts(const fs::path& folder) {
    for (const char* suffix : {".partial", ".partial-journal", ".partial-wal", ".partial-shm"}) {
        for (const DatedFile& file : backups_in(folder, suffix)) fs::remove(file.path);
    }
}

/// Sound and damaged ones are counted apart, since the last sound one may hold what is lost.
void prune(const BackupSchedule& schedule, std::string_view suffix, const fs::path& newest) {
    std::size_t kept = 1;
    for (const DatedFile& file : backups_in(schedule.folder, suffix)) {
        if (file.path != newest && ++kept > schedule.keep) fs::remove(file.path);
    }
}

}  // namespace

Duration keep_schedule(const BackupSchedule& schedule, WallTime now, const WriteBackup& write) {
    fs::create_directories(schedule.folder);
    remove_drafts(schedule.folder);
    if (const Duration left = time_until_due(schedule, now); left > Duration::zero()) return left;

    const fs::path file = schedule.folder / backup_name_for(now);
    if (write(file)) {
        prune(schedule, "", file);
        spdlog::info("backed up to {}", file.string());
    } else {
        const fs::path marked = file.string().append(damaged_suffix);
        fs::rename(file, marked);
        prune(schedule, damaged_suffix, marked);
        spdlog::error("backed up to {}, with damage; earlier sound backups are kept", marked.string());
    }
    return *schedule.every;
}

}  // namespace gomoku::server
