#pragma once

#include "server/core/base/errand.hpp"

// How accounts begin, change their name, and end, within a transaction.

namespace gomoku::server {

/// Whether this player, or a new one, may have an account of this name.
bool is_name_free(const Ledger& ledger, const std::string& name, std::optional<PlayerId> player = std::nullopt);
void require_free_name(const Ledger& ledger, const std::string& name, std::optional<PlayerId> player = std::nullopt);

/// The name itself or, if that is taken, with the lowest number that is not.
std::string numbered_if_taken(const Ledger& ledger, const std::string& name);

/// Refuses a name that is not free. Gives the player with the account.
Player open_account(Ledger& ledger, const Player& player, Account account, const Credentials& credentials);

/// Everywhere but in reports and the log. A guest keeps the name until that time.
void rename_player(Ledger& ledger, const Player& player, const std::string& name, std::optional<WallTime> until = {});

/// Refuses if that would leave the server without an admin, unless the host does it.
void require_another_admin(const Ledger& ledger, const Player& leaving);

/// Refuses a pupil and an engine, who hold no office and own nothing.
void require_independent_person(const Player& player);

/// With its engines. The games stay, under no name.
void close_account(Ledger& ledger, const Player& player);

}  // namespace gomoku::server
