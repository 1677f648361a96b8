// Profiles, searches, challenges and blocks.

#include "tests/support/club.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class Members : public testing::Test {
protected:
    Json games_of_ada(const std::string& filter, const std::string& token = {}) {
        return column(club.get("/api/games?player=" + ada.id() + filter, token).body.at("games"), "id");
    }

    Club club;
    Peer& ada = club.member("Ada");
    Peer& bo = club.member("Bo");
};

TEST_F(Members, AProfileHasOurScoreAndWhereToWatch) {
    Club::beat(ada, bo);
    Club::beat(ada, bo);
    Club::beat(bo, ada);
    const Table table = Club::seat(ada, bo);
    table.agree(ada, "draw");
    table.agree(ada, "rematch");
    const Json profile = club.get("/api/players/Ada", bo.token()).body;
    EXPECT_EQ(profile["score"], (Json{{"won", 1}, {"drawn", 1}, {"lost", 2}}));
    EXPECT_EQ(profile["results"]["freestyle"]["black"], (Json{{"won", 2}, {"drawn", 1}, {"lost", 0}}));
    EXPECT_EQ(profile["history"]["freestyle"].size(), 3U);
    EXPECT_EQ(Json({profile["online"], profile["room"]}), Json({true, ada.code()}));

    Club::seat(ada, bo, {{"public", false}});
    EXPECT_EQ(club.get("/api/players/Ada").body["room"], nullptr);
    ada.disconnect();
    EXPECT_EQ(club.get("/api/players/" + ada.id()).body["online"], false);
}

TEST_F(Members, AreFoundByHowTheirNamesBegin) {
    club.member("Adélie");
    club.player("Adam");
    EXPECT_EQ(column(club.get("/api/players?search=aD").body["players"], "name"), Json({"Ada", "Adélie"}));
    EXPECT_EQ(club.get("/api/players?search=%25").body["players"], Json::array());
}

TEST_F(Members, GamesAreSearchedByEachFilterAndPrivateOnesStayPrivate) {
    const std::string won = Club::beat(ada, bo);
    club.advance(24h);
    const std::string lost = Club::beat(club.member("Cy"), ada, {{"rule", "caro"}});
    const std::string hidden = Club::beat(bo, ada, {{"public", false}});
    EXPECT_EQ(games_of_ada("&result=won"), Json({won}));
    EXPECT_EQ(games_of_ada("&result=lost"), Json({lost}));
    EXPECT_EQ(games_of_ada("&color=white"), Json({lost}));
    EXPECT_EQ(games_of_ada("&rated=0"), Json({lost}));
    EXPECT_EQ(games_of_ada("&before=1970-01-02"), Json({won}));
    EXPECT_EQ(games_of_ada("&opponent=" + bo.id()), Json({won}));
    EXPECT_EQ(games_of_ada("&opponent=" + bo.id() + "&rule=caro"), Json::array());
    EXPECT_EQ(games_of_ada("&opponent=" + bo.id(), ada.token()), Json({hidden, won}));
    for (const char* query : {"?result=won", "?rated=yes", "?before=12/31", "?player=p1&color=red"})
        EXPECT_EQ(club.get(std::string("/api/games") + query).status, 400U) << query;
}

TEST_F(Members, ASearchGoesOnPastWhatOnePageExamines) {
    const std::string wanted = Club::beat(ada, bo);
    Club::beat(bo, ada);
    club.host.database().execute(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600) "
        "INSERT INTO games (id, ended_ms, listed, rule, black, white, winner, reason, record) "
        "SELECT i, ended_ms, listed, rule, black, white, winner, reason, record FROM n, games WHERE number = 2");
    const Json first = club.get("/api/games?result=won&player=" + ada.id()).body;
    EXPECT_EQ(first["games"], Json::array());
    EXPECT_EQ(games_of_ada("&result=won&cursor=" + first["next"].get<std::string>()), Json({wanted}));
}

TEST_F(Members, AChallengeKeepsItsSeatThroughARestartAndIsListedOnceAccepted) {
    bo.disconnect();
    ada.ask("challenge", {{"player", "bo"}, {"settings", {{"rated", true}}}});
    EXPECT_EQ(ada.room["invited"]["name"], "Bo");
    club.host.crash();
    EXPECT_EQ(club.get("/api/rooms").body["rooms"], Json::array());
    EXPECT_EQ(club.member("Cy").ask("join", {{"room", ada.code()}, {"as", "player"}}), "room_full");

    Peer& back = club.login("Bo");
    EXPECT_EQ(column(back.last("challenges")["rooms"], "code"), Json({ada.code()}));
    back.ask("join", {{"room", ada.code()}});
    EXPECT_EQ(Json({back.room["status"], back.room["invited"]}), Json({"playing", nullptr}));
    EXPECT_EQ(back.last("challenges")["rooms"], Json::array());
    EXPECT_EQ(club.get("/api/rooms").body["rooms"].size(), 1U);
}

TEST_F(Members, AChallengeIsReplacedDeclinedOrTakenBack) {
    for (int click = 0; click < 2; ++click) ada.ask("challenge", {{"player", "Bo"}});
    EXPECT_EQ(column(bo.last("challenges")["rooms"], "code"), Json({ada.code()}));
    EXPECT_EQ(club.member("Cy").ask("decline_challenge", {{"room", ada.code()}}), "no_such_room");
    bo.ask("decline_challenge", {{"room", ada.code()}});
    EXPECT_EQ(ada.last("closed")["reason"], "declined");
    ada.ask("challenge", {{"player", "Bo"}});
    ada.ask("leave");
    EXPECT_EQ(bo.last("challenges")["rooms"], Json::array());
    EXPECT_EQ(club.census().rooms, 0U);
    EXPECT_EQ(ada.ask("challenge", {{"player", "Ada"}}), "wrong_action");
}

TEST_F(Members, ABlockPartsTwoPlayersEverywhere) {
    ada.ask("challenge", {{"player", "Bo"}});
    bo.ask("block", {{"player", "Ada"}});
    EXPECT_EQ(bo.last("challenges")["rooms"], Json::array());
    EXPECT_EQ(ada.ask("challenge", {{"player", "Bo"}}), "blocked");
    for (Peer* peer : {&ada, &bo}) peer->ask("seek");
    EXPECT_EQ(club.census().seeks, 2U);

    bo.ask("create");
    EXPECT_EQ(ada.ask("join", {{"room", bo.code()}, {"as", "player"}}), "blocked");
    ada.ask("join", {{"room", bo.code()}});
    ada.ask("chat", {{"text", "psst"}});
    bo.ask("join", {{"room", bo.code()}});
    EXPECT_THAT(bo.received, testing::Not(mentions("psst")));
    bo.ask("unblock", {{"player", ada.id()}});
    EXPECT_EQ(ada.ask("join", {{"room", bo.code()}, {"as", "player"}}), "ok");
}

TEST_F(Members, SpectatorsAndChatTellAnAccountFromAGuestOfItsName) {
    const Table table = club.table();
    Peer& impostor = club.player("Bo");
    for (Peer* peer : {&bo, &impostor}) {
        peer->ask("join", {{"room", table.a.code()}});
        peer->ask("chat", {{"text", "hi"}});
        EXPECT_EQ(bo.last("chat").value("account", false), peer == &bo);
    }
    const Json list = table.a.fetch("spectators", "list_spectators");
    EXPECT_EQ(list["total"], 2);
    EXPECT_THAT(column(list["players"], "account"), testing::UnorderedElementsAre(Json(true), Json()));
}

}  // namespace
}  // namespace gomoku::test
