#pragma once

#include "server/store/sql_store.hpp"
#include "server/store/sqlite/database.hpp"
#include "tests/simulation/cluster/agenda.hpp"

namespace gomoku::test {

/// SQLite in memory, with the tables that servers share in PostgreSQL.
server::Database make_shared_database();

/// One server's link to that. It checks leases as PostgreSQL's driver does, and can be cut.
class DatabaseLink final : public server::Driver {
public:
    DatabaseLink(server::Database& database, Agenda& agenda) : database_(database), agenda_(agenda) {}

    std::size_t change(std::string_view sql, server::Parameters parameters) override;
    void select(std::string_view sql, server::Parameters parameters,
                const std::function<void(const server::Row&)>& visit) override;
    void transact(const std::function<void()>& work) override;
    void transact_under(const server::Guard& guard, const std::function<void()>& work) override;

    bool is_cut = false;
    bool loses_next_answer = false;  ///< Of a commit, which is then stored and fails.
    long fenced_commits = 0;

private:
    void reach(std::string_view sql);

    server::Database& database_;
    Agenda& agenda_;
};

}  // namespace gomoku::test
