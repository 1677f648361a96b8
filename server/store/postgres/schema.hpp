#pragma once

#include "server/store/postgres/postgres.hpp"
#include "server/store/sqlite/schema.hpp"

// A database that is newer or foreign is refused with a StoreError, and left as it is.

namespace gomoku::server {

/// Makes or migrates the schema, fences off the servers that cannot work beside this one, and begins its tenure.
/// `then` runs in the same transaction. Precondition: it has a claim.
void move_in(Postgres& database, const std::function<void()>& then = nullptr,
             const Migrations& migrations = schema_migrations());

/// For those who only read.
void require_current_schema(Postgres& database);

/// The application name of a node's connections, by which they are ended when its lease has run out.
std::string application_of(NodeId node);

}  // namespace gomoku::server
