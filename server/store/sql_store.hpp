#pragma once

#include "server/store/people/sql_people_store.hpp"
#include "server/store/sql_cluster_store.hpp"
#include "server/store/study/sql_study_store.hpp"
#include "server/store/tournaments/sql_tournament_store.hpp"

namespace gomoku::server {

/// Is told, in one line, of each damaged game that is passed over.
using DamageReport = std::function<void(const std::string&)>;

inline void fail_at_damage(const std::string& damage) {
    throw StoreError(damage);
}

/// The store's queries, written once for any driver.
class SqlStore final : public Store {
public:
    explicit SqlStore(Driver& driver, DamageReport report = fail_at_damage)
        : driver_(driver), report_(std::move(report)) {}

    // In loader.cpp and writes.cpp.
    Saved load_part(const Part& part) override;
    void commit_together(std::span<const Batch* const> batches) override;

    void transact(const std::function<void()>& work) override { driver_.transact(work); }
    AccountStore& accounts() override { return accounts_; }
    ResultStore& results() override { return results_; }
    ClassStore& classes() override { return classes_; }
    ModerationStore& moderation() override { return moderation_; }
    TournamentStore& tournaments() override { return tournaments_; }
    StudyStore& studies() override { return studies_; }
    PuzzleStore& puzzles() override { return puzzles_; }
    ClusterStore& cluster() override { return cluster_; }

    // In players.cpp.
    std::optional<KnownPlayer> find_player(PlayerId id) override;
    std::optional<KnownPlayer> find_player_by_token(const SecretHash& token) override;
    std::vector<UnplayedPlayer> list_unplayed_players(std::size_t most) override;

    // In games.cpp.
    proto::GamePage list_games(const GameQuery& query) override;
    std::optional<proto::ArchivedGame> find_game(std::string_view id) override;
    void for_each_game(const std::function<void(const proto::ArchivedGame&)>& visit) override;
    bool delete_game(std::string_view id) override;
    std::size_t delete_games_before(WallTime time, std::size_t most) override;

private:
    Driver& driver_;
    DamageReport report_;
    SqlAccountStore accounts_{driver_};
    SqlResultStore results_{driver_};
    SqlClassStore classes_{driver_};
    SqlModerationStore moderation_{driver_};
    SqlTournamentStore tournaments_{driver_, *this};
    SqlStudyStore studies_{driver_};
    SqlPuzzleStore puzzles_{driver_};
    SqlClusterStore cluster_{driver_};
};

}  // namespace gomoku::server
