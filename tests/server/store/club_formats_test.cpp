// The stored formats that have accounts and tournaments: see fixtures/README.md.

#include "server/store/sqlite/data_folder.hpp"
#include "tests/support/club.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::test {
namespace {

void start_on(const std::string& fixture, Club& club) {
    const ScratchFolder folder;
    std::filesystem::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/" + fixture,
                               folder.path() / "gomoku.db");
    auto [database, saved] = server::DataFolder(folder.path()).open();
    EXPECT_THAT(saved.damage, testing::IsEmpty());
    club.host.database().copy_from(database);
    club.host.crash();
}

TEST(StoredFormat, SevenOpensWhole) {
    Club club;
    start_on("format-7.db", club);
    const Json ada = club.get("/api/players/ada").body;
    EXPECT_EQ(ada["role"], "admin");
    EXPECT_NEAR(ada["ratings"]["standard"]["rating"].get<double>(), 1662.21, 0.01);
    EXPECT_EQ(club.get("/api/games").body["games"].at(0)["white"]["rating_change"], -162);

    Peer& host = club.console();
    EXPECT_EQ(column(host.fetch("class", "get_class", {{"class", 1}})["pupils"], "name"), Json({"Kim"}));
    EXPECT_EQ(column(host.fetch("sanctions", "list_sanctions")["mutes"], "reason"), Json({"shouting"}));
    EXPECT_EQ(column(host.fetch("reports", "list_reports")["reports"], "cause"), Json({"name"}));
    EXPECT_EQ(club.player("New").last("notice")["text"], "Welcome");
    EXPECT_EQ(club.census().rooms, 2U);
    EXPECT_EQ(club.count_rows("blocks"), 1);
}

TEST(StoredFormat, EightOpensWhole) {
    Club club;
    start_on("format-8.db", club);
    const Json events = club.get("/api/tournaments").body["tournaments"];
    ASSERT_EQ(column(events, "name"), Json({"Winter cup", "Hall cup"}));
    const auto state_of = [&](const Json& event) {
        return club.get("/api/tournaments/" + event["id"].get<std::string>()).body;
    };

    const Json hall = state_of(events[1]);
    EXPECT_EQ(column(hall["entrants"], "name"), Json({"王小明", "Ada Byron"}));
    EXPECT_EQ(column(hall["standings"], "entrant"), Json({2, 1}));

    const Json online = state_of(events[0]);
    EXPECT_EQ(column(online["pairings"][0]["games"], "result"), Json({nullptr, "draw"}));
    EXPECT_EQ(online["entrants"][4]["byes"][0]["round"], 2);
    EXPECT_EQ(column(online["log"], "act"), Json({"pause", "result", "pair", "create"}));
    const Peer& spectator = club.spectator(online["pairings"][0]["games"][0]["room"]);
    EXPECT_EQ(spectator.room["moves"], Json::array());
    club.advance(std::chrono::minutes(1));
    EXPECT_EQ(spectator.room["moves"], Json({"h8"}));
    EXPECT_EQ(spectator.room["paused"], true);
    EXPECT_EQ(spectator.room["tournament"]["id"], online["id"]);
}

TEST(StoredFormat, NineOpensWhole) {
    Club club;
    club.is_analysis_slow = true;
    start_on("format-9.db", club);
    const std::string id = club.host.database().query_text("SELECT id FROM studies");
    Peer& reader = club.player("Reader");
    const Json study = reader.fetch("study", "watch_study", {{"study", id}});
    EXPECT_EQ(Json({study["name"], study["owner"]["name"], study["revision"]}), Json({"开局", "Mei", 1}));
    EXPECT_THAT(study["content"], mentions("The centre"));
    EXPECT_EQ(reader.fetch("puzzle", "open_task", {{"study", id}, {"task", 1}})["by"], "fours");
    reader.ask("open_task", {{"study", id}, {"task", 2}});
    EXPECT_EQ(reader.fetch("puzzle_step", "puzzle_move", {{"at", "i7"}})["grade"], "solved");
    EXPECT_EQ(club.host.database().query_integer("SELECT count(*) FROM task_results WHERE solved = 1 AND misses = 1"),
              1);
    EXPECT_EQ(club.get("/api/players/Mei").body["puzzles"]["puzzles"], 1);

    const Json game = club.get("/api/games").body["games"].at(0);
    EXPECT_EQ(reader.fetch("review", "watch_review", {{"game", game["id"]}})["review"]["chances"].size(), 20);
    const std::string mined = club.host.database().query_text("SELECT id FROM puzzles");
    EXPECT_EQ(reader.fetch("puzzle", "open_puzzle", {{"puzzle", mined}})["game"], game["id"]);
    EXPECT_THAT(club.get("/api/rooms").body, mentions(R"("level":6)"));
}

}  // namespace
}  // namespace gomoku::test
