#include <set>

#include "tests/support/club.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using testing::Not;

class Moderation : public testing::Test {
protected:
    Club club;
    Peer& mo = club.officer("Mo", {{"role", "moderator"}});
    Peer& rude = club.player("Rudeword");
    Peer& ada = club.player("Ada");
};

TEST_F(Moderation, AReportCarriesTheLinesOfTheTwoAndTheNameInTheRoom) {
    Club::seat(rude, ada);
    rude.ask("chat", {{"text", "you stink"}});
    ada.ask("chat", {{"text", "stop"}});
    club.spectator(ada.code()).ask("chat", {{"text", "a bystander"}});
    club.player("Innocent", rude.token());
    EXPECT_EQ(ada.ask("report", {{"player", rude.id()}, {"cause", "chat"}, {"text", "again"}}), "ok");

    const Json report = mo.fetch("reports", "list_reports")["reports"].at(0);
    EXPECT_EQ(Json({report["subject"]["name"], report["reporter"]["name"], report["text"]}),
              Json({"Rudeword", "Ada", "again"}));
    EXPECT_EQ(column(report["lines"], "text"), Json({"you stink", "stop"}));
    EXPECT_EQ(column(report["lines"], "by_subject"), Json({true, false}));
    EXPECT_EQ(mo.ask("close_report", {{"report", report["id"]}}), "ok");
    EXPECT_EQ(mo.ask("close_report", {{"report", report["id"]}}), "no_such_report");
    EXPECT_EQ(mo.fetch("reports", "list_reports", {{"closed", true}})["reports"].size(), 1U);
}

TEST_F(Moderation, AMuteSaysWhyOutlastsARestartAndEnds) {
    Club::seat(rude, ada);
    mo.ask("mute", {{"player", "Rudeword"}, {"reason", "spam"}, {"for_ms", 60'000}});
    EXPECT_EQ(rude.ask("chat", {{"text", "hi"}}), "muted");
    EXPECT_EQ(rude.last("error")["sanction"], (Json{{"reason", "spam"}, {"until_ms", 60'000}}));
    club.host.crash();
    Peer& back = club.rejoin(rude, rude.code());
    EXPECT_EQ(back.ask("chat", {{"text", "hi"}}), "muted");
    club.advance(1min);
    EXPECT_EQ(back.ask("chat", {{"text", "hi"}}), "ok");
}

TEST_F(Moderation, ARemovedNameGoesFromRoomsChatListsAndTheArchive) {
    const std::string game = Club::beat(rude, ada, Json::object());
    Club::seat(rude, ada).play("h8 i9");
    rude.ask("chat", {{"text", "hi"}});
    Peer& watcher = club.spectator(ada.code());
    mo.ask("ban", {{"player", "Rudeword"}, {"reason", "the name"}, {"for_ms", 60'000}, {"remove_name", true}});

    EXPECT_THAT(ada.room["seats"][0]["name"].get<std::string>(), testing::MatchesRegex("Player [0-9]{4}"));
    for (const Peer* peer : {&ada, &watcher})
        EXPECT_EQ(peer->last("chat_history")["lines"].at(0)["from"]["name"], ada.room["seats"][0]["name"]);
    ada.ask("resign");
    for (const std::string& route :
         {std::string("/api/rooms"), std::string("/api/games"), "/api/games/" + game + ".sgf"})
        EXPECT_THAT(club.get(route).body, Not(mentions("Rudeword"))) << route;

    Peer& banned = club.connect();
    EXPECT_EQ(banned.ask("hello", {{"protocol", 1}, {"token", rude.token()}}), "banned");
    EXPECT_EQ(banned.last("error")["sanction"]["reason"], "the name");
    club.advance(1min);
    Peer& back = club.player("Rudeword", rude.token());
    EXPECT_EQ(back.welcome["name"], ada.room["seats"][0]["name"]);
    EXPECT_EQ(back.ask("register", {{"name", "Rudeword"}, {"password", usual_password}}), "not_permitted");
}

TEST_F(Moderation, ANameStaysRemovedIfItsGameEndsOrTheServerDiesMeanwhile) {
    Club::seat(rude, ada).play("h8 i9");
    club.are_queries_slow = true;
    mo.send(R"({"type":"rename","player":"Rudeword","name":"Polite"})");
    club.host.work_on_job(0);
    ada.ask("resign");
    club.host.crash();
    club.are_queries_slow = false;
    EXPECT_EQ(club.archived(ada.room["game"])["black"]["name"], "Polite");
    EXPECT_EQ(club.rejoin(ada, ada.code()).room["seats"][0]["name"], "Polite");
}

TEST_F(Moderation, AGuestChoosesAgainAtTheEndButAnAccountsNameIsRetired) {
    mo.ask("rename", {{"player", rude.id()}, {"name", "Polite"}, {"for_ms", 1000}});
    EXPECT_EQ(rude.last("account")["name"], "Polite");
    club.advance(1s);
    EXPECT_EQ(club.player("Sorry", rude.token()).welcome["name"], "Sorry");

    club.member("Foul");
    EXPECT_EQ(mo.ask("rename", {{"player", "Foul"}, {"name", "mo"}}), "name_taken");
    EXPECT_EQ(mo.ask("rename", {{"player", "Foul"}, {"name", "Fair"}}), "ok");
    EXPECT_EQ(ada.ask("register", {{"name", "FOUL"}, {"password", usual_password}}), "name_taken");
    EXPECT_EQ(club.try_login("Fair"), "ok");
}

TEST_F(Moderation, ANameThatTwoGuestsShareIsAmbiguous) {
    const Peer& twin = club.player("Rudeword");
    EXPECT_EQ(mo.ask("ban", {{"player", "Rudeword"}}), "ambiguous_name");
    EXPECT_THAT(mo.last("error"), testing::AllOf(mentions(rude.id()), mentions(twin.id())));
}

TEST_F(Moderation, ABannedAccountCannotSignInOrBeSeen) {
    const Peer& bo = club.member("Bo");
    mo.ask("ban", {{"player", "bo"}});
    EXPECT_EQ(club.try_login("Bo"), "banned");
    EXPECT_EQ(club.try_login("Bo", "wrong"), "bad_login");
    EXPECT_EQ(club.get("/api/players/Bo").status, 404U);
    EXPECT_EQ(club.get("/api/me", bo.token()).status, 403U);
    mo.ask("unban", {{"player", "Bo"}});
    EXPECT_EQ(club.try_login("Bo"), "ok");
}

TEST_F(Moderation, APlayersIdIsNoAddress) {
    const std::string id = club.member("Bo").id();
    mo.ask("ban", {{"player", id}});
    for (const char* type : {"ban_address", "unban_address"})
        EXPECT_EQ(club.console().ask(type, {{"address", id}}), "bad_request") << type;
    EXPECT_EQ(club.try_login("Bo"), "banned");
}

TEST_F(Moderation, StaffReachOnlyThoseBelowThemAndAnAdminRemains) {
    Peer& admin = club.officer("Admin", {{"role", "admin"}});
    club.officer("Max", {{"role", "moderator"}});
    for (const char* type : {"mute", "rename", "ban"}) {
        for (const char* target : {"Max", "Admin", "Mo"})
            EXPECT_EQ(mo.ask(type, {{"player", target}}), "not_permitted");
    }
    EXPECT_EQ(admin.ask("ban", {{"player", "Admin"}}), "wrong_action");
    EXPECT_EQ(admin.ask("set_role", {{"player", "Admin"}, {"role", "member"}}), "wrong_action");
    EXPECT_EQ(admin.ask("delete_account", {{"password", usual_password}}), "wrong_action");
    admin.ask("set_role", {{"player", "Mo"}, {"role", "member"}});
    EXPECT_EQ(mo.ask("list_reports"), "not_permitted") << "at once, on an open connection";
}

TEST_F(Moderation, EachActIsLoggedWithWhoDidItAndOnlyAdminsSeeAddresses) {
    mo.ask("mute", {{"player", "Ada"}, {"reason", "spam"}});
    mo.ask("unmute", {{"player", "Ada"}});
    club.console().ask("ban_address", {{"address", "192.0.2.7"}});
    const Json entries = mo.fetch("log", "list_log")["entries"];
    EXPECT_EQ(column(entries, "act"), Json({"ban", "unmute", "mute", "set_role"}));
    EXPECT_EQ(column(entries, "by_name"), Json({"host", "Mo", "Mo", "host"}));
    EXPECT_THAT(club.host.log_text,
                testing::HasSubstr("admin: mute " + ada.id() + " \"Ada\" by " + mo.id() + " \"Mo\" for \"spam\""));
    mo.ask("list_sanctions");
    mo.ask("list_present");
    EXPECT_THAT(mo.received, Not(testing::AnyOf(mentions("192.0.2.7"), mentions("home"))));
    EXPECT_EQ(mo.fetch("present", "list_present", {{"search", "home"}})["total"], 0);
}

TEST_F(Moderation, LongListsComeInPagesWithoutAGap) {
    Peer& console = club.console();
    for (int number = 0; number < 110; ++number) {
        console.ask("create_account", {{"name", "N" + std::to_string(number)}});
    }
    for (const auto& [type, answer, key] :
         {std::tuple("list_accounts", "accounts", "accounts"), std::tuple("list_log", "log", "entries")}) {
        std::set<std::string> seen;
        for (Json fields = Json::object(); !fields.contains("cursor") || !fields["cursor"].is_null();) {
            const Json page = console.fetch(answer, type, fields);
            for (const Json& entry : page[key]) EXPECT_TRUE(seen.insert(entry.dump()).second);
            fields["cursor"] = page["next"];
        }
        EXPECT_EQ(seen.size(), 111U) << type;
    }
}

TEST_F(Moderation, ANoticeReachesEveryoneAndLatecomersUntilItIsTakenDown) {
    club.console().ask("announce", {{"text", "Closing at five"}});
    EXPECT_EQ(ada.last("notice")["text"], "Closing at five");
    club.host.crash();
    const Peer& late = club.player("Late");
    EXPECT_EQ(late.last("notice")["text"], "Closing at five");
    club.console().ask("announce");
    EXPECT_EQ(late.last("notice")["text"], nullptr);
    EXPECT_TRUE(club.player("Later").last("notice").is_null());
}

}  // namespace
}  // namespace gomoku::test
