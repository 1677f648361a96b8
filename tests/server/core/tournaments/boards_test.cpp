// A tournament's rooms, and what the arbiter does to them.

#include "tests/support/cup.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// A rated round under way: 1 opens against 3 on the first board. There are ten minutes on each clock.
class RoundUnderWay : public testing::Test {
protected:
    explicit RoundUnderWay(const Json& more_settings = Json::object()) : cup(plan_with(more_settings)) {
        cup.enter(4, true);
        cup.direct("pair_round");
    }

    static Json plan_with(Json settings) {
        settings.update({{"rated", true}, {"clock", {{"initial_ms", 600'000}}}});
        return {{"settings", settings}};
    }

    Json results() { return column(cup.games(), "result"); }

    Cup cup;
};

TEST_F(RoundUnderWay, HasCalledItsPlayersAndStartedTheOpenersClock) {
    const Json game = cup.games()[0];
    EXPECT_EQ(cup.player(3).last("paired"),
              Json({{"type", "paired"}, {"tournament", cup.id}, {"round", 1}, {"room", game["room"]}}));
    cup.pass(30s);
    const Table table = cup.sit(1);
    EXPECT_EQ(table.a.room["clock"], Json({{"ms", {570'000, 600'000}}, {"running", 0}}));
    EXPECT_EQ(table.a.room["tournament"]["board"], 1);
    EXPECT_EQ(table.a.room["may"][0], Json({"draw", "resign"}));
    for (const char* kind : {"rematch", "pause"}) EXPECT_EQ(table.a.ask("offer", {{"kind", kind}}), "wrong_action");
    for (const char* type : {"abort", "unseat"}) EXPECT_EQ(table.a.ask(type), "wrong_action");
}

TEST_F(RoundUnderWay, EntersAResultInTheCommitOfTheLastMove) {
    const Table table = cup.sit(1);
    table.play("h8 a1 i8 a3 j8 a5 k8 a7");
    cup.club.disk = FakeWorld::Disk::slow;
    table.a.send(R"({"type":"move","at":"l8"})");
    EXPECT_EQ(results(), Json({nullptr, nullptr}));
    cup.club.host.write_pending_commit();
    cup.club.disk = FakeWorld::Disk::working;
    cup.restart();
    EXPECT_EQ(results(), Json({"1-0", nullptr}));
    EXPECT_EQ(cup.club.rating_of("No 1")["games"], 1);
}

TEST_F(RoundUnderWay, ANoShowForfeitsAfterTheWaitAndNotByAnEarlierClaim) {
    Peer& opener = cup.player(1);
    opener.ask("join", {{"room", cup.games()[0]["room"]}});
    opener.ask("move", {{"at", "h8"}});
    cup.pass(5min - 1s);
    EXPECT_EQ(opener.room["claim_ms"], nullptr);
    EXPECT_EQ(opener.ask("claim"), "wrong_action");
    cup.pass(1s);
    EXPECT_EQ(opener.room["result"], Json({{"winner", "black"}, {"reason", "abandoned"}, {"cause", "no_show"}}));
    EXPECT_EQ(results(), Json({"+-", "--"}));
    EXPECT_EQ(column(cup.state()["entrants"], "withdrawn"), Json({false, true, true, true}));
}

TEST_F(RoundUnderWay, DowntimeForfeitsNobody) {
    cup.pass(5min - 1s);
    cup.club.player("A commit, to store the time");
    cup.restart(24h);
    cup.pass(59s);
    EXPECT_EQ(results(), Json({nullptr, nullptr}));
    cup.sit(1);
    cup.pass(2s);
    EXPECT_EQ(results(), Json({nullptr, "--"}));
}

TEST_F(RoundUnderWay, ARulingEndsTheGameAndIsRatedButItsCorrectionIsNot) {
    const Table table = cup.sit(1);
    table.play("h8 i9");
    cup.set_result(1, 1, "0-1");
    EXPECT_EQ(table.a.room["result"], Json({{"winner", "white"}, {"reason", "arbiter"}}));
    const Json rating = cup.club.rating_of("No 1");
    EXPECT_LT(rating["rating"], 1500);
    cup.set_result(1, 1, "1-0");
    EXPECT_EQ(cup.state()["standings"][0]["entrant"], 1);
    EXPECT_EQ(cup.state()["log"][0]["was"], "0-1");
    EXPECT_EQ(cup.club.rating_of("No 1"), rating);
    EXPECT_THAT(cup.club.get("/api/tournaments/" + cup.id + ".sgf").body,
                testing::AllOf(mentions("RE[B+]"), mentions("EV[Winter cup]"), mentions("RO[1]"), mentions(";B[hh]")));
}

TEST_F(RoundUnderWay, AForfeitIsNotRatedAndADoubleOneIsNoDraw) {
    const Table first = cup.sit(1);
    const Table second = cup.sit(2);
    for (const Table& table : {first, second}) table.play("h8 i9");
    cup.set_result(1, 1, "+-");
    cup.set_result(1, 2, "--");
    EXPECT_EQ(second.a.room["result"], Json({{"winner", nullptr}, {"reason", "arbiter"}, {"cause", "annulled"}}));
    EXPECT_EQ(second.a.room["score"], Json({0, 0}));
    EXPECT_EQ(cup.club.archived(second.a.room["game"])["result"]["reason"], "aborted");
    EXPECT_EQ(cup.club.count_rows("ratings"), 0);
}

TEST_F(RoundUnderWay, AReplayAnnulsTheGameAndOnlyTheNewOneCounts) {
    const std::string first_room = cup.sit(1).a.code();
    cup.direct("replay_game", {{"round", 1}, {"board", 1}});
    EXPECT_EQ(cup.player(1).room["result"]["cause"], "annulled");
    EXPECT_NE(cup.player(1).last("paired")["room"], first_room);
    EXPECT_EQ(results(), Json({nullptr, nullptr}));
    cup.sit(1).a.ask("resign");
    EXPECT_EQ(results(), Json({"0-1", nullptr}));
}

TEST_F(RoundUnderWay, APauseStopsClocksAndNoShowsOverARestartUntilTheArbiterEndsIt) {
    cup.sit(1);
    cup.pass(1min);
    cup.direct("pause_games", {{"paused", true}});
    cup.direct("add_time", {{"board", 1}, {"ms", 5000}, {"entrant", 3}});
    cup.restart();
    const Table table = cup.sit(1);
    cup.pass(1h);
    EXPECT_EQ(table.a.ask("resume"), "wrong_action");
    EXPECT_EQ(table.a.ask("move", {{"at", "h8"}}), "paused");
    cup.direct("pause_games", {{"paused", false}});
    EXPECT_EQ(table.a.room["clock"], Json({{"ms", {540'000, 605'000}}, {"running", 0}}));
    cup.pass(4min);
    EXPECT_EQ(results(), Json({nullptr, nullptr}));
}

TEST_F(RoundUnderWay, AGameCanBeAdjournedForWeeksButNotForEver) {
    const Table resumed = cup.sit(1);
    cup.sit(2);
    cup.direct("pause_games", {{"paused", true}});
    cup.pass(24h * 89);
    cup.direct("pause_games", {{"paused", false}, {"board", 1}});
    cup.pass(1min);
    resumed.play(black_wins);
    cup.pass(24h);
    EXPECT_EQ(results(), Json({"1-0", "--"}));
    EXPECT_EQ(column(cup.state()["entrants"], "withdrawn"), Json({false, false, false, false}));
}

TEST_F(RoundUnderWay, AddedTimeOutlastsARestart) {
    cup.sit(1).play("h8");
    cup.direct("add_time", {{"board", 1}, {"ms", 60'000}});
    cup.restart();
    EXPECT_EQ(cup.sit(1).a.room["clock"]["ms"], Json({660'000, 660'000}));
    EXPECT_EQ(cup.try_to("add_time", {{"board", 1}, {"ms", 1000}, {"entrant", 2}}), "not_allowed unknown_entrant");
}

TEST_F(RoundUnderWay, APlayerCallsTheArbiterWhoIsHeardEvenThroughABlock) {
    const Table table = cup.sit(1);
    table.a.ask("block", {{"player", "Mei"}});
    for (int count = 0; count < 2; ++count) cup.ask(table.a, "call_arbiter");
    EXPECT_EQ(std::ranges::count(column(cup.arbiter->received, "type"), "arbiter_called"), 2);
    EXPECT_EQ(cup.arbiter->last("arbiter_called")["room"], table.a.code());
    cup.direct("tell_players", {{"board", 1}, {"text", "Play on"}});
    EXPECT_EQ(table.a.last("chat")["channel"], "arbiter");
    EXPECT_EQ(cup.player(2).last("tournament_notice"), nullptr);
    cup.direct("tell_players", {{"text", "Lunch"}});
    EXPECT_EQ(cup.player(2).last("tournament_notice")["text"], "Lunch");
    cup.direct("set_entrant", {{"entrant", 1}, {"calling", false}});
    EXPECT_FALSE(cup.state()["entrants"][0].contains("calling"));
}

TEST_F(RoundUnderWay, AnOfficialsActOnHerOwnGameIsMarkedForAllToSee) {
    cup.direct("set_deputy", {{"player", "No 1"}, {"deputy", true}});
    for (const int board : {1, 2})
        cup.ask(cup.player(1), "set_result", {{"round", 1}, {"board", board}, {"result", "1-0"}});
    const Json log = cup.state()["log"];
    EXPECT_EQ(column(log, "own_game"), Json({nullptr, true, nullptr, nullptr, nullptr}));
    EXPECT_EQ(log[1]["by"], "No 1");
    EXPECT_EQ(log[2]["subject"], "No 1");
}

TEST_F(RoundUnderWay, ARoomThatTheStaffCloseLeavesItsBoardToTheArbiter) {
    cup.sit(2).a.ask("resign");
    cup.club.console().ask("close_room", {{"room", cup.games()[0]["room"]}});
    EXPECT_EQ(cup.try_to("pair_round"), "wrong_action result_missing");
    cup.direct("replay_game", {{"round", 1}, {"board", 1}});
    cup.sit(1).b.ask("resign");
    cup.direct("pair_round");
}

TEST_F(RoundUnderWay, OnlyTheStaffDeleteTheEventNowWhichAnnulsItsGamesAndIsLogged) {
    const Table table = cup.sit(1);
    cup.ask(table.b, "watch_tournament");
    EXPECT_EQ(cup.try_to("delete_tournament"), "wrong_action started");
    Peer& moderator = cup.club.officer("Mod", {{"role", "moderator"}});
    EXPECT_EQ(cup.ask(moderator, "delete_tournament"), "ok");
    EXPECT_EQ(table.a.room["result"]["cause"], "annulled");
    EXPECT_EQ(table.b.last("tournament_deleted")["tournament"], cup.id);
    EXPECT_EQ(cup.try_to("pair_round"), "no_such_tournament");
    EXPECT_EQ(moderator.fetch("log", "list_log")["entries"][0]["act"], "delete_tournament");
    for (const char* name : {"tournaments", "entrants", "rounds", "boards", "posts", "rulings"})
        EXPECT_EQ(cup.club.count_rows(name), 0) << name;
}

class DelayedRound : public RoundUnderWay {
protected:
    DelayedRound() : RoundUnderWay({{"spectator_delay_ms", 60'000}}) {}
};

TEST_F(DelayedRound, IsSeenLiveByTheOfficialsOfTheMomentAlone) {
    const Table table = cup.sit(1);
    Peer& deputy = cup.club.member("Dep");
    const auto look = [&](Peer& viewer) {
        viewer.ask("join", {{"room", table.a.code()}});
        cup.ask(viewer, "watch_tournament", {{"boards", 1}});
    };
    const auto moves_seen_by = [&](const Peer& viewer) {
        cup.pass(1s);
        EXPECT_EQ(viewer.last("tournament_boards")["games"][0]["moves"], viewer.room["moves"]);
        return viewer.room["moves"].size();
    };
    for (Peer* viewer : {cup.arbiter, &deputy}) look(*viewer);
    table.play("h8");
    EXPECT_EQ(moves_seen_by(*cup.arbiter), 1U);
    EXPECT_EQ(moves_seen_by(deputy), 0U);
    cup.direct("set_deputy", {{"player", "Dep"}, {"deputy", true}});
    EXPECT_EQ(moves_seen_by(deputy), 1U);
    cup.direct("set_deputy", {{"player", "Dep"}, {"deputy", false}});
    table.play("i9");
    EXPECT_EQ(moves_seen_by(deputy), 0U);

    cup.direct("tell_players", {{"board", 1}, {"text", "i9 stands"}});
    EXPECT_THAT(Json({deputy.received, cup.state()}), testing::Not(mentions("i9")));
    cup.restart();
    cup.arbiter->ask("join", {{"room", table.a.code()}});
    EXPECT_EQ(cup.arbiter->room["moves"].size(), 2U);
}

TEST(SwappedColours, LeaveTheResultOnTheOpenersSideAndANoShowAfterThreeStonesUnrated) {
    Cup cup(Json{{"settings", {{"opening", "swap2"}, {"rated", true}}}});
    cup.enter(4, true);
    cup.direct("pair_round");
    const Table table = cup.sit(1);
    table.play("h8 i9 j10");
    table.b.ask("choose", {{"option", "black"}});
    table.b.ask("resign");
    Peer& lonely = cup.player(cup.games()[1]["opener"]);
    lonely.ask("join", {{"room", cup.games()[1]["room"]}});
    Table{lonely, lonely}.play("h8 i9 j10");
    cup.pass(5min);
    EXPECT_EQ(column(cup.games(), "result"), Json({"1-0", "+-"}));
    EXPECT_EQ(cup.club.count_rows("ratings"), 2);
    EXPECT_THAT(cup.club.get("/api/tournaments/" + cup.id + ".sgf").body,
                testing::AllOf(mentions("PB[No 3]"), mentions("RE[W+R]")));
}

}  // namespace
}  // namespace gomoku::test
