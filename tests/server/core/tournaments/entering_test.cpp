#include "tests/support/cup.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

TEST(Entering, TwiceEntersOnceAndANumberOutlastsAWithdrawal) {
    Cup cup;
    cup.enter(2);
    for (const char* type : {"enter_tournament", "leave_tournament", "leave_tournament"})
        EXPECT_EQ(cup.ask(cup.player(1), type), "ok");
    EXPECT_EQ(column(cup.state()["entrants"], "withdrawn"), Json({true, false}));
    cup.ask(cup.player(1), "enter_tournament");
    EXPECT_EQ(column(cup.state()["entrants"], "withdrawn"), Json({false, false}));
    EXPECT_EQ(cup.verdict(cup.club.player("Cy"), "leave_tournament"), "wrong_action not_entered");
}

TEST(Entering, WhoeverTheArbiterWithdrewStaysOutUntilSheTakesThemBack) {
    Cup cup;
    cup.enter(1);
    cup.direct("set_entrant", {{"entrant", 1}, {"withdrawn", true}});
    EXPECT_EQ(cup.verdict(cup.player(1), "enter_tournament"), "not_permitted barred");
    cup.direct("set_entrant", {{"entrant", 1}, {"withdrawn", false}});
    EXPECT_EQ(cup.verdict(cup.player(1), "enter_tournament"), "ok");
    EXPECT_EQ(column(cup.state()["log"], "act"), Json({"return", "withdraw", "create"}));
}

TEST(Entering, ByApprovalGivesANumberOnlyToThoseWhoAreAdmitted) {
    Cup cup(Json{{"entry", "approval"}});
    cup.enter(3);
    cup.restart();
    EXPECT_EQ(cup.state()["applicants"].size(), 3U);
    cup.direct("admit_entrant", {{"player", cup.player(3).id()}, {"accept", true}});
    cup.direct("admit_entrant", {{"player", cup.player(1).id()}, {"accept", false}});
    cup.ask(cup.player(2), "leave_tournament");
    EXPECT_EQ(cup.try_to("admit_entrant", {{"player", cup.player(2).id()}, {"accept", true}}), "no_such_player");
    EXPECT_EQ(column(cup.state()["entrants"], "player"), Json({cup.player(3).id()}));
    EXPECT_EQ(cup.state()["applicants"], Json::array());
}

TEST(Entering, ARatedEventNeedsAnAccountAndSeedsByItsRating) {
    Cup cup(Json{{"settings", {{"rated", true}}}});
    EXPECT_EQ(cup.ask(cup.club.player("Guest"), "enter_tournament"), "account_needed");
    Peer& strong = cup.club.member("Strong");
    Club::beat(strong, *cup.arbiter);
    cup.enter(1, true);
    cup.ask(strong, "enter_tournament");
    EXPECT_EQ(column(cup.state()["entrants"], "rating"), Json({1500, 1662}));
}

TEST(Entering, ThoseWhoMissTheCheckInAreLeftOutAndMayStillJoinASwiss) {
    Cup cup(Json{{"check_in_from_ms", 60'000}});
    cup.enter(4);
    cup.ask(cup.player(4), "enter_tournament");
    cup.pass(1min);
    for (const int number : {1, 2}) cup.ask(cup.player(number), "enter_tournament");
    cup.direct("pair_round");
    EXPECT_EQ(column(cup.state()["entrants"], "withdrawn"), Json({false, false, true, true}));
    cup.set_result(1, 1, "draw");
    for (const int number : {3, 4}) cup.ask(cup.player(number), "enter_tournament");
    cup.direct("pair_round");
    EXPECT_EQ(cup.games().size(), 2U);
}

TEST(Entering, LateIsForASwissButNotForARoundRobin) {
    for (const std::string system : {"swiss", "round_robin", "knockout"}) {
        Cup cup(Json{{"system", system}});
        cup.enter(4);
        cup.direct("pair_round");
        EXPECT_EQ(cup.verdict(cup.club.player("Late"), "enter_tournament"),
                  system == "swiss" ? "ok" : "wrong_action started");
    }
}

TEST(Entering, OnlyTheFirstRequestedByeIsWorthAnythingAndNeverTheLastRounds) {
    Cup cup;
    cup.enter(4);
    for (const int round : {1, 2}) EXPECT_EQ(cup.ask(cup.player(1), "request_bye", {{"round", round}}), "ok");
    cup.ask(cup.player(2), "request_bye", {{"round", 3}});
    cup.ask(cup.player(3), "request_bye", {{"round", 1}});
    cup.ask(cup.player(3), "request_bye", {{"round", 1}, {"cancel", true}});
    EXPECT_EQ(cup.verdict(cup.player(3), "request_bye", {{"round", 4}}), "not_allowed unknown_round");
    const Json entrants = cup.state()["entrants"];
    EXPECT_EQ(column(entrants[0]["byes"], "kind"), Json({"half", "zero"}));
    EXPECT_EQ(column(entrants[1]["byes"], "kind"), Json({"zero"}));
    cup.direct("pair_round");
    EXPECT_THAT(cup.state()["pairings"][0]["byes"],
                testing::UnorderedElementsAre(Json{{"entrant", 1}, {"kind", "half"}},
                                              Json{{"entrant", 4}, {"kind", "pairing"}}));
}

TEST(Entering, AGuestIsRememberedUntilAnEventThatIsWeeksAway) {
    Cup cup;
    cup.enter(2);
    for (Peer* each : cup.players) each->disconnect();
    cup.pass(24h * 30);
    EXPECT_EQ(cup.club.host.hub().realm().tournaments.size(), 0U);
    cup.direct("pair_round");
    EXPECT_EQ(cup.club.player("Back", cup.player(1).token()).last("paired")["room"], cup.games()[0]["room"]);
}

TEST(Entering, ANameThatIsRemovedGoesFromTheEventWhetherItIsInMemoryOrNot) {
    for (const Duration idle : {Duration(), Duration(1h)}) {
        Cup cup;
        cup.enter(2);
        cup.pass(idle);
        EXPECT_THAT(cup.state(), testing::AllOf(mentions("No 1"), mentions("Mei")));
        Peer& host = cup.club.console();
        host.ask("ban", {{"player", cup.player(1).id()}, {"remove_name", true}});
        host.ask("rename", {{"player", "Mei"}, {"name", "Lin"}});
        EXPECT_THAT(cup.state(), testing::Not(testing::AnyOf(mentions("No 1"), mentions("Mei"))));
        EXPECT_EQ(cup.try_to("pair_round"), "not_allowed too_few_entrants");
    }
}

TEST(Entering, ABanHoldsThatComesWhileTheEventIsBeingLoaded) {
    Cup cup;
    cup.enter(2);
    cup.player(1).disconnect();
    cup.pass(1h);
    cup.club.are_queries_slow = true;
    cup.arbiter->send(Json{{"type", "pair_round"}, {"tournament", cup.id}}.dump());
    cup.club.host.work_on_job(0);
    cup.club.console().send(Json{{"type", "ban"}, {"player", cup.player(1).id()}}.dump());
    cup.club.host.work_on_job(1);
    cup.club.host.report_job(1);
    cup.club.host.report_job(0);
    cup.club.are_queries_slow = false;
    cup.club.run_commits();
    EXPECT_EQ(cup.arbiter->last("error")["cause"], "too_few_entrants");
}

TEST(Entering, AClassesEventIsForThatClassAlone) {
    Club club;
    Peer& teacher = club.officer("Lee", {{"teaches", true}});
    teacher.ask("create_class", {{"name", "5B"}});
    Peer& pupil = club.pupil(teacher, 1, "Kim");
    Peer& outsider = club.member("Out");
    const auto create = [](Peer& founder, const Json& class_id) -> Json {
        const Json plan{{"name", "Cup"}, {"system", "knockout"}, {"class", class_id}};
        return {{"tournament", founder.fetch("tournament", "create_tournament", plan)["tournament"]["id"]}};
    };
    const Json ours = create(teacher, 1);
    const Json theirs = create(outsider, nullptr);
    EXPECT_EQ(pupil.ask("enter_tournament", ours), "ok");
    EXPECT_EQ(pupil.ask("enter_tournament", theirs), "no_such_tournament");
    EXPECT_EQ(outsider.ask("watch_tournament", ours), "no_such_tournament");
    const auto listed_for = [&](const Peer& asker) {
        return column(club.get("/api/tournaments", asker.token()).body["tournaments"], "id");
    };
    EXPECT_EQ(listed_for(pupil), Json({ours["tournament"]}));
    EXPECT_EQ(listed_for(outsider), Json({theirs["tournament"]}));
    EXPECT_EQ(listed_for(teacher), Json({theirs["tournament"], ours["tournament"]}));
}

}  // namespace
}  // namespace gomoku::test
