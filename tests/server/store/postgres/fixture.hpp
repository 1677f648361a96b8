#pragma once

#include <gmock/gmock.h>

#include "server/store/postgres/schema.hpp"
#include "server/store/sql_store.hpp"
#include "tests/support/local_postgres.hpp"

namespace gomoku::server {

/// A server's connection to a database, into which it has moved.
struct Tenant {
    explicit Tenant(PostgresLink link, Postgres::Claim claim = Postgres::Claim::shared)
        : database(std::move(link), claim) {
        move_in(database);
    }

    Postgres database;
    SqlStore store{database};
};

inline std::int64_t number_from(Driver& driver, const std::string& sql) {
    return select_ids<std::int64_t>(driver, sql, {}).at(0);
}

inline std::vector<std::string> texts_from(Driver& driver, const std::string& sql) {
    std::vector<std::string> texts;
    driver.select(sql, {}, [&texts](const Row& row) { texts.emplace_back(row.text(0)); });
    return texts;
}

inline auto fails_with(const std::string& words) {
    return testing::ThrowsMessage<StoreError>(
        testing::AllOf(testing::HasSubstr(words), testing::Not(testing::HasSubstr("\n"))));
}

/// One move, by the owner of this lease if one is given.
inline Batch batch_with_entry(std::int64_t id, std::optional<Lease> lease = std::nullopt) {
    Batch batch{.writes = {JournalEntry{.id = EntryId{id}, .room = "ABCDEF"}}};
    if (lease) batch.part = {Part::Kind::shard, *lease};
    return batch;
}

/// Each test has an empty database.
class OnPostgres : public testing::Test {
protected:
    void await_a_wait_for_a_lock() {
        while (number_from(observer, "SELECT count(*) FROM pg_locks WHERE NOT granted") == 0)
            observer.change("SELECT pg_sleep(0.01)", {});
    }

    void end_other_sessions() {
        observer.change(
            "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()",
            {});
    }

    const PostgresLink link{test::LocalPostgres::shared().make_database()};
    Postgres observer{link};
};

}  // namespace gomoku::server
