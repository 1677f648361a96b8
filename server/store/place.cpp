#include "server/store/place.hpp"

#include "server/store/columns.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/postgres/url.hpp"
#include "server/store/sqlite/copying.hpp"

namespace gomoku::server {

std::string StorePlace::name() const {
    return database ? describe_postgres_url(*database) : database_in(data_folder).string();
}

std::unique_ptr<Driver> StorePlace::open_to_read() const {
    if (!database) return std::make_unique<Database>(open_as_current(database_in(data_folder)));
    auto postgres = std::make_unique<Postgres>(PostgresLink{*database});
    require_current_schema(*postgres);
    return postgres;
}

}  // namespace gomoku::server
