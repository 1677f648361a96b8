#include "tests/support/seminar.hpp"

namespace gomoku::test {
namespace {

Json tagged(Json position, int tag) {
    position["tag"] = tag;
    return position;
}

TEST(Judging, GivesTheColourTheFoulsAndTheResultOfAnyPosition) {
    Seminar club;
    Peer& ada = club.player("Ada");
    Json position{{"rule", "renju"}, {"black", {"h7", "h6", "g8", "f8"}}, {"side", "white"}, {"moves", {"a1"}}};
    EXPECT_EQ(
        ada.fetch("position", "judge", position),
        R"({"type":"position","stone":"black","forbidden":{"h8":"double_three"},"pass":true,"result":null})"_json);
    position["moves"].push_back("h8");
    EXPECT_EQ(ada.ask("judge", position), "forbidden");
    position["fouls"] = "lose";
    EXPECT_EQ(ada.fetch("position", "judge", position)["result"],
              R"({"winner":"white","reason":"forbidden","cause":"double_three"})"_json);

    const Json five{{"rule", "caro"},
                    {"white", {"a1", "a2", "a3", "a4", "a5"}},
                    {"black", Json::array()},
                    {"side", "black"},
                    {"moves", Json::array()}};
    EXPECT_EQ(ada.fetch("position", "judge", five)["result"]["winner"], "white");
    EXPECT_EQ(ada.ask("analyse", five), "not_playing");
}

TEST(Judging, RefusesWhatARoomWould) {
    Seminar club;
    Peer& ada = club.player("Ada");
    const Json faults = R"([
        [{"moves":["h8","h8"]}, "occupied"], [{"moves":[],"black":["h8"],"white":["h8"]}, "occupied"],
        [{"moves":["p1"]}, "off_board"], [{"moves":[],"white":["a16"]}, "off_board"], [{"moves":["pass"]}, "wrong_action"],
        [{"moves":["h8","a1","i8","a2","j8","a3","k8","a4","l8","a5"]}, "not_playing"],
        [{"moves":[],"size":4}, "bad_settings"], [{"moves":[],"rule":"renju","size":19}, "bad_settings"], [{}, "bad_request"]
    ])"_json;
    for (const Json& fault : faults) {
        Json request{{"rule", "standard"}};
        request.update(fault[0]);
        EXPECT_EQ(ada.ask("judge", request), fault[1].get<std::string>()) << request;
    }
}

TEST(Analysing, ProvesAWinAndRemembersIt) {
    Seminar club;
    Peer& ada = club.player("Ada");
    const Json found = ada.fetch("analysis", "analyse", won_position());
    EXPECT_EQ(found["chance"], 1);
    EXPECT_EQ(found["win"], (Json{{"by", "fours"}, {"line", {found["best"]}}}));

    club.is_analysis_slow = true;
    const Json the_same{{"rule", "standard"},
                        {"black", {"j8"}},
                        {"white", {"h9"}},
                        {"side", "black"},
                        {"moves", {"i8", "j9", "h8", "i9"}}};
    EXPECT_EQ(club.player("Bo").fetch("analysis", "analyse", the_same), found);
}

TEST(Analysing, ThatIsWatchedHoldsUpNoRequestAndGivesWayToTheNext) {
    Seminar club;
    club.is_analysis_slow = true;
    Peer& ada = club.player("Ada");
    ada.take_types();
    for (const int tag : {1, 2})
        EXPECT_EQ(ada.ask("watch_analysis", tagged(tag == 1 ? open_position() : won_position(), tag)), "ok");
    EXPECT_EQ(ada.ask("ping"), "ok");
    while (club.host.run_analysis()) club.run_commits();
    EXPECT_EQ(ada.take_types(), "ok ok ok analysis");
    EXPECT_EQ(ada.last("analysis")["tag"], 2);

    ada.ask("watch_analysis", tagged(open_position(), 3));
    EXPECT_EQ(club.host.pending_jobs().size(), 1) << "what was called off is not remembered";
    ada.ask("unwatch_analysis");
    club.host.run_analysis();
    EXPECT_EQ(ada.take_types(), "ok ok");
}

TEST(Analysing, StopsForOneWhoHasGone) {
    Seminar club;
    Peer& ada = club.player("Ada");
    Json request = open_position();
    request["type"] = "analyse";
    ada.send(request.dump());
    ada.disconnect();
    club.host.run_analysis();
    club.player("Bo").send(request.dump());
    EXPECT_EQ(club.host.pending_jobs().size(), 1) << "nothing was found, so nothing is remembered";
}

TEST(Analysing, HasABoundedQueueOfWhichAnAddressGetsHalfAndAQuota) {
    Seminar club({.limits = {.analysis_jobs = 4, .analyses_per_hour = 3}});
    club.is_analysis_slow = true;
    const auto watch_from = [&](const std::string& address, const char* white) {
        Peer& peer = club.connect(address);
        peer.ask("hello", {{"protocol", 1}, {"name", "Ada"}});
        return peer.ask("watch_analysis", tagged(open_position(white), 1));
    };
    const std::vector answers{watch_from("a", "a1"), watch_from("a", "a2"), watch_from("a", "a3"),
                              watch_from("b", "a4"), watch_from("c", "a5"), watch_from("d", "a6")};
    EXPECT_THAT(answers, testing::ElementsAre("ok", "ok", "unavailable", "ok", "ok", "unavailable"));

    club.is_analysis_slow = false;
    Peer& bo = club.player("Bo");
    for (int count = 0; count < 3; ++count) EXPECT_EQ(bo.ask("analyse", won_position()), "ok");
    EXPECT_EQ(bo.ask("analyse", won_position()), "rate_limited");
}

/// The answers to each request that gives help with a position.
std::vector<std::string> ask_for_help(Peer& peer) {
    Json request = tagged(won_position(), 1);
    request.update({{"moves", Json::array()}, {"level", 2}, {"position", won_position()}});
    std::vector<std::string> answers;
    for (const char* type : {"judge", "analyse", "watch_analysis", "ask_computer", "watch_review"})
        answers.push_back(peer.ask(type, request));
    return answers;
}

TEST(Analysing, IsRefusedOnEveryConnectionOfAPlayerInARatedGame) {
    Seminar club;
    Peer& ada = club.member("Ada");
    Peer& bo = club.member("Bo");
    Peer& other_tab = club.player("Ada", ada.token());
    Club::seat(ada, bo);
    EXPECT_THAT(ask_for_help(other_tab), testing::Each("ok"));
    Club::seat(ada, bo, {{"rated", true}}).play("h8 i9");
    EXPECT_THAT(ask_for_help(other_tab), testing::Each("wrong_action"));
    EXPECT_EQ(other_tab.last("error")["cause"], "competing");
    bo.ask("resign");
    EXPECT_THAT(ask_for_help(other_tab), testing::Each("ok"));
    EXPECT_THAT(other_tab.last("computer_move")["at"].get<std::string>(), testing::AnyOf("g8", "k8"));
}

TEST(Analysing, CanBeSwitchedOffWhileJudgingAndPuzzlesGoOn) {
    Seminar club({.analysis = false});
    Peer& ada = club.player("Ada");
    EXPECT_EQ(ada.welcome["analysis"], false);
    const std::string off = "analysis_disabled";
    EXPECT_THAT(ask_for_help(ada), testing::ElementsAre("ok", off, off, off, off));
    EXPECT_EQ(ada.ask("open_puzzle"), "ok");
}

}  // namespace
}  // namespace gomoku::test
