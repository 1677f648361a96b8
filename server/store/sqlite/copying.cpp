#include "server/store/sqlite/copying.hpp"

#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {

namespace fs = std::filesystem;

DraftFile::DraftFile(const fs::path& destination) : path_(fs::absolute(destination).string() + ".partial") {
    remove();
}

fs::path DraftFile::install_as(const fs::path& file, bool is_sound) const {
    fs::path destination = is_sound || !fs::exists(file) ? file : fs::path(file.string() + ".damaged");
    install_file(path_, destination);
    return destination;
}

void DraftFile::remove() const {
    std::error_code absent;
    for (const char* suffix : database_suffixes) fs::remove(path_.string() + suffix, absent);
}

fs::path database_in(const fs::path& data_folder) {
    return fs::weakly_canonical(fs::absolute(data_folder)) / database_name;
}

void require_database_at(const fs::path& file) {
    if (!fs::exists(file)) throw StoreError("there is no database; is --data right, or --database missing?");
}

Database open_to_read(const fs::path& file) {
    require_database_at(file);
    Database database(file, Database::Access::read);
    if (!database.can_share_log()) {
        // So no server is using it, for that would have made the index. A sole user keeps it in memory.
        database = Database(file, Database::Access::write);
        database.execute("PRAGMA locking_mode = EXCLUSIVE");
    }
    check_database(database);
    return database;
}

Database open_as_current(const fs::path& file) {
    Database database = open_to_read(file);
    if (is_current(database)) return database;
    Database copy("", Database::Access::create);
    copy.copy_from(database);
    copy.transact([&copy] { migrate(copy); });
    return copy;
}

void check_destination(const fs::path& file, const fs::path& database) {
    if (fs::exists(file) && !fs::is_regular_file(file)) throw StoreError("that is not a plain file");
    const fs::path target = fs::weakly_canonical(fs::absolute(file));
    if (target == database.parent_path() / lock_name) throw StoreError("that is the data folder's lock");
    for (const char* suffix : database_suffixes) {
        if (target == database.string() + suffix) throw StoreError("that is the database itself");
    }
}

}  // namespace gomoku::server
