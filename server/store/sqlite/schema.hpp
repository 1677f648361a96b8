#pragma once

#include <vector>

#include "server/store/sqlite/database.hpp"

namespace gomoku::server {

/// Step n takes the schema from version n to n + 1. A released step is never changed; a new one is appended.
/// PostgreSQL takes those after version 9 too, so they keep to what both know, but for the words of definitions that
/// postgres/schema.cpp translates. Their indexes name every column by which a query orders.
using Migrations = std::vector<std::string>;
Migrations schema_migrations();

void refuse_newer_format(std::int64_t version, const Migrations& migrations);

/// Makes a new, empty database ours.
void create_schema(Database& database);

/// Throws unless the database is ours, of a version that these steps know, and has a sound structure. To stay
/// quick it passes over most of the players and the archive, which only check_everything() reads. It changes nothing.
void check_database(Database& database, const Migrations& migrations = schema_migrations());
void check_everything(Database& database);

/// True if no step is missing.
bool is_current(Database& database);

/// Applies the steps that are missing. Precondition: a transaction is open.
void migrate(Database& database, const Migrations& migrations = schema_migrations());

}  // namespace gomoku::server
