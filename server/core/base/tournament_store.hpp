#pragma once

#include "server/core/base/tournament_records.hpp"

namespace gomoku::server {

struct TournamentQuery {
    std::optional<PlayerId> player;  ///< Only those that this player entered or directs.
    bool with_public = false;
    bool with_unlisted = false;  ///< Needs a player.
    std::set<ClassId> classes;   ///< Whose events are wanted too.
    std::optional<std::int64_t> cursor;
};

/// Tournaments change by the journal, so this only reads.
class TournamentStore {
public:
    /// Each has all of the one before.
    enum class Depth : std::uint8_t {
        heading,  ///< With the posts, and the players who hold them.
        lists,
        players,  ///< Those who have entered.
    };

    static constexpr std::size_t tournaments_per_page = 30;
    static constexpr std::size_t rulings_per_page = 100;

    virtual ~TournamentStore() = default;

    /// As one commit left it. Throws for a damaged one.
    virtual std::optional<Tournament> find(const std::string& id, Depth depth) = 0;

    /// The page of rulings that have a lower number.
    virtual proto::TournamentLog log_of(const std::string& id, int before) = 0;

    virtual proto::TournamentPage list(const TournamentQuery& query) = 0;
};

}  // namespace gomoku::server
