#pragma once

#include "server/store/postgres/postgres.hpp"
#include "server/store/sqlite/database.hpp"

// Whole contents, between the two kinds of database. Both must have the current format. All throw StoreError.

namespace gomoku::server {

/// Replaces what the target holds with one snapshot of the source, which servers may be using.
void transfer(Postgres& source, Database& target);

/// Replaces what the target holds. Precondition: it has a transaction open.
void transfer(Database& source, Postgres& target);

/// True if it holds nothing but the time.
bool is_unused(Postgres& database);

/// Compares every value of every table, and gives the number of rows.
std::size_t require_same_rows(Database& original, Postgres& copy);

}  // namespace gomoku::server
