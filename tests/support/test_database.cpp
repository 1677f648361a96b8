#include "tests/support/test_database.hpp"

#include <utility>

#include "server/store/postgres/schema.hpp"
#include "server/store/postgres/transfer.hpp"
#include "tests/support/local_postgres.hpp"

namespace gomoku::test {
namespace {

/// Emptying a database is much quicker than making one.
std::vector<std::unique_ptr<server::Postgres>> spare_databases;

std::unique_ptr<server::Postgres> take_database() {
    if (spare_databases.empty()) {
        auto made = std::make_unique<server::Postgres>(server::PostgresLink{LocalPostgres::shared().make_database()},
                                                       server::Postgres::Claim::sole);
        move_in(*made);
        return made;
    }
    auto spare = std::move(spare_databases.back());
    spare_databases.pop_back();
    return spare;
}

}  // namespace

TestDatabase::TestDatabase() {
    create_schema(sqlite_);
    if (std::getenv("GOMOKU_TEST_ON_POSTGRESQL") != nullptr) postgres_ = take_database();
}

TestDatabase::~TestDatabase() {
    if (postgres_) spare_databases.push_back(std::move(postgres_));
}

server::Database& TestDatabase::as_sqlite() {
    if (postgres_ && !std::exchange(is_sqlite_newer_, true)) transfer(*postgres_, sqlite_);
    return sqlite_;
}

server::Driver& TestDatabase::current() {
    if (!postgres_) return sqlite_;
    if (std::exchange(is_sqlite_newer_, false)) postgres_->transact([this] { transfer(sqlite_, *postgres_); });
    return *postgres_;
}

std::size_t TestDatabase::change(std::string_view sql, server::Parameters parameters) {
    return current().change(sql, parameters);
}

void TestDatabase::post(std::string_view sql, server::Parameters parameters) {
    current().post(sql, parameters);
}

void TestDatabase::select(std::string_view sql, server::Parameters parameters,
                          const std::function<void(const server::Row&)>& visit) {
    current().select(sql, parameters, visit);
}

void TestDatabase::transact(const std::function<void()>& work) {
    current().transact(work);
}

void TestDatabase::transact_under(const server::Guard& guard, const std::function<void()>& work) {
    current().transact_under(guard, work);
}

void TestDatabase::read_together(const std::function<void()>& work) {
    current().read_together(work);
}

}  // namespace gomoku::test
