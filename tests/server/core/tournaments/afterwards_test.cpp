// Lists, logs and files.

#include "tests/support/cup.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

std::string import_in_pieces(Peer& peer, const std::string& text) {
    constexpr std::size_t piece = 200;
    std::string answer;
    for (std::size_t from = 0; from < text.size(); from += piece) {
        answer = peer.ask(
            "import_tournament",
            {{"text", text.substr(from, piece)}, {"continues", from > 0}, {"more", from + piece < text.size()}});
    }
    return answer;
}

TEST(Afterwards, AProfileHasTheRankWhichACorrectionPutsRightLongAfter) {
    Cup cup(Json{{"rounds", 1}});
    cup.enter(2);
    cup.direct("pair_round");
    const auto ranks = [&] {
        const Json page = cup.club.get("/api/tournaments?player=" + cup.player(1).id()).body;
        EXPECT_TRUE(matches_schema("tournament_page", page));
        return column(page["tournaments"], "rank");
    };
    EXPECT_EQ(ranks(), Json::array({nullptr}));
    cup.sit(1).a.ask("resign");
    EXPECT_EQ(ranks(), Json({2}));
    cup.pass(24h);
    EXPECT_EQ(cup.club.host.hub().realm().tournaments.size(), 0U);
    cup.set_result(1, 1, "1-0");
    EXPECT_EQ(ranks(), Json({1}));
}

TEST(Afterwards, ListsComeInPagesAndAnUnlistedEventIsOnlyInItsPeoplesOwn) {
    Cup cup(Json{{"settings", {{"public", false}}}});
    for (int count = 0; count < 31; ++count)
        cup.arbiter->ask("create_tournament", {{"name", "N"}, {"system", "knockout"}});
    const auto count_all = [&](const std::string& query, const std::string& token) {
        const Json first = cup.club.get("/api/tournaments?" + query, token).body;
        const Json second =
            cup.club.get("/api/tournaments?" + query + "&cursor=" + first["next"].get<std::string>(), token).body;
        EXPECT_EQ(second["next"], nullptr);
        return first["tournaments"].size() + second["tournaments"].size();
    };
    EXPECT_EQ(count_all("", cup.arbiter->token()), 31U);
    EXPECT_EQ(count_all("player=" + cup.arbiter->id(), ""), 31U);
    EXPECT_EQ(count_all("player=" + cup.arbiter->id(), cup.arbiter->token()), 32U);
}

TEST(Afterwards, TheWholeLogCanBeRead) {
    Cup cup(Json{{"online", false}});
    cup.add(120);
    EXPECT_EQ(cup.state()["log"].back()["number"], 22);
    const Json older = cup.club.get("/api/tournaments/" + cup.id + "/log?before=22").body;
    EXPECT_TRUE(matches_schema("tournament_log", older));
    EXPECT_EQ(older["log"].size(), 21U);
}

TEST(Afterwards, AnEventGoesOnFromItsOwnTrf) {
    Cup cup(Json{{"online", false}});
    cup.add(5);
    cup.direct("pair_round");
    cup.set_result(1, 1, "draw");
    cup.set_result(1, 2, "-+");
    const Json before = cup.state();
    const std::string file = cup.club.get("/api/tournaments/" + cup.id + ".trf").body;
    cup.arbiter->ask("import_tournament", {{"text", "given up half way"}, {"more", true}});
    ASSERT_EQ(import_in_pieces(*cup.arbiter, file), "ok");
    cup.id = cup.arbiter->last("tournament_imported")["tournament"];
    for (const char* key : {"name", "rounds", "entrants", "standings"}) EXPECT_EQ(cup.state()[key], before[key]) << key;
    cup.direct("pair_round");
}

TEST(Afterwards, AFileThatIsNoTrfOrTooLongMakesNothing) {
    Club club({.limits = {.rate_limited = false}});
    Peer& peer = club.member("Mei");
    EXPECT_EQ(import_in_pieces(peer, "012 Cup\n001 nonsense\n"), "bad_request");
    EXPECT_THAT(peer.last("error")["message"], mentions("line 2"));
    std::size_t pieces = 0;
    const Json piece{{"text", std::string(4000, 'x')}, {"continues", true}, {"more", true}};
    while (pieces < 300 && peer.ask("import_tournament", piece) == "ok") ++pieces;
    EXPECT_EQ(pieces, 262U);
    EXPECT_EQ(club.count_rows("tournaments"), 0);
}

TEST(Afterwards, NamesStayTextInEachDownload) {
    Cup cup(Json{{"online", false}, {"name", "Cup ]\\"}});
    for (const char* name : {"=cmd(\"a\"), b", "x];B[aa"}) cup.direct("add_entrant", {{"name", name}});
    const auto file = [&](const char* extension) { return cup.club.get("/api/tournaments/" + cup.id + extension); };
    EXPECT_EQ(file(".sgf").status, 404U);
    cup.direct("pair_round");
    cup.set_result(1, 1, "1-0");
    EXPECT_THAT(file(".csv").body.get<std::string>(), testing::HasSubstr(R"("'=cmd(""a""), b")"));
    EXPECT_THAT(file(".sgf").body.get<std::string>(),
                testing::AllOf(testing::HasSubstr(R"(PW[x\];B[aa])"), testing::HasSubstr(R"(EV[Cup \]\\])")));
    EXPECT_EQ(file(".pdf").status, 404U);
}

TEST(Afterwards, ADamagedEventIsNamedAndItsGamesGoOn) {
    Cup cup;
    cup.enter(2);
    cup.direct("pair_round");
    const Json room = cup.games()[0]["room"];
    cup.club.host.database().execute("UPDATE boards SET game = json_set(game, '$.other', 9)");
    EXPECT_THAT(cup.club.host.store().load().damage, testing::ElementsAre(testing::HasSubstr(cup.id)));
    cup.restart();
    cup.player(1).ask("join", {{"room", room}});
    EXPECT_EQ(cup.player(1).ask("resign"), "ok");
    EXPECT_EQ(cup.club.count_rows("games"), 1);
}

}  // namespace
}  // namespace gomoku::test
