#pragma once

#include <array>
#include <filesystem>

#include "server/store/sqlite/database.hpp"

// What backups and exports share: reading a database that a server may be using, and writing a file whole.

namespace gomoku::server {

inline constexpr std::array database_suffixes{"", "-wal", "-shm"};

/// A file in the making, which is gone afterwards unless it was moved into place.
class DraftFile {
public:
    explicit DraftFile(const std::filesystem::path& destination);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile() { remove(); }

    const std::filesystem::path& path() const { return path_; }

    /// Only a sound file replaces an earlier one, which may hold what is lost now. Another gets ".damaged" after its
    /// name. Gives where it went.
    std::filesystem::path install_as(const std::filesystem::path& file, bool is_sound) const;

private:
    void remove() const;

    std::filesystem::path path_;
};

std::filesystem::path database_in(const std::filesystem::path& data_folder);

// These throw StoreError.

void require_database_at(const std::filesystem::path& file);
Database open_to_read(const std::filesystem::path& file);

/// One of an earlier format is copied and left as it is, for its server may be running.
Database open_as_current(const std::filesystem::path& file);

/// Refuses a file that must never be written over.
void check_destination(const std::filesystem::path& file, const std::filesystem::path& database);

}  // namespace gomoku::server
