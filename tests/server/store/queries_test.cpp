// No query that a request can cause reads a whole table.

#include <set>

#include <gmock/gmock.h>

#include "server/store/sql_store.hpp"
#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {
namespace {

/// Runs nothing, but collects the steps by which SQLite would.
class Planner final : public Driver {
public:
    Planner() { create_schema(database_); }

    std::size_t change(std::string_view sql, Parameters parameters) override {
        database_.select("EXPLAIN QUERY PLAN " + std::string(sql), parameters,
                         [&](const Row& row) { steps.insert(std::string(row.text(3)) + " in: " + std::string(sql)); });
        return 0;
    }

    void select(std::string_view sql, Parameters parameters,
                const std::function<void(const Row&)>& /*visit*/) override {
        change(sql, parameters);
    }

    void transact(const std::function<void()>& work) override { work(); }

    std::set<std::string> steps;

private:
    Database database_{":memory:", Database::Access::create};
};

TEST(Queries, AllUseAnIndex) {
    Planner planner;
    SqlStore store(planner);
    store.commit({.writes = {Arrival{}, Sighting{}, Debut{}, ForgottenPlayer{}, BanChange{.banned = false},
                             RemovedRoom{.superseded = {EntryId{}}}}});
    store.find_player({});
    store.find_player_by_token({});
    store.list_unplayed_players(1);
    store.list_games({});
    store.list_games({.player = PlayerId{}, .with_unlisted = true});
    store.find_game("id");
    store.delete_game("id");
    store.delete_games_before({}, 1);
    EXPECT_THAT(planner.steps, testing::Contains(testing::StartsWith("SEARCH tokens")));
    EXPECT_THAT(planner.steps, testing::Each(testing::Not(testing::StartsWith("SCAN"))));
}

}  // namespace
}  // namespace gomoku::server
