#include "server/core/study/puzzle_book.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/seminar.hpp"

namespace gomoku::test {
namespace {

/// What another player is told.
Json solution_of(const Json& puzzle, Club& club) {
    Peer& friend_with_the_book = club.player("Friend");
    friend_with_the_book.ask("open_puzzle", {{"puzzle", puzzle["puzzle"]}});
    return friend_with_the_book.fetch("puzzle_solution", "puzzle_help", {{"whole", true}})["line"];
}

/// Gives the last step.
Json solve(const Json& puzzle, Peer& solver, Club& club) {
    const Json line = solution_of(puzzle, club);
    for (std::size_t index = 0; index + 1 < line.size(); index += 2) {
        const Json step = solver.fetch("puzzle_step", "puzzle_move", {{"at", line[index]}});
        EXPECT_EQ(Json({step["grade"], step["reply"]}), Json({"right", line[index + 1]}));
    }
    return solver.fetch("puzzle_step", "puzzle_move", {{"at", line.back()}});
}

TEST(BuiltInPuzzles, AreManyAndGradedForEveryRuleAndWinByTheRules) {
    std::set<std::string> ids;
    std::map<std::pair<Rule, int>, int> by_band;
    for (const server::BuiltInPuzzle& each : server::built_in_puzzles()) {
        EXPECT_TRUE(ids.insert(each.rated.id).second) << each.text;
        ++by_band[{each.rule, std::clamp((each.rated.rating - 501) / 300, 0, 5)}];
        const analysis::Puzzle puzzle = analysis::parse_puzzle(each.text).value();
        // In caro a four often has a second block, and searching on after each of those would take minutes.
        const auto checked_as = each.rule == Rule::caro ? analysis::Means::threats : puzzle.solution.by;
        EXPECT_TRUE(Referee(puzzle.game).confirms({checked_as, puzzle.solution.line})) << each.text;
    }
    EXPECT_GE(ids.size(), 1000);
    EXPECT_THAT(by_band,
                testing::AllOf(testing::SizeIs(4 * 6), testing::Each(testing::Pair(testing::_, testing::Ge(40)))));
}

TEST(Puzzles, RateAnAccountsFirstTryAndAreNotSetTwice) {
    Seminar club;
    Peer& ada = club.member("Ada");
    const Json first = ada.fetch("puzzle", "open_puzzle", {{"rule", "renju"}});
    EXPECT_EQ(first["mine"], R"({"rating":1200,"provisional":true,"puzzles":0})"_json);
    EXPECT_NEAR(first["rating"].get<int>(), 1200, 250);
    const Json solved = solve(first, ada, club);
    EXPECT_EQ(solved["grade"], "solved");
    EXPECT_GT(solved["mine"]["change"], 0);
    EXPECT_EQ(club.get("/api/players/Ada").body["puzzles"]["rating"], solved["mine"]["rating"]);
    EXPECT_EQ(ada.ask("puzzle_move", {{"at", "a1"}}), "wrong_action");

    const Json again = ada.fetch("puzzle", "open_puzzle", {{"puzzle", first["puzzle"]}});
    EXPECT_EQ(again["was_solved"], true);
    EXPECT_FALSE(solve(again, ada, club).contains("mine"));
    for (int count = 0; count < 20; ++count) {
        const Json next = ada.fetch("puzzle", "open_puzzle", {{"rule", "renju"}, {"rating", first["rating"]}});
        EXPECT_FALSE(next.contains("was_solved"));
        ada.ask("puzzle_help");
    }
}

TEST(Puzzles, AreLostByAHintOrAWrongMoveOnceWhateverTheTabs) {
    Seminar club;
    Peer& ada = club.member("Ada");
    Peer& other_tab = club.player("Ada", ada.token());
    const Json puzzle = ada.fetch("puzzle", "open_puzzle", {{"rating", 1600}});
    other_tab.ask("open_puzzle", {{"puzzle", puzzle["puzzle"]}});
    EXPECT_EQ(ada.ask("puzzle_move", {{"at", puzzle["position"]["moves"][0]}}), "occupied");

    const Json hint = ada.fetch("puzzle_solution", "puzzle_help");
    EXPECT_EQ(hint["line"], Json::array({solution_of(puzzle, club)[0]}));
    EXPECT_LT(hint["mine"]["change"], 0);
    for (Peer* tab : {&ada, &other_tab}) EXPECT_FALSE(solve(puzzle, *tab, club).contains("mine"));

    ada.ask("open_puzzle", {{"rating", 1600}});
    const Json miss = ada.fetch("puzzle_step", "puzzle_move", {{"at", "a1"}});
    EXPECT_EQ(miss["grade"], "wrong");
    EXPECT_EQ(miss["mine"]["puzzles"], 2);
    EXPECT_EQ(column(club.get("/api/me", ada.token()).body["puzzles"], "was_solved"), Json({false, false}));
    ada.ask("delete_account", {{"password", usual_password}});
    EXPECT_EQ(club.count_rows("puzzle_tries") + club.count_rows("puzzle_ratings"), 0);
}

TEST(Puzzles, ForAGuestAvoidWhatItHasSeenAndStoreNothing) {
    Seminar club;
    Peer& guest = club.player("Guest");
    std::set<std::string> seen;
    while (seen.size() < 10) {
        const Json puzzle = guest.fetch("puzzle", "open_puzzle", {{"rating", 0}, {"except", seen}});
        ASSERT_TRUE(seen.insert(puzzle["puzzle"]).second);
        EXPECT_FALSE(solve(puzzle, guest, club).contains("mine"));
    }
    EXPECT_EQ(club.count_rows("puzzle_tries"), 0);
    EXPECT_EQ(guest.ask("open_puzzle", {{"puzzle", "none"}}), "no_such_puzzle");
}

TEST(Puzzles, OfTheDayChangeWithTheDayAlone) {
    Seminar club;
    const auto daily = [&] { return club.player("Ada").fetch("puzzle", "open_puzzle", {{"daily", true}})["puzzle"]; };
    const Json today = daily();
    EXPECT_EQ(daily(), today);
    club.advance(std::chrono::days(1));
    EXPECT_NE(daily(), today);
}

TEST(Puzzles, AreMinedFromPublicGamesAlone) {
    Seminar club;
    const auto finish = [&](const Json& settings) {
        const Table table = club.table(settings);
        table.play("a1 o1 a15 o15 c3 m3 c13 m13 a8 o8 h8 h9 i8 i9 j8 j9 k8 g8 l8");
        club.advance(std::chrono::minutes(1));
        club.run_jobs();
        return table.a.room["game"];
    };
    finish({{"public", false}});
    EXPECT_EQ(club.count_rows("puzzles"), 0);
    const Json game = finish(Json::object());
    ASSERT_EQ(club.count_rows("puzzles"), 1);

    const Json wish{{"puzzle", club.host.database().query_text("SELECT id FROM puzzles")}};
    Peer& ada = club.player("Ada");
    const Json puzzle = ada.fetch("puzzle", "open_puzzle", wish);
    EXPECT_EQ(puzzle["game"], game);
    EXPECT_EQ(solve(puzzle, ada, club)["grade"], "solved");
    club.console().ask("delete_game", {{"game", game}});
    EXPECT_FALSE(ada.fetch("puzzle", "open_puzzle", wish).contains("game"));
}

}  // namespace
}  // namespace gomoku::test
