#include "server/store/sqlite/backup.hpp"

#include <fstream>

#include <sys/stat.h>
#include <unistd.h>

#include "common/record/sgf.hpp"
#include "proto/codec.hpp"
#include "server/store/sql_store.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

constexpr std::array database_suffixes{"", "-wal", "-shm"};

/// A file in the making, which is gone afterwards unless it was moved into place.
class Draft {
public:
    explicit Draft(const fs::path& destination) : path_(fs::absolute(destination).string() + ".partial") { remove(); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { remove(); }

    const fs::path& path() const { return path_; }

    /// Reads all of it, and throws unless a server could start on it. True if nothing had to be reported.
    bool check(const DamageReport& report) const {
        Database database(path_, Database::Access::write);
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

    fs::path install_as(const fs::path& file, bool is_sound) const {
        fs::path destination = is_sound || !fs::exists(file) ? file : fs::path(file.string() + ".damaged");
        install_file(path_, destination);
        return destination;
    }

private:
    void remove() const {
        std::error_code absent;
        for (const char* suffix : database_suffixes) fs::remove(path_.string() + suffix, absent);
    }

    fs::path path_;
};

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

fs::path database_in(const fs::path& data_folder) {
    return fs::weakly_canonical(fs::absolute(data_folder)) / database_name;
}

Database open_to_read(const fs::path& file) {
    if (!fs::exists(file)) throw StoreError("there is no database; is --data right?");
    Database database(file, Database::Access::read);
    if (!database.can_share_log()) {
        // So no server is using it, for that would have made the index. A sole user keeps it in memory.
        database = Database(file, Database::Access::write);
        database.execute("PRAGMA locking_mode = EXCLUSIVE");
    }
    check_database(database);
    return database;
}

/// One of an earlier format is left as it is, for its server may be running.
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

std::string as_json_line(const proto::ArchivedGame& game) {
    return proto::encode_game(game) + '\n';
}

std::string as_sgf(const proto::ArchivedGame& game) {
    return record::write_sgf(to_record(game).value()).text;
}

std::size_t write_games(const fs::path& database, std::ostream& out, std::string (*text_of)(const proto::ArchivedGame&),
                        const DamageReport& report) {
    const auto check = [](const std::ostream& stream) {
        if (!stream) throw StoreError("it cannot be written: " + std::generic_category().message(errno));
    };
    check(out);
    std::size_t count = 0;
    const auto write = [&](const proto::ArchivedGame& game) {
        check(out << text_of(game));
        ++count;
    };
    Database source = open_as_current(database);
    SqlStore(source, report).for_each_game(write);
    check(out.flush());
    return count;
}

}  // namespace

fs::path back_up(const fs::path& data_folder, const fs::path& file, const DamageReport& report) {
    const fs::path source = database_in(data_folder);
    return explaining("cannot back up " + source.string() + " to " + file.string(), [&] {
        if (file == "-") throw StoreError("a backup needs a file, and cannot go to standard output");
        check_destination(file, source);
        const Draft draft(file);
        open_to_read(source).change("VACUUM INTO $1", {draft.path().string()});
        return draft.install_as(file, draft.check(report));
    });
}

Export export_games(const fs::path& data_folder, const fs::path& file, const DamageReport& report) {
    const fs::path source = database_in(data_folder);
    return explaining("cannot export " + source.string() + " to " + file.string(), [&] {
        check_destination(file, source);
        const Draft draft(file);
        std::ofstream out(draft.path(), std::ios::binary);
        bool is_sound = true;
        const auto note_damage = [&](const std::string& damage) {
            is_sound = false;
            report(damage);
        };
        const std::size_t count =
            write_games(source, out, file.extension() == ".sgf" ? as_sgf : as_json_line, note_damage);
        return Export{draft.install_as(file, is_sound), count};
    });
}

void export_games(const fs::path& data_folder, std::ostream& json_lines, const DamageReport& report) {
    const fs::path source = database_in(data_folder);
    explaining("cannot export " + source.string(), [&] { write_games(source, json_lines, as_json_line, report); });
}

fs::path restore(std::istream& backup, const fs::path& data_folder, const DamageReport& report) {
    const DataFolder folder(data_folder);
    const fs::path database = folder.path() / database_name;
    return explaining("cannot restore that backup", [&] {
        const Draft draft(database);
        if (!(std::ofstream(draft.path(), std::ios::binary) << backup.rdbuf()).flush()) {
            throw StoreError("it is empty, or could not be copied");
        }
        draft.check(report);
        for (const fs::path& file : {draft.path(), folder.path() / lock_name}) give_to_owner_of_folder(file);
        fs::path attic = set_aside(database);
        install_file(draft.path(), database);
        return attic;
    });
}

}  // namespace gomoku::server
