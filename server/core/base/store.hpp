#pragma once

#include <functional>
#include <span>
#include <stdexcept>

#include "proto/archive.hpp"
#include "server/core/base/people_store.hpp"
#include "server/core/base/study_store.hpp"
#include "server/core/base/tournament_store.hpp"

namespace gomoku::server {

/// Whatever goes wrong with the data folder or the database. Its text is one line.
class StoreError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct KnownPlayer {
    Player player;  ///< As at their last hello, with their standing.
    bool has_played = false;
};

inline constexpr std::size_t games_per_page = 30;

/// A search examines this many games for a page, however few of them match.
inline constexpr std::size_t games_per_search = 500;

enum class Fate : std::uint8_t { won, drawn, lost };

struct GameQuery {
    std::optional<PlayerId> player;
    std::optional<Rule> rule;
    bool with_unlisted = false;          ///< Also the games of private rooms, and of those with a password.
    std::optional<std::int64_t> cursor;  ///< The `next` of the page before.
    Circle circle;                       ///< Also this class's games; without a player, only those.
    std::optional<WallTime> before;

    // These make it a search, and need a player.
    std::optional<PlayerId> opponent;
    std::optional<Color> color;
    std::optional<Fate> fate;
    std::optional<bool> rated;
};

/// All that can be asked of what is stored. Every call may block and may throw StoreError, so the core makes them only
/// in jobs. One thread at a time may use a Store.
class Store {
public:
    virtual ~Store() = default;

    /// Reads the rooms, the live tournaments and the bans, and replays the journal. A room whose rows make no sense is
    /// set aside, and nothing is changed.
    Saved load() { return load_part({}); }

    /// Likewise, but a front has no rooms or tournaments, and a shard has only its own.
    virtual Saved load_part(const Part& part) = 0;

    /// Returns once the batch would survive a power cut. If it throws, nothing or all is stored. A game that is new
    /// to the archive changes its accounts' results and ratings in the same step, and so exactly once.
    void commit(const Batch& batch) { commit_together(std::array{&batch}); }
    virtual void commit_together(std::span<const Batch* const> batches) = 0;

    /// Stores all of the work's changes, durably; or none, if it throws anything. No other server's runs meanwhile.
    virtual void transact(const std::function<void()>& work) = 0;

    virtual AccountStore& accounts() = 0;
    virtual ResultStore& results() = 0;
    virtual ClassStore& classes() = 0;
    virtual ModerationStore& moderation() = 0;
    virtual TournamentStore& tournaments() = 0;
    virtual StudyStore& studies() = 0;
    virtual PuzzleStore& puzzles() = 0;

    /// Precondition: the database is one that servers can share.
    virtual ClusterStore& cluster() = 0;

    virtual std::optional<KnownPlayer> find_player(PlayerId id) = 0;
    virtual std::optional<KnownPlayer> find_player_by_token(const SecretHash& token) = 0;

    /// The first few of those who never played, by how long ago they were seen.
    virtual std::vector<UnplayedPlayer> list_unplayed_players(std::size_t most) = 0;

    /// Passes over damaged games. Its time does not depend on how many games there are, nor on how few of them match.
    virtual proto::GamePage list_games(const GameQuery& query) = 0;

    /// Throws for a damaged one.
    virtual std::optional<proto::ArchivedGame> find_game(std::string_view id) = 0;

    /// Oldest first. No transaction is open while `visit` runs, so a slow one holds nothing up.
    virtual void for_each_game(const std::function<void(const proto::ArchivedGame&)>& visit) = 0;

    /// False if there is no such game.
    virtual bool delete_game(std::string_view id) = 0;

    /// Deletes the oldest games that ended before this time, and gives their number, which is at most `most`.
    virtual std::size_t delete_games_before(WallTime time, std::size_t most) = 0;
};

}  // namespace gomoku::server
