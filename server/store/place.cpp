#include "server/store/place.hpp"

#include <fstream>

#include "server/store/postgres/schema.hpp"
#include "server/store/postgres/url.hpp"
#include "server/store/sqlite/copying.hpp"

namespace gomoku::server {
namespace {

/// Only its presence counts. Its text is for the host.
constexpr const char* postgres_mark = "uses-postgresql";

}  // namespace

std::string StorePlace::name() const {
    return database ? describe_postgres_url(*database) : database_in(data_folder).string();
}

bool StorePlace::is_outdated() const {
    return !database && std::filesystem::exists(data_folder / postgres_mark);
}

void StorePlace::require_current() const {
    if (is_outdated()) throw StoreError("the server of this data folder uses PostgreSQL; give its --database");
}

void StorePlace::make_current() const {
    const std::filesystem::path mark = data_folder / postgres_mark;
    if (database) {
        std::ofstream(mark) << name() << '\n';
        if (!std::filesystem::exists(mark)) throw StoreError("cannot write " + mark.string());
    } else {
        std::filesystem::remove(mark);
    }
}

std::unique_ptr<Driver> StorePlace::open_to_read() const {
    require_current();
    if (!database) return std::make_unique<Database>(open_as_current(database_in(data_folder)));
    auto postgres = std::make_unique<Postgres>(PostgresLink{*database});
    require_current_schema(*postgres);
    return postgres;
}

}  // namespace gomoku::server
