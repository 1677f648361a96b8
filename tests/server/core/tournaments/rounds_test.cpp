// How rounds begin and events end, in each system.

#include "tests/support/cup.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

TEST(Rounds, APreviewChangesNothingAndIsWhatThenStarts) {
    Cup cup(Json{{"online", false}});
    cup.add(5);
    const std::string before = cup.club.dump();
    cup.direct("preview_round", {{"byes", {{{"entrant", 2}, {"kind", "half"}}}}});
    EXPECT_EQ(cup.club.dump(), before);
    cup.direct("pair_round", {{"byes", {{{"entrant", 2}, {"kind", "half"}}}}});
    EXPECT_EQ(cup.games(), cup.arbiter->last("round_preview")["games"]);
}

TEST(Rounds, OneOnRealBoardsIsTakenBackOnlyWithoutResults) {
    Cup cup(Json{{"online", false}});
    cup.add(4);
    cup.direct("pair_round");
    cup.set_result(1, 1, "1-0");
    EXPECT_EQ(cup.try_to("unpair_round", {{"round", 1}}), "wrong_action has_results");
    cup.set_result(1, 1, nullptr);
    cup.direct("unpair_round", {{"round", 1}});
    EXPECT_EQ(cup.try_to("unpair_round", {{"round", 1}}), "not_allowed unknown_round");
    cup.restart();
    EXPECT_EQ(cup.state()["status"], "open");
    EXPECT_EQ(cup.club.census().rooms, 0U);
}

TEST(Rounds, TwoOfficialsWhoPairAtOnceStartOneRoundAndALateEntryDoesNotStopIt) {
    Cup cup;
    cup.enter(4);
    Peer& deputy = cup.club.member("Dep");
    Peer& late = cup.club.player("Late");
    cup.direct("set_deputy", {{"player", "Dep"}, {"deputy", true}});
    cup.club.are_queries_slow = true;
    for (Peer* each : {cup.arbiter, &deputy}) each->send(Json{{"type", "pair_round"}, {"tournament", cup.id}}.dump());
    EXPECT_EQ(cup.ask(late, "enter_tournament"), "ok");
    cup.club.are_queries_slow = false;
    cup.club.run_commits();
    EXPECT_EQ(deputy.last("error")["cause"], "result_missing");
    EXPECT_EQ(cup.state()["round"], 1);
    EXPECT_EQ(cup.club.census().rooms, 2U);
}

TEST(Rounds, ACorrectionDuringThePairingMakesItStale) {
    Cup cup(Json{{"online", false}});
    cup.add(4);
    cup.direct("pair_round");
    for (const int board : {1, 2}) cup.set_result(1, board, "1-0");
    Peer& other_tab = cup.club.player("Mei", cup.arbiter->token());
    cup.club.are_queries_slow = true;
    other_tab.send(Json{{"type", "pair_round"}, {"tournament", cup.id}}.dump());
    cup.set_result(1, 1, "0-1");
    cup.club.host.run_query();
    cup.club.run_commits();
    EXPECT_EQ(other_tab.last("error")["code"], "stale");
}

TEST(Rounds, StartAtTheirTimesAndThenABreakAfterTheLastGame) {
    Cup cup(Json{{"starts_ms", {3'600'000}}, {"break_ms", 120'000}});
    cup.enter(4);
    cup.pass(1h - 1s);
    EXPECT_EQ(cup.state()["round"], 0);
    cup.pass(1s);
    cup.sit(1).a.ask("resign");
    cup.pass(1min);
    cup.sit(2).a.ask("resign");
    EXPECT_EQ(cup.state()["next_round_ms"], 3'780'000);
    cup.pass(2min - 1s);
    EXPECT_EQ(cup.state()["round"], 1);
    cup.pass(1s);
    EXPECT_EQ(cup.player(1).last("paired")["round"], 2);
    EXPECT_EQ(cup.state()["log"][0]["by"], nullptr);
}

TEST(Rounds, OneWhoseTimeCameDuringDowntimeWaitsForItsPlayersAndForAPause) {
    Cup cup(Json{{"starts_ms", {3'600'000}}});
    cup.enter(2);
    cup.restart(2h);
    cup.pass(59s);
    cup.direct("pause_games", {{"paused", true}});
    cup.pass(1h);
    EXPECT_EQ(cup.state()["round"], 0);
    cup.direct("pause_games", {{"paused", false}});
    cup.pass(1s);
    EXPECT_EQ(cup.state()["round"], 1);
}

TEST(Rounds, WhereNoLegalPairingIsLeftTheEventSaysSoAndTheArbiterDecides) {
    Cup cup(Json{{"break_ms", 0}});
    cup.enter(2);
    cup.direct("pair_round");
    cup.sit(1).a.ask("resign");
    cup.pass(1h);
    EXPECT_EQ(cup.state()["stuck"], "no_legal_pairing");
    EXPECT_EQ(column(cup.state()["log"], "act"), Json({"no_pairing", "pair", "create"}));
    EXPECT_EQ(cup.try_to("pair_round"), "not_allowed no_legal_pairing");
    cup.direct("pair_round", {{"pairs", {{2, 1}}}});
    EXPECT_EQ(cup.try_to("finish_tournament"), "wrong_action result_missing");
    cup.sit(1).a.ask("resign");
    cup.direct("finish_tournament");
    EXPECT_EQ(cup.state()["status"], "finished");
}

TEST(Rounds, ThePlanChangesOnlyAsFarAsWhatHasHappenedAllows) {
    Cup cup;
    cup.enter(4);
    cup.direct("pair_round");
    for (const int board : {1, 2}) cup.set_result(1, board, "draw");
    const auto change = [&](Json plan) {
        plan.emplace("system", "swiss");
        plan.emplace("rounds", 1);
        plan["name"] = "Short cup";
        return cup.try_to("set_tournament", plan);
    };
    for (const Json& plan :
         {Json{{"system", "knockout"}}, Json{{"online", false}}, Json{{"settings", {{"rated", true}}}}})
        EXPECT_EQ(change(plan), "wrong_action fixed") << plan;
    EXPECT_EQ(change(Json::object()), "ok");
    EXPECT_EQ(cup.state()["status"], "finished");
}

TEST(Knockout, ADrawBringsADeciderThatACorrectionEndsAgain) {
    Cup cup(Json{{"system", "knockout"}});
    cup.enter(2);
    cup.direct("pair_round");
    const Table first = cup.sit(1);
    first.agree(first.a, "draw");
    cup.restart();
    EXPECT_EQ(cup.games()[1]["decider"], true);
    EXPECT_EQ(cup.games()[1]["opener"], cup.games()[0]["other"]);
    const Table decider = cup.sit(2);
    EXPECT_EQ(cup.state()["status"], "running");
    cup.set_result(1, 1, "0-1");
    EXPECT_EQ(decider.a.room["result"]["cause"], "annulled");
    EXPECT_EQ(cup.state()["status"], "finished");
    EXPECT_EQ(cup.state()["standings"][0]["entrant"], cup.games()[0]["other"]);
}

TEST(Arena, PairsThoseWhoAreThereAgainAndAgainUntilItsTimeIsUp) {
    Cup cup(Json{{"system", "arena"}, {"duration_ms", 60'000}});
    cup.enter(3);
    cup.player(3).disconnect();
    cup.direct("pair_round");
    EXPECT_EQ(cup.try_to("pair_round"), "wrong_action started");
    for (const int board : {1, 2, 3}) {
        cup.pass(2s);
        cup.sit(board);
        cup.player(2).ask("resign");
    }
    cup.pass(2s);
    cup.sit(4);
    cup.pass(2min);
    EXPECT_EQ(cup.state()["status"], "running");
    cup.player(1).ask("resign");
    cup.pass(5s);
    EXPECT_EQ(cup.state()["status"], "finished");
    EXPECT_EQ(column(cup.state()["standings"], "points"), Json({8, 2, 0}));
}

TEST(Watching, AGamesEndComesAsAnUpdateThatNeedsNoNewState) {
    Cup cup;
    cup.enter(4);
    cup.direct("pair_round");
    Peer& viewer = cup.club.player("Viewer");
    cup.ask(viewer, "watch_tournament", {{"boards", 2}});
    const Json layout = viewer.last("tournament_update")["layout"];
    const Table table = cup.sit(2);
    table.play("h8");
    cup.pass(1s);
    EXPECT_EQ(column(viewer.last("tournament_boards")["games"], "moves"), Json::parse(R"([["h8"]])"));
    viewer.take_types();
    cup.pass(5s);
    EXPECT_EQ(viewer.take_types(), "");
    table.a.ask("resign");
    cup.pass(1s);
    const Json update = viewer.last("tournament_update");
    EXPECT_EQ(update["layout"], layout);
    EXPECT_EQ(update["results"], Json({nullptr, "0-1"}));
    EXPECT_EQ(update["standings"], cup.state()["standings"]);

    viewer.ask("unwatch_tournament");
    viewer.take_types();
    cup.set_result(1, 1, "draw");
    cup.pass(1s);
    EXPECT_EQ(viewer.take_types(), "");
}

}  // namespace
}  // namespace gomoku::test
