#include "tests/support/club.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class Ratings : public testing::Test {
protected:
    Club club;
    Peer& ada = club.member("Ada");
    Peer& bo = club.member("Bo");
    const Json rated{{"rated", true}};
};

TEST_F(Ratings, ChangeByTheSeatsAndShowInTheRoomTheArchiveAndAfterARestart) {
    ada.ask("create", {{"settings", rated}, {"color", "white"}});
    bo.ask("join", {{"room", ada.code()}});
    Table{ada, bo}.play(black_wins);
    EXPECT_EQ(ada.room["rating_changes"], Json({-162, 162}));
    EXPECT_EQ(column(ada.room["seats"], "rating"), Json({1338, 1662}));
    const Json winner = club.archived(ada.room["game"])["black"];
    EXPECT_EQ(Json({winner["account"], winner["rating"], winner["rating_change"]}), Json({true, 1500, 162}));

    club.host.crash();
    const Table again{club.rejoin(ada, ada.code()), club.rejoin(bo, ada.code())};
    EXPECT_EQ(again.a.room["rating_changes"], Json({-162, 162}));
    EXPECT_EQ(column(again.a.room["seats"], "rating"), Json({1338, 1662}));
    again.agree(again.a, "rematch");
    EXPECT_EQ(again.a.room["rating_changes"], nullptr);
}

TEST_F(Ratings, OfTwoGamesThatEndInOneCommitBuildOnEachOther) {
    const std::array tables{Club::seat(ada, bo, rated), Club::seat(club.login("Ada"), club.member("Cy"), rated)};
    for (const Table& table : tables) table.play("h8 i9");
    club.disk = FakeWorld::Disk::slow;
    ada.send(R"({"type":"offer","kind":"draw"})");
    for (const Table& table : tables) table.b.send(R"({"type":"resign"})");
    club.disk = FakeWorld::Disk::working;
    club.run_commits();
    EXPECT_EQ(club.rating_of("Ada")["games"], 2);
    EXPECT_EQ(club.archived(tables[1].a.room["game"])["black"]["rating"], 1662);
    EXPECT_EQ(ada.room["seats"][0]["rating"], tables[1].a.room["seats"][0]["rating"]);
}

/// The last move's commit may or may not reach the disk, may be repeated, and the server may die at each point.
TEST(RatingsThroughFaults, ChangeExactlyOnce) {
    for (int fault = 0; fault < 8; ++fault) {
        SCOPED_TRACE(fault);
        const bool is_written = fault % 2 == 1;
        const bool is_retried = fault / 2 % 2 == 1;
        const bool crashes = fault / 4 == 1;
        Club club;
        const Table table = Club::seat(club.member("Ada"), club.member("Bo"), {{"rated", true}});
        table.play("h8 i9");
        club.disk = FakeWorld::Disk::slow;
        table.b.send(R"({"type":"resign"})");
        if (is_written) club.host.write_pending_commit();
        if (is_retried) {
            club.host.report_commit(false);
            club.host.advance(server::Hub::commit_retry_time);
            club.host.write_pending_commit();
        }
        if (crashes) club.host.crash();
        club.disk = FakeWorld::Disk::working;
        club.run_commits();

        Peer& loser = club.rejoin(table.b, table.b.code());
        EXPECT_EQ(loser.ask("resign"), crashes && !is_written && !is_retried ? "ok" : "not_playing");
        EXPECT_EQ(loser.room["rating_changes"], Json({162, -162}));
        EXPECT_EQ(club.rating_of("Ada"),
                  (Json{{"rating", 1662.21}, {"deviation", 290.23}, {"games", 1}, {"provisional", true}}));
        EXPECT_EQ(club.get("/api/players/Bo").body["results"]["freestyle"]["white"]["lost"], 1);
    }
}

TEST_F(Ratings, CountALossOnTimeButNoGameThatTheAdminClosed) {
    Club::seat(ada, bo, rated).play("h8 i9 j10");
    club.console().ask("close_room", {{"room", ada.code()}});
    EXPECT_EQ(club.rating_of("Ada"), nullptr);
    Club::seat(ada, bo, {{"rated", true}, {"clock", {{"initial_ms", 1000}}}}).play("h8 i9");
    club.advance(5s);
    EXPECT_EQ(ada.room["rating_changes"], Json({-162, 162}));
}

TEST_F(Ratings, GrowLessSureWithIdleDays) {
    Club::beat(ada, bo);
    club.advance(std::chrono::days(365));
    EXPECT_NEAR(club.rating_of("Ada")["deviation"].get<double>(), 304.5, 0.1);
}

TEST_F(Ratings, AGuestWatchesARatedRoomAndSeeksNoRatedGame) {
    ada.ask("create", {{"settings", rated}});
    Peer& guest = club.player("Guest");
    EXPECT_EQ(guest.fetch("room", "join", {{"room", ada.code()}})["you"], nullptr);
    EXPECT_EQ(guest.ask("seek", {{"settings", rated}}), "account_needed");
}

TEST_F(Ratings, AQuickMatchPrefersANearOneAndWidensWithTime) {
    Club::beat(ada, bo);
    Peer& cy = club.member("Cy");
    Peer& di = club.member("Di");
    for (Peer* peer : {&ada, &bo, &cy, &di}) peer->ask("seek", {{"settings", rated}});
    EXPECT_EQ(cy.code(), di.code());
    for (int second = 0; second < 11; ++second) club.advance(1s);
    EXPECT_TRUE(ada.room.is_null()) << "324 apart, and 320 will do by now";
    club.advance(1s);
    EXPECT_EQ(ada.code(), bo.code());
    EXPECT_EQ(club.census().seeks, 0U);
}

TEST_F(Ratings, TheLeaderboardHasTheSettledFirstAndNobodyBanned) {
    Peer& cy = club.member("Cy");
    for (int round = 0; round < 10; ++round) {
        Club::beat(ada, bo);
        Club::beat(bo, ada);
        club.advance(1min);
    }
    Club::beat(cy, club.member("Di"));
    const auto leaders = [&] { return column(club.get("/api/leaderboard?rule=freestyle").body["players"], "name"); };
    EXPECT_EQ(leaders(), Json({"Bo", "Ada", "Cy", "Di"}));
    club.console().ask("ban", {{"player", "Bo"}, {"for_ms", 60'000}});
    EXPECT_EQ(leaders(), Json({"Ada", "Cy", "Di"}));
    club.advance(1min);
    EXPECT_EQ(leaders().size(), 4U);
    EXPECT_EQ(club.get("/api/leaderboard?rule=renju").body["players"], Json::array());
    EXPECT_EQ(club.get("/api/leaderboard?rule=go").status, 400U);
}

}  // namespace
}  // namespace gomoku::test
