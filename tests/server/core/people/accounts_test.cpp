#include "tests/support/club.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class Accounts : public testing::Test {
protected:
    Club club;
};

TEST_F(Accounts, AGuestKeepsSeatsAndGamesAndTheSeatTakesTheAccountsName) {
    Peer& guest = club.player("Ms Lee");
    Peer& bo = club.player("Bo");
    Club::beat(guest, bo, Json::object());
    Club::seat(guest, bo);
    guest.take_types();
    guest.ask("register", {{"name", "Mallory"}, {"password", usual_password}});
    EXPECT_EQ(guest.take_types(), "update account ok");
    const Json seat = bo.room["seats"][0];
    EXPECT_EQ(Json({seat["name"], seat["account"], seat["rating"], seat["provisional"]}),
              Json({"Mallory", true, 1500, true}));
    EXPECT_EQ(club.get("/api/players/mallory").body["results"]["freestyle"]["black"]["won"], 1);

    const std::string code = bo.code();
    club.host.crash();
    Peer& again = club.login("ＭＡＬＬＯＲＹ");
    EXPECT_EQ(again.id(), guest.id());
    EXPECT_EQ(again.fetch("room", "join", {{"room", code}})["seats"][0]["account"], true);
}

TEST_F(Accounts, NamesThatCouldPassForTheServersOwnAreTaken) {
    Peer& guest = club.player("G");
    for (const char* name : {"computer", "ANONYMOUS", "Pupil", "host", "p123", "P123", "c1", ".."})
        EXPECT_EQ(guest.ask("register", {{"name", name}, {"password", usual_password}}), "name_taken") << name;
}

TEST_F(Accounts, AnyNameCanBeFoundInAUrl) {
    club.member("a/b?c %+小");
    EXPECT_EQ(club.get("/api/players/a%2Fb%3Fc%20%25+%E5%B0%8F").body["name"], "a/b?c %+小");
    EXPECT_EQ(club.get("/api/players/%ff%").status, 404U);
}

TEST_F(Accounts, OfTwoWhoRegisterOneNameAtOnceOneGetsIt) {
    const std::array peers{&club.player("A"), &club.player("B")};
    for (Peer* peer : peers) peer->send(R"({"type":"register","id":1,"name":"Zoë","password":"plum blossom 41"})");
    club.run_jobs();
    EXPECT_EQ(peers[0]->received.back()["type"], "ok");
    EXPECT_EQ(peers[1]->received.back()["code"], "name_taken");
}

TEST_F(Accounts, ARegistrationReachesTheRoomEvenIfItsLinkDrops) {
    const Table table = club.table();
    club.are_queries_slow = true;
    table.a.send(R"({"type":"register","name":"Countess","password":"plum blossom 41"})");
    club.run_jobs();
    table.a.disconnect();
    club.host.run_query();
    club.run_commits();
    EXPECT_EQ(table.b.room["seats"][0]["name"], "Countess");
}

TEST_F(Accounts, APasswordIsTheSameHoweverItsAccentsAreComposed) {
    club.player("A").ask("register", {{"name", "Ada"}, {"password", "cafe\u0301 au lait"}});
    EXPECT_EQ(club.try_login("Ada", "caf\u00e9 au lait"), "ok");
}

TEST_F(Accounts, ASignedOutConnectionGetsItsRepliesFirst) {
    Peer& ada = club.member("Ada");
    ada.take_types();
    club.are_queries_slow = true;
    ada.send(R"({"type":"logout","id":1})");
    ada.send(R"({"type":"create","id":2})");
    EXPECT_FALSE(ada.was_expelled());
    club.host.run_query();
    EXPECT_EQ(ada.take_types(), "ok error signed_out");
    EXPECT_EQ(ada.last("error")["code"], "bad_token");
    EXPECT_TRUE(ada.was_expelled());
}

TEST_F(Accounts, AHelloThatReadItsTokenJustBeforeItEndedIsRefused) {
    Peer& ada = club.member("Ada");
    Peer& thief = club.connect();
    club.are_queries_slow = true;
    thief.send(Json{{"type", "hello"}, {"protocol", 1}, {"token", ada.token()}}.dump());
    club.host.work_on_job(0);
    ada.send(R"({"type":"logout"})");
    club.host.work_on_job(1);
    club.host.report_job(1);
    club.host.report_job(0);
    club.are_queries_slow = false;
    club.run_commits();
    EXPECT_EQ(thief.last("error")["code"], "bad_token");
}

TEST_F(Accounts, AHelloThatIsWelcomedWhileItsTokenEndsDoesNotBringItBack) {
    Peer& ada = club.member("Ada");
    Peer& thief = club.connect();
    club.are_queries_slow = true;
    thief.send(Json{{"type", "hello"}, {"protocol", 1}, {"token", ada.token()}}.dump());
    ada.send(R"({"type":"logout"})");
    for (const std::size_t job : {0, 1}) club.host.work_on_job(job);
    club.host.report_job(0);
    club.run_commits();
    club.host.report_job(0);
    club.are_queries_slow = false;
    EXPECT_TRUE(thief.was_expelled());
    EXPECT_EQ(club.greet({{"token", ada.token()}}), "bad_token");
}

TEST_F(Accounts, ALoginThatWasCheckedJustBeforeAResetIsRefused) {
    club.member("Ada");
    Peer& thief = club.connect();
    thief.send(R"({"type":"hello","protocol":1,"login":{"name":"Ada","password":"plum blossom 41"}})");
    club.host.work_on_job(0);
    club.console().send(R"({"type":"reset_password","player":"Ada"})");
    club.host.work_on_job(1);
    club.host.report_job(1);
    club.run_commits();
    club.host.report_job(0);
    club.run_commits();
    EXPECT_EQ(thief.last("error")["code"], "bad_login");
}

TEST_F(Accounts, DevicesAreListedAndEndedOneByOne) {
    Peer& ada = club.member("Ada");
    Peer& phone = club.connect();
    const Json code = ada.fetch("device_code", "share_player")["code"];
    phone.ask("hello", {{"protocol", 1}, {"device_code", code}, {"device", "Phone"}});
    EXPECT_NE(phone.token(), ada.token());

    const Json devices = ada.fetch("account_details", "get_account")["devices"];
    ASSERT_EQ(devices.size(), 2U);
    const Json& other = devices[devices[0]["current"] == true ? 1 : 0];
    EXPECT_EQ(Json({other["label"], other["online"], other["current"]}), Json({"Phone", true, false}));
    EXPECT_EQ(club.member("Bo").ask("end_device", {{"device", other["id"]}}), "no_such_device");
    EXPECT_EQ(ada.ask("end_device", {{"device", other["id"]}}), "ok");
    EXPECT_TRUE(phone.was_expelled());
    EXPECT_FALSE(ada.was_expelled());
}

TEST_F(Accounts, ADeviceCodeEndsWithItsToken) {
    Peer& ada = club.member("Ada");
    const Json code = ada.fetch("device_code", "share_player")["code"];
    ada.ask("logout");
    EXPECT_EQ(club.greet({{"device_code", code}}), "bad_token");
}

TEST_F(Accounts, KeepTheFiftyTokensLastUsed) {
    const Peer& first = club.member("Ada");
    for (int count = 0; count < 50; ++count) {
        club.advance(1s);
        club.login("Ada");
    }
    EXPECT_EQ(club.count_rows("tokens"), 50);
    EXPECT_TRUE(first.was_expelled());
}

TEST_F(Accounts, ARecoveryCodeIsReadAsPeopleTypeItAndANewOneReplacesIt) {
    Peer& ada = club.member("Ada");
    const std::string old_code = ada.last("account")["recovery_code"];
    std::string code = ada.fetch("account", "renew_recovery_code", {{"password", usual_password}})["recovery_code"];
    const auto recover = [&](const std::string& typed, const char* password) {
        return club.greet({{"recover", {{"name", "ada"}, {"code", typed}, {"password", password}}}});
    };
    EXPECT_EQ(recover(old_code, "a second secret"), "bad_login");
    EXPECT_EQ(recover(code, "short"), "weak_password");
    for (char& letter : code) letter = letter == '-' ? ' ' : static_cast<char>(std::tolower(letter));
    EXPECT_EQ(recover(code, "a second secret"), "ok");
    EXPECT_EQ(club.try_login("Ada", "a second secret"), "ok");
}

TEST_F(Accounts, DeletingOneResignsItsGameAndLeavesItsNameNowhere) {
    Peer& quillon = club.member("Quillon");
    Peer& bo = club.member("Bo");
    Club::beat(quillon, bo);
    const std::string engine = quillon.fetch("engine_token", "make_engine_token", {{"name", "Quillonbot"}})["token"];
    Club::seat(quillon, bo).play("h8 i9");
    quillon.ask("chat", {{"text", "bye"}});
    bo.ask("report", {{"player", "Quillon"}, {"cause", "chat"}});
    club.console().ask("mute", {{"player", "Quillon"}});

    EXPECT_EQ(quillon.ask("delete_account", {{"password", usual_password}}), "ok");
    EXPECT_EQ(Json({bo.room["result"]["winner"], bo.room["seats"][0]}), Json({"white", nullptr}));
    EXPECT_EQ(club.count_rows("games"), 2);
    EXPECT_THAT(club.dump(), Not(testing::ContainsRegex("[Qq]uillon")));
    EXPECT_EQ(bo.last("chat_history")["lines"].at(0)["from"]["name"], "Anonymous");
    EXPECT_THAT(club.console().fetch("activity", "list_activity"), Not(mentions("Quillon")));
    EXPECT_EQ(club.greet({{"token", engine}}), "bad_token");
    EXPECT_NE(club.member("Quillon").id(), quillon.id());
}

TEST_F(Accounts, AnEnginePlaysUnderAnAccountOfItsOwnAndIsMarked) {
    Peer& ada = club.member("Ada");
    EXPECT_EQ(club.greet({{"token", ada.token()}, {"bot", true}}), "not_permitted");
    const auto make_token = [&] {
        return ada.fetch("engine_token", "make_engine_token", {{"name", "Adabot"}})["token"];
    };
    const Json first = make_token();
    Peer& engine = club.player("Human, honestly", make_token());
    EXPECT_EQ(club.greet({{"token", first}}), "bad_token");
    EXPECT_EQ(club.try_login("Adabot", ""), "bad_login");
    EXPECT_EQ(club.member("Bo").ask("make_engine_token", {{"name", "Adabot"}}), "name_taken");

    Club::beat(engine, ada);
    EXPECT_EQ(column(club.get("/api/leaderboard?engines=1").body["players"], "name"), Json({"Adabot"}));
    EXPECT_EQ(column(club.get("/api/leaderboard").body["players"], "name"), Json({"Ada"}));
    EXPECT_EQ(club.get("/api/players/Adabot").body["owner"], "Ada");
    EXPECT_EQ(ada.ask("remove_account", {{"player", "Adabot"}}), "ok");
}

TEST_F(Accounts, MyDataHasWhatIsStoredButNoSecret) {
    Peer& ada = club.member("Ada");
    Club::beat(ada, club.member("Bo"));
    club.officer("Mo", {{"role", "moderator"}}).ask("mute", {{"player", "Ada"}, {"reason", "spam"}});
    const Json data = club.get("/api/me", ada.token()).body;
    EXPECT_EQ(data["profile"]["history"]["freestyle"].at(0)["rating"], 1662);
    EXPECT_EQ(data["log"].at(0)["reason"], "spam");
    EXPECT_THAT(data, Not(testing::AnyOf(mentions("hash of"), mentions(ada.token()), mentions("\"Mo\""))));
}

TEST_F(Accounts, ArrivalsGamesAndRefusedLoginsAreLoggedButNoMistypedPassword) {
    Club::beat(club.member("A\"da"), club.member("Bo"));
    club.try_login("Bo", "wrong");
    club.try_login("my secret in the wrong field", "Bo");
    EXPECT_THAT(club.host.log_text, testing::ContainsRegex(R"(arrival home p[0-9]+ "A\\"da")"));
    EXPECT_THAT(club.host.log_text, testing::ContainsRegex(R"(refused_login home p[0-9]+ "Bo")"));
    EXPECT_THAT(club.host.log_text, Not(HasSubstr("secret")));
    EXPECT_EQ(column(club.console().fetch("activity", "list_activity")["entries"], "kind"),
              Json({"refused_login", "refused_login", "game", "registration", "arrival", "registration", "arrival"}));
}

TEST(Registration, ByApprovalLeavesAGuestUntilThen) {
    Club club({.registration = proto::Registration::approval});
    Peer& ada = club.member("Ada");
    EXPECT_EQ(ada.last("account")["account"]["pending"], true);
    EXPECT_EQ(ada.ask("create", {{"settings", {{"rated", true}}}}), "account_needed");
    EXPECT_FALSE(ada.fetch("room", "create")["seats"][0].contains("account"));
    EXPECT_EQ(club.get("/api/players/Ada").status, 404U);

    EXPECT_EQ(column(club.console().fetch("accounts", "list_accounts", {{"only", "pending"}})["accounts"], "name"),
              Json({"Ada"}));
    club.console().ask("approve", {{"player", "Ada"}});
    EXPECT_EQ(ada.last("account")["account"], (Json{{"name", "Ada"}, {"role", "member"}}));
    EXPECT_EQ(ada.room["seats"][0]["account"], true);
}

TEST(Registration, WhenClosedStillLetsTheFirstAdminInOnce) {
    Club club({.registration = proto::Registration::closed, .guests = false});
    const std::string setup = club.host.hub().setup_code().value();
    const auto enrol = [&](const char* name, Json fields) {
        fields.update({{"name", name}, {"password", usual_password}});
        return club.player(name).ask("register", fields);
    };
    EXPECT_EQ(enrol("Ada", Json::object()), "registration_closed");
    EXPECT_EQ(enrol("Ada", {{"setup", "guess"}}), "bad_login");
    EXPECT_EQ(enrol("Ada", {{"setup", setup}}), "ok");
    EXPECT_EQ(enrol("Eve", {{"setup", setup}}), "bad_login");
    club.host.crash();
    EXPECT_EQ(club.host.hub().setup_code(), std::nullopt);
    EXPECT_EQ(club.login("Ada").welcome["account"]["role"], "admin");
}

TEST(Registration, WithGuestsShutOutLeavesThemNothingElse) {
    Club club({.guests = false});
    Peer& guest = club.player("Guest");
    Peer& ada = club.member("Ada");
    EXPECT_EQ(guest.welcome["guests"], false);
    EXPECT_EQ(ada.ask("create"), "ok");
    for (const char* type : {"create", "watch_lobby", "seek", "join", "peek"})
        EXPECT_EQ(guest.ask(type, {{"room", ada.code()}}), "account_needed") << type;
    for (const char* route : {"/api/rooms", "/api/games", "/api/players/Ada", "/api/players", "/api/leaderboard"}) {
        EXPECT_EQ(club.get(route).status, 401U) << route;
        EXPECT_EQ(club.get(route, guest.token()).status, 401U) << route;
        EXPECT_EQ(club.get(route, ada.token()).status, 200U) << route;
    }
}

}  // namespace
}  // namespace gomoku::test
