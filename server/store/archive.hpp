#pragma once

#include <functional>

#include "proto/archive.hpp"
#include "server/core/base/records.hpp"
#include "server/store/sqlite.hpp"

// The finished games. Everything here throws StoreError.

namespace gomoku::server {

inline constexpr std::size_t games_per_page = 30;

/// Is told, in one line, of each damaged game that is passed over.
using DamageReport = std::function<void(const std::string&)>;

struct GameQuery {
    std::optional<PlayerId> player;
    std::optional<Rule> rule;
    bool with_unlisted = false;          ///< Also the games of private rooms, and of those with a password.
    std::optional<std::int64_t> cursor;  ///< The `next` of the page before.
};

/// Its time does not depend on how many games there are, nor on how few of them match.
proto::GamePage list_games(const Database& database, const GameQuery& query, const DamageReport& report);

/// Throws for a damaged one.
std::optional<proto::ArchivedGame> find_game(const Database& database, std::string_view id);

/// Oldest first. No transaction is open while `visit` runs, so a slow one does not make the write-ahead log grow.
void for_each_game(const Database& database, const std::function<void(const proto::ArchivedGame&)>& visit,
                   const DamageReport& report);

/// False if there is no such game.
bool delete_game(const Database& database, std::string_view id);

/// Deletes the oldest games that ended before this time, and gives their number, which is at most `most`.
std::size_t delete_games_before(const Database& database, WallTime time, std::size_t most);

}  // namespace gomoku::server
