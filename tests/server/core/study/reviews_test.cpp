#include "tests/support/seminar.hpp"

namespace gomoku::test {
namespace {

class Reviewing : public testing::Test {
protected:
    /// White leaves an open three alone with the sixth move.
    Json lost_game() {
        const Table table = club.table();
        table.play("h8 i9 i8 h9 j8 g9 k8 g8 l8");
        return {{"game", table.a.room["game"]}};
    }

    void finish_all() {
        while (club.host.run_analysis()) club.run_commits();
    }

    Seminar club{{.limits = {.waiting_reviews = 2, .rate_limited = false}}};
    Peer& ada = club.player("Ada");
    Peer& bo = club.player("Bo");
};

TEST_F(Reviewing, ShowsProgressAndIsStoredUntilItsGameGoes) {
    const Json game = lost_game();
    const Json last = ada.fetch("review", "watch_review", game);
    EXPECT_EQ(last["review"]["turning_point"], 5);
    EXPECT_EQ(last["review"]["chances"].size(), 10);
    Json progress = column(ada.received, "done");
    progress.erase(std::ranges::remove(progress, Json()).begin(), progress.end());
    EXPECT_EQ(progress, Json({0, 4, 8, 10}));

    club.host.crash();
    club.is_analysis_slow = true;
    EXPECT_EQ(club.player("Cy").fetch("review", "watch_review", game), last);
    club.console().ask("delete_game", game);
    EXPECT_EQ(club.count_rows("reviews"), 0);
    EXPECT_EQ(club.player("Di").ask("watch_review", game), "no_such_game");
}

TEST_F(Reviewing, IsSharedByThoseWhoWantTheSameAndQueuedForOthers) {
    const std::array games{lost_game(), lost_game(), lost_game()};
    club.is_analysis_slow = true;
    Peer& cy = club.player("Cy");
    for (Peer* peer : {&ada, &ada, &bo}) EXPECT_EQ(peer->fetch("review", "watch_review", games[0])["ahead"], 0);
    EXPECT_EQ(cy.fetch("review", "watch_review", games[1])["ahead"], 1);
    EXPECT_EQ(club.player("Di").ask("watch_review", games[2]), "unavailable");
    EXPECT_EQ(club.host.pending_jobs().size(), 1);

    ada.disconnect();
    finish_all();
    for (const Peer* peer : {&bo, &cy}) EXPECT_EQ(peer->last("review")["review"]["turning_point"], 5);
    EXPECT_EQ(club.count_rows("reviews"), 2);
}

TEST_F(Reviewing, ThatNobodyWatchesIsDroppedAndCanBeAskedForAgain) {
    const Json game = lost_game();
    club.is_analysis_slow = true;
    ada.ask("watch_review", game);
    ada.ask("unwatch_review");
    finish_all();
    EXPECT_EQ(club.count_rows("reviews"), 0);

    for (const char* type : {"watch_review", "unwatch_review", "watch_review"}) ada.ask(type, game);
    finish_all();
    EXPECT_EQ(ada.last("review")["review"]["turning_point"], 5);
}

TEST(ReviewQueue, MovesUpAtOnceWhenOneAheadIsGivenUp) {
    Seminar club;
    club.is_analysis_slow = true;
    const std::array peers{&club.player("Ada"), &club.player("Bo"), &club.player("Cy")};
    for (Peer* peer : peers) peer->ask("watch_review", {{"position", won_position()}});
    ASSERT_EQ(peers[2]->last("review")["ahead"], 2);
    peers[1]->ask("unwatch_review");
    EXPECT_EQ(peers[2]->last("review")["ahead"], 1);
}

TEST_F(Reviewing, OfAPositionCountsFromItsMovesAndIsNotStored) {
    Json position = won_position();
    position["moves"] = {"a1"};
    const Json review = ada.fetch("review", "watch_review", {{"position", position}})["review"];
    EXPECT_EQ(review["chances"], Json({1, 0}));
    EXPECT_EQ(column(review["remarks"], "move"), Json::array({0}));
    EXPECT_EQ(club.count_rows("reviews"), 0);
}

}  // namespace
}  // namespace gomoku::test
