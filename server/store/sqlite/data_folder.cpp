#include "server/store/sqlite/data_folder.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/store/sql_store.hpp"
#include "server/store/sqlite/log_header.hpp"
#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with_errno(const std::string& action, const fs::path& path) {
    const std::string reason = std::generic_category().message(errno);
    throw StoreError("cannot " + action + ' ' + path.string() + ": " + reason);
}

void sync(const fs::path& path) {
    if (fsync(Descriptor(path, O_RDONLY).get()) != 0) fail_with_errno("sync", path);
}

fs::path make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw StoreError("cannot make the data folder " + path.string() + ": " + error.message());
    return fs::absolute(path);
}

/// Made under another name, so that a file of the real name is never half made, and an empty one means damage.
void create_database(const fs::path& file) {
    if (fs::exists(file.string() + "-wal")) throw StoreError("it is missing, but its write-ahead log is there");
    const fs::path draft = file.string() + ".new";
    fs::remove(draft);
    fs::remove(draft.string() + "-journal");
    {
        Database database(draft, Database::Access::create);
        create_schema(database);
    }
    install_file(draft, file);
}

DataFolder::Opened open_database(const fs::path& file, const std::function<void()>& before_migrating) {
    if (!fs::exists(file)) create_database(file);
    // SQLite would take an empty file for a new one, and delete the write-ahead log beside it.
    if (fs::file_size(file) == 0) throw StoreError("it is damaged: it is empty");
    check_log_header(file);
    Database database(file, Database::Access::write);
    check_database(database);
    database.execute("PRAGMA synchronous = FULL");

    if (before_migrating && !is_current(database)) before_migrating();
    Saved saved;
    database.transact([&] {  // A migration is undone if what it made cannot be loaded.
        migrate(database);
        saved = SqlStore(database).load();
    });
    if (database.query_text("PRAGMA journal_mode = WAL") != "wal")
        throw StoreError("its file system lacks WAL support");
    database.execute("PRAGMA journal_size_limit = 8388608");
    // Moves wait while the log is moved into the file, so that is done in smaller parts than SQLite's 1,000 pages.
    database.execute("PRAGMA wal_autocheckpoint = 250");
    // The system caches the file too, so this need only hold the tops of the trees and the pages of one commit.
    database.execute("PRAGMA cache_size = 100");
    // Any reading makes the log's index, for which a full disk has no room.
    database.execute("PRAGMA user_version");
    database.allow_changes_on_close();
    return {std::move(database), std::move(saved)};
}

}  // namespace

Descriptor::Descriptor(const fs::path& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0600)) {
    if (descriptor_ < 0) fail_with_errno("open", path);
}

Descriptor::~Descriptor() {
    close(descriptor_);
}

DataFolder::DataFolder(const fs::path& path) : path_(make_folder(path)), lock_(path_ / lock_name, O_RDWR | O_CREAT) {
    if (flock(lock_.get(), LOCK_EX | LOCK_NB) == 0) return;
    if (errno != EWOULDBLOCK) fail_with_errno("lock", path_);
    throw StoreError("another gomoku-server is using " + path_.string() + "; stop it, or choose another --data");
}

DataFolder::Opened DataFolder::open(const std::function<void()>& before_migrating) const {
    const fs::path file = path_ / database_name;
    return explaining("cannot use " + file.string(), [&] { return open_database(file, before_migrating); });
}

void install_file(const fs::path& draft, const fs::path& destination) {
    sync(draft);
    fs::rename(draft, destination);
    sync(fs::absolute(destination).parent_path());
}

}  // namespace gomoku::server
