#include "server/store/backup.hpp"

#include <fstream>

#include <sys/stat.h>
#include <unistd.h>

#include "server/store/postgres/schema.hpp"
#include "server/store/postgres/transfer.hpp"
#include "server/store/sqlite/copying.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/log_header.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

void copy_database(const fs::path& source, const DraftFile& copy, const std::atomic<bool>& must_stop) {
    Database database = open_to_read(source);
    database.give_up_when(must_stop);
    database.change("VACUUM INTO $1", {copy.path().string()});
}

void copy_postgres(const std::string& url, const DraftFile& copy, const std::atomic<bool>& must_stop) {
    Postgres source({.url = url, .must_stop = &must_stop});
    require_current_schema(source);
    Database target(copy.path(), Database::Access::create);
    target.give_up_when(must_stop);
    target.execute("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");  // It is synced once it is whole.
    create_schema(target);
    transfer(source, target);
}

/// Reads every room and game. True if nothing had to be reported.
bool check_contents(Driver& driver, const DamageReport& report) {
    bool is_sound = true;
    const auto note_damage = [&](const std::string& damage) {
        is_sound = false;
        report(damage);
    };
    SqlStore store(driver, note_damage);
    std::ranges::for_each(store.load().damage, note_damage);
    store.for_each_game([](const proto::ArchivedGame&) {});
    return is_sound;
}

/// Reads all of it, and throws unless a server could start on it. True if nothing had to be reported.
bool check_copy(const DraftFile& copy, const DamageReport& report, const std::atomic<bool>& must_stop) {
    Database database(copy.path(), Database::Access::write);
    database.give_up_when(must_stop);
    check_everything(database);
    database.execute("BEGIN");  // Never committed.
    migrate(database);
    return check_contents(database, report);
}

/// Gives the number of rows. Precondition: the source has the current format.
std::size_t fill_postgres(const std::string& url, Database& source) {
    Postgres target({url}, Postgres::Claim::sole);
    std::size_t rows = 0;
    move_in(target, [&] {
        if (!is_unused(target)) throw StoreError("the database holds players or games already; make an empty one");
        transfer(source, target);
        target.post("ANALYZE", {});
        rows = require_same_rows(source, target);
        SqlStore(target).load();
    });
    return rows;
}

std::uintmax_t bytes_stored_in(const StorePlace& place, const std::atomic<bool>& must_stop) {
    if (!place.database) return fs::file_size(database_in(place.data_folder));
    Postgres database({.url = *place.database, .must_stop = &must_stop});
    return select_ids<std::uintmax_t>(database, "SELECT pg_database_size(current_database())", {}).at(0);
}

/// The log and its index go too: left behind, they would be applied to the wrong file.
fs::path set_aside(const fs::path& database) {
    fs::path attic = database.parent_path() / "replaced-1";
    for (int number = 2; fs::exists(attic); ++number) attic.replace_filename("replaced-" + std::to_string(number));
    for (const char* suffix : database_suffixes) {
        const fs::path file = database.string() + suffix;
        if (!fs::exists(file)) continue;
        fs::create_directory(attic);
        fs::rename(file, attic / file.filename());
    }
    return fs::exists(attic) ? attic : fs::path();
}

/// After a restore by root, the server's own user must still be able to open the file.
void give_to_owner_of_folder(const fs::path& file) {
    struct stat folder{};
    if (geteuid() != 0) return;
    if (stat(file.parent_path().c_str(), &folder) != 0 || lchown(file.c_str(), folder.st_uid, folder.st_gid) != 0) {
        throw StoreError("cannot give " + file.string() + " to the owner of its folder");
    }
}

}  // namespace

fs::path back_up(const StorePlace& place, const fs::path& file, const DamageReport& report,
                 const std::atomic<bool>& must_stop) {
    return explaining("cannot back up " + place.name() + " to " + file.string(), [&] {
        place.require_current();
        if (file == "-") throw StoreError("a backup needs a file, and cannot go to standard output");
        check_destination(file, database_in(place.data_folder));
        const DraftFile draft(file);
        if (place.database) {
            copy_postgres(*place.database, draft, must_stop);
        } else {
            copy_database(database_in(place.data_folder), draft, must_stop);
        }
        return draft.install_as(file, check_copy(draft, report, must_stop));
    });
}

void check_room_for_backup(const StorePlace& place, const fs::path& destination_folder,
                           const std::atomic<bool>& must_stop) {
    constexpr std::uintmax_t mebibyte = std::uintmax_t{1024} * 1024;
    constexpr std::uintmax_t spare = 32 * mebibyte;
    explaining("cannot back up into " + destination_folder.string(), [&] {
        const std::uintmax_t needed = bytes_stored_in(place, must_stop) + spare;
        if (fs::space(destination_folder).available < needed)
            throw StoreError("that needs " + std::to_string(needed / mebibyte + 1) + " MiB of free space");
    });
}

std::size_t copy_folder_to_database(const StorePlace& place, const DamageReport& report) {
    const fs::path file = database_in(place.data_folder);
    return explaining("cannot copy " + file.string() + " to " + place.name(), [&] {
        require_database_at(file);
        const DataFolder locked(place.data_folder);
        check_log_header(file);
        Database source = open_as_current(file);
        check_everything(source);
        check_contents(source, report);
        return fill_postgres(place.database.value(), source);
    });
}

fs::path restore(std::istream& backup, const StorePlace& place, const DamageReport& report) {
    const DataFolder folder(place.data_folder);
    const fs::path database = folder.path() / database_name;
    return explaining("cannot restore that backup", [&] {
        const DraftFile draft(database);
        if (!(std::ofstream(draft.path(), std::ios::binary) << backup.rdbuf()).flush()) {
            throw StoreError("it is empty, or could not be copied");
        }
        check_copy(draft, report, /*must_stop=*/false);
        give_to_owner_of_folder(folder.path() / lock_name);
        if (place.database) {
            Database source = open_as_current(draft.path());
            explaining(place.name(), [&] { fill_postgres(*place.database, source); });
            return fs::path();
        }
        give_to_owner_of_folder(draft.path());
        fs::path attic = set_aside(database);
        install_file(draft.path(), database);
        place.make_current();
        return attic;
    });
}

}  // namespace gomoku::server
