#pragma once

#include <filesystem>

#include "server/core/base/records.hpp"
#include "server/store/sqlite/database.hpp"

// Everything here throws StoreError, with the file's name and the reason.

namespace gomoku::server {

inline constexpr const char* database_name = "gomoku.db";
inline constexpr const char* lock_name = "lock";

/// An open file descriptor.
class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags);
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int get() const { return descriptor_; }

private:
    int descriptor_;
};

/// A data folder, which is made if need be, and which no other server can use while this object lives.
class DataFolder {
public:
    struct Opened {
        Database database;
        Saved saved;
    };

    explicit DataFolder(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }

    /// Creates or migrates the database, and loads it. One that is newer, damaged or foreign is left untouched.
    Opened open(const std::function<void()>& before_migrating = nullptr) const;

private:
    std::filesystem::path path_;
    Descriptor lock_;  // On a file of its own: closing any descriptor of the database would drop SQLite's locks.
};

/// Renames a finished file into place, so that after a power cut it is there whole or not at all.
void install_file(const std::filesystem::path& draft, const std::filesystem::path& destination);

/// Runs `work`, and puts `context` before the reason of whatever it throws.
auto explaining(const std::string& context, auto work) {
    try {
        return work();
    } catch (const std::runtime_error& error) {
        throw StoreError(context + ": " + error.what());
    }
}

}  // namespace gomoku::server
