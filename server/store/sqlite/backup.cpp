#include "server/store/sqlite/backup.hpp"

#include <fstream>

#include <sys/stat.h>
#include <unistd.h>

#include "server/store/sqlite/copying.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

void copy_database(const fs::path& source, const DraftFile& copy, const std::atomic<bool>& must_stop) {
    Database database = open_to_read(source);
    database.give_up_when(must_stop);
    database.change("VACUUM INTO $1", {copy.path().string()});
}

/// Reads all of it, and throws unless a server could start on it. True if nothing had to be reported.
bool check_copy(const DraftFile& copy, const DamageReport& report, const std::atomic<bool>& must_stop) {
    Database database(copy.path(), Database::Access::write);
    database.give_up_when(must_stop);
    check_everything(database);
    database.execute("BEGIN");  // Never committed.
    migrate(database);
    bool is_sound = true;
    const auto note_damage = [&](const std::string& damage) {
        is_sound = false;
        report(damage);
    };
    SqlStore store(database, note_damage);
    std::ranges::for_each(store.load().damage, note_damage);
    store.for_each_game([](const proto::ArchivedGame&) {});
    return is_sound;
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

fs::path back_up(const fs::path& data_folder, const fs::path& file, const DamageReport& report,
                 const std::atomic<bool>& must_stop) {
    const fs::path source = database_in(data_folder);
    return explaining("cannot back up " + source.string() + " to " + file.string(), [&] {
        if (file == "-") throw StoreError("a backup needs a file, and cannot go to standard output");
        check_destination(file, source);
        const DraftFile draft(file);
        copy_database(source, draft, must_stop);
        return draft.install_as(file, check_copy(draft, report, must_stop));
    });
}

void check_room_for_backup(const fs::path& data_folder, const fs::path& destination_folder) {
    constexpr std::uintmax_t mebibyte = std::uintmax_t{1024} * 1024;
    constexpr std::uintmax_t spare = 32 * mebibyte;
    explaining("cannot back up into " + destination_folder.string(), [&] {
        const std::uintmax_t needed = fs::file_size(database_in(data_folder)) + spare;
        if (fs::space(destination_folder).available < needed)
            throw StoreError("that needs " + std::to_string(needed / mebibyte + 1) + " MiB of free space");
    });
}

fs::path restore(std::istream& backup, const fs::path& data_folder, const DamageReport& report) {
    const DataFolder folder(data_folder);
    const fs::path database = folder.path() / database_name;
    return explaining("cannot restore that backup", [&] {
        const DraftFile draft(database);
        if (!(std::ofstream(draft.path(), std::ios::binary) << backup.rdbuf()).flush()) {
            throw StoreError("it is empty, or could not be copied");
        }
        check_copy(draft, report, /*must_stop=*/false);
        for (const fs::path& file : {draft.path(), folder.path() / lock_name}) give_to_owner_of_folder(file);
        fs::path attic = set_aside(database);
        install_file(draft.path(), database);
        return attic;
    });
}

}  // namespace gomoku::server
