#include "server/store/backup.hpp"

#include <fstream>

#include "server/store/data_folder.hpp"
#include "server/store/schema.hpp"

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
    void check() const { check_everything(Database(path_, Database::Access::read)); }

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

}  // namespace

void back_up(const fs::path& data_folder, const fs::path& file) {
    const fs::path source = fs::weakly_canonical(fs::absolute(data_folder)) / database_name;
    explaining("cannot back up " + source.string() + " to " + file.string(), [&] {
        if (!fs::exists(source)) throw StoreError("there is no database; is --data right?");
        if (fs::exists(file) && !fs::is_regular_file(file)) throw StoreError("that is not a plain file");
        for (const char* suffix : database_suffixes) {
            if (fs::weakly_canonical(fs::absolute(file)) == source.string() + suffix)
                throw StoreError("that is the database itself");
        }
        const Database database(source, Database::Access::read);
        check_database(database);
        const Draft draft(file);
        Statement(database, "VACUUM INTO ?").run(draft.path().string());
        draft.check();
        install_file(draft.path(), file);
    });
}

fs::path restore(std::istream& backup, const fs::path& data_folder) {
    const DataFolder folder(data_folder);
    const fs::path database = folder.path() / database_name;
    return explaining("cannot restore that backup", [&] {
        const Draft draft(database);
        if (!(std::ofstream(draft.path(), std::ios::binary) << backup.rdbuf()).flush()) {
            throw StoreError("it is empty, or could not be copied");
        }
        draft.check();
        fs::path attic = set_aside(database);
        install_file(draft.path(), database);
        return attic;
    });
}

}  // namespace gomoku::server
