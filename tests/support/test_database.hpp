#pragma once

#include <memory>

#include "server/store/sqlite/database.hpp"

namespace gomoku::server {
class Postgres;
}

namespace gomoku::test {

/// A new database: SQLite's in memory or, if GOMOKU_TEST_ON_POSTGRESQL is set, one of a real PostgreSQL.
class TestDatabase final : public server::Driver {
public:
    TestDatabase();
    ~TestDatabase() override;

    /// For looking and meddling in SQLite's dialect. With PostgreSQL it is a copy, which the next call copies back.
    server::Database& as_sqlite();

    std::size_t change(std::string_view sql, server::Parameters parameters) override;
    void post(std::string_view sql, server::Parameters parameters) override;
    void select(std::string_view sql, server::Parameters parameters,
                const std::function<void(const server::Row&)>& visit) override;
    void transact(const std::function<void()>& work) override;
    void transact_under(const server::Guard& guard, const std::function<void()>& work) override;
    void read_together(const std::function<void()>& work) override;

private:
    server::Driver& current();

    server::Database sqlite_{":memory:", server::Database::Access::create};
    std::unique_ptr<server::Postgres> postgres_;
    bool is_sqlite_newer_ = true;
};

}  // namespace gomoku::test
