#pragma once

#include <vector>

#include "server/store/sqlite/database.hpp"

namespace gomoku::server {

/// Step n takes the schema from version n to n + 1. A released step is never changed; a new one is appended.
using Migrations = std::vector<std::string>;
Migrations schema_migrations();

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
