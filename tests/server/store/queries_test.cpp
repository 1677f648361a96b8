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

    /// A SELECT from no table is said to scan one constant row.
    void expect_no_scan() const {
        using testing::StartsWith;
        EXPECT_THAT(steps,
                    testing::Each(testing::AnyOf(testing::Not(StartsWith("SCAN")), StartsWith("SCAN CONSTANT ROW"))));
    }

    std::set<std::string> steps;

private:
    Database database_{":memory:", Database::Access::create};
};

TEST(Queries, AllUseAnIndex) {
    Planner planner;
    SqlStore store(planner);
    store.commit({.writes = {Arrival{.is_token_new = false}, Sighting{}, Debut{}, ForgottenPlayer{},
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
    planner.expect_no_scan();
}

TEST(Queries, AboutPeopleAllUseAnIndex) {
    Planner planner;
    SqlStore store(planner);
    store.list_games({.circle = ClassId{1}, .before = WallTime()});
    store.list_games({.player = PlayerId{}, .circle = ClassId{1}, .fate = Fate::won});
    store.list_games({.player = PlayerId{}, .opponent = PlayerId{1}});

    AccountStore& accounts = store.accounts();
    accounts.find("Ada");
    accounts.is_retired("Ada");
    accounts.find_namesakes("Ada");
    for (const auto& [group, word] : names<proto::AccountGroup>) accounts.list({.only = group});
    accounts.list({.prefix = "A"});
    accounts.engines_of({});
    accounts.count_admins();
    accounts.create({}, {});
    accounts.update({}, {});
    accounts.rename({}, "Ada", {});
    accounts.tokens_of({});
    accounts.remove({});

    store.results().history_of({}, 1);
    store.results().results_of({});
    store.results().score_between({}, {});
    store.results().leaders({}, 1);
    store.classes().list(PlayerId{});
    store.classes().update({});
    store.moderation().list_reports(false, {});
    store.moderation().reports_by({});
    store.moderation().list_log({});
    store.moderation().log_about({});
    store.moderation().forget({});
    EXPECT_THAT(planner.steps, testing::Contains(testing::HasSubstr("COVERING INDEX games_by_pair")));
    EXPECT_THAT(planner.steps, testing::Contains(testing::HasSubstr("INDEX pending_accounts")));
    EXPECT_THAT(planner.steps, testing::Contains(testing::HasSubstr("INDEX staff_accounts")));
    planner.expect_no_scan();
}

TEST(Queries, AboutTournamentsAllUseAnIndex) {
    namespace change = tournament_change;
    Planner planner;
    SqlStore store(planner);
    for (const change::Any& each : std::vector<change::Any>{change::Round{}, change::Appointment{}, change::Ranks{},
                                                            change::Ranks{{1}}, change::Removal{}})
        store.commit({.writes = {TournamentChange{"id", each}}});
    store.tournaments().find("id", TournamentStore::Depth::players);
    store.tournaments().log_of("id", 1);
    store.tournaments().list({.with_public = true});
    store.tournaments().list({.player = PlayerId{}});
    EXPECT_THAT(planner.steps, testing::Contains(testing::HasSubstr("INDEX entrants_by_player")));
    planner.expect_no_scan();
}

TEST(Queries, AboutStudyAllUseAnIndex) {
    Planner planner;
    SqlStore store(planner);
    StudyStore& studies = store.studies();
    studies.find("id");
    studies.owned_by({});
    studies.set_for({});
    studies.remove("id");
    studies.content_of("id");
    studies.tasks_of("id");
    studies.remove_task("id", 1);
    studies.solvers_of("id");
    studies.results_of("id", {});
    studies.set_result("id", {}, {});
    studies.find_review("id");
    studies.keep_review("id", {});
    store.classes().remove({});
    store.puzzles().find("id");
    store.puzzles().near(Rule::renju, 1, 1);
    store.puzzles().add({Game({})}, "id", 1);
    studies.studies_tried_by({});
    store.puzzles().first_tries_of({});
    store.puzzles().rating_of({});
    store.puzzles().first_try({}, "id");
    EXPECT_THAT(planner.steps, testing::Contains(testing::HasSubstr("INDEX puzzles_by_rating")));
    planner.expect_no_scan();
}

}  // namespace
}  // namespace gomoku::server
