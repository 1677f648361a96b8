#pragma once

#include "server/store/driver.hpp"

// Several rows to a statement, which costs PostgreSQL far less for each. Both may be repeated.
// Precondition: within a transaction.

namespace gomoku::server {

void add_entries(Driver& driver, const std::vector<const JournalEntry*>& entries);
void drop_entries(Driver& driver, const std::vector<EntryId>& entries);

}  // namespace gomoku::server
