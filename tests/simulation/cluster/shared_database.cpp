#include "tests/simulation/cluster/shared_database.hpp"

#include <utility>

#include "server/store/columns.hpp"
#include "server/store/sqlite/schema.hpp"

namespace gomoku::test {

using server::StoreError;

server::Database make_shared_database() {
    server::Database database(":memory:", server::Database::Access::create);
    create_schema(database);
    database.execute(R"(
        CREATE TABLE nodes (id INTEGER PRIMARY KEY, fit INTEGER NOT NULL, expires_ms INTEGER NOT NULL);
        CREATE TABLE shards (id INTEGER PRIMARY KEY, owner INTEGER, epoch INTEGER NOT NULL);
        CREATE TABLE news (id INTEGER PRIMARY KEY, time_ms INTEGER NOT NULL, body BLOB NOT NULL);
        CREATE TABLE service (now_ms INTEGER NOT NULL);
        INSERT INTO service VALUES (0))");
    for (std::size_t shard = 0; shard < server::shard_count; ++shard)
        database.change("INSERT INTO shards VALUES ($1, NULL, 0)", {server::number_of(shard)});
    return database;
}

std::size_t DatabaseLink::change(std::string_view sql, server::Parameters parameters) {
    reach(sql);
    return database_.change(sql, parameters);
}

void DatabaseLink::select(std::string_view sql, server::Parameters parameters,
                          const std::function<void(const server::Row&)>& visit) {
    reach(sql);
    database_.select(sql, parameters, visit);
}

void DatabaseLink::transact(const std::function<void()>& work) {
    reach({});
    database_.transact(work);
}

void DatabaseLink::transact_under(const server::Guard& guard, const std::function<void()>& work) {
    reach({});
    for (const server::Lease lease : guard.leases) {
        const auto epoch = server::select_ids<std::int64_t>(*this, "SELECT epoch FROM shards WHERE id = $1",
                                                            {server::number_of(lease.shard)});
        if (epoch.at(0) == lease.epoch) continue;
        ++fenced_commits;
        throw StoreError("the lease is another's");
    }
    database_.transact(work);
    if (std::exchange(loses_next_answer, false)) throw StoreError("the link broke during the commit");
}

void DatabaseLink::reach(std::string_view sql) {
    if (is_cut) throw StoreError("the link is cut");
    if (sql.find("now_ms") == std::string_view::npos) return;
    const Duration time = std::chrono::floor<Duration>(agenda_.now().time_since_epoch());
    database_.change("UPDATE service SET now_ms = $1", {time.count()});
}

}  // namespace gomoku::test
