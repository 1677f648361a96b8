#include "server/core/classes/handlers.hpp"
#include "tests/support/club.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using testing::Not;

class Classes : public testing::Test {
protected:
    /// Everything that can be seen without a room's code or a game's id.
    Json seen_by(Peer& viewer) {
        viewer.ask("watch_lobby", {{"live", true}});
        Json seen{viewer.last("lobby"), viewer.last("live")};
        for (const std::string route : {"/api/rooms", "/api/games", "/api/players", "/api/leaderboard"})
            seen.push_back(club.get(route, viewer.token()).body);
        for (const std::string route : {"/api/players/", "/api/games?player="})
            seen.push_back(club.get(route + kim.id(), viewer.token()).body);
        return seen;
    }

    Club club;
    Peer& teacher = club.officer("Ms Lee", {{"teaches", true}});
    const Json id = teacher.fetch("class", "create_class", {{"name", "5B"}})["class"]["id"];
    Peer& kim = club.pupil(teacher, id, "Kim");
    Peer& lou = club.pupil(teacher, id, "Lou");
    Peer& outsider = club.member("Out");
};

TEST_F(Classes, NamesThatAreTakenGetANumberAndEachCardSignsIn) {
    const std::string longest(32, 'x');
    const Json cards = teacher.fetch("login_cards", "add_pupils",
                                     {{"class", id}, {"names", {"kim", " 小明 ", "小明", longest, longest}}})["cards"];
    EXPECT_EQ(column(cards, "name"), Json({"kim 2", "小明", "小明 2", longest, longest.substr(2) + " 2"}));
    for (const Json& card : cards)
        EXPECT_EQ(club.login(card["name"], card["password"]).welcome["account"]["class"]["teacher"], "Ms Lee");
}

TEST_F(Classes, AListThatDoesNotFitAddsNobody) {
    const Json names(std::vector<std::string>(25, "Sam"));
    for (int batch = 0; batch < 7; ++batch)
        ASSERT_EQ(teacher.ask("add_pupils", {{"class", id}, {"names", names}}), "ok");
    const std::int64_t accounts = club.count_rows("accounts");
    EXPECT_EQ(teacher.ask("add_pupils", {{"class", id}, {"names", names}}), "too_many");
    EXPECT_EQ(club.count_rows("accounts"), accounts);
}

TEST_F(Classes, OneThatIsKeptToItselfIsSeenByNoOutsiderButByItself) {
    const std::string game = Club::beat(kim, lou);
    Club::seat(kim, lou).play("h8");
    for (const bool has_restarted : {false, true}) {
        if (has_restarted) club.host.crash();
        EXPECT_THAT(seen_by(club.login("Out")),
                    Not(testing::AnyOf(mentions("Kim"), mentions(kim.code()), mentions(game))));
    }
    for (const char* ending : {"", ".sgf", ".psq"})
        EXPECT_THAT(club.get("/api/games/" + game + ending).body, Not(mentions("Kim")));
    EXPECT_EQ(club.get("/api/games/" + game, lou.token()).body["black"]["name"], "Kim");
    club.rejoin(kim, kim.code());
    for (const Json& view : seen_by(club.player("Lou", lou.token()))) EXPECT_THAT(view, mentions("Kim"));
}

TEST_F(Classes, ItsPupilsMeetNobodyElse) {
    kim.ask("create");
    outsider.ask("create");
    for (const char* type : {"join", "peek"}) {
        EXPECT_EQ(outsider.ask(type, {{"room", kim.code()}}), "kept_to_class");
        EXPECT_EQ(kim.ask(type, {{"room", outsider.code()}}), "kept_to_class");
    }
    EXPECT_EQ(outsider.ask("challenge", {{"player", "Kim"}}), "no_such_player");
    EXPECT_EQ(kim.ask("challenge", {{"player", "Out"}}), "kept_to_class");
    for (Peer* peer : {&outsider, &kim, &lou}) peer->ask("seek");
    EXPECT_EQ(kim.code(), lou.code());
    EXPECT_EQ(club.census().seeks, 1U);
}

TEST_F(Classes, TheTeacherSeesWhoIsOnlineEntersAnyRoomAndReadsEveryGame) {
    const std::string hidden = Club::beat(kim, lou, {{"public", false}});
    kim.ask("create", {{"settings", {{"password", "sesame"}, {"public", false}}}});
    lou.disconnect();
    const Json details = teacher.fetch("class", "get_class", {{"class", id}});
    EXPECT_EQ(column(details["pupils"], "online"), Json({true, false}));
    EXPECT_EQ(column(details["pupils"], "games"), Json({1, 1}));
    EXPECT_EQ(teacher.ask("join", {{"room", details["rooms"].at(0)["code"]}, {"as", "spectator"}}), "ok");
    EXPECT_THAT(club.get("/api/games?player=" + kim.id(), teacher.token()).body, mentions(hidden));
    EXPECT_THAT(club.get("/api/games?player=" + kim.id(), lou.token()).body, Not(mentions(hidden)));
}

TEST_F(Classes, TheTeacherPlaysHerPupilsInTheClasssRoomsOnly) {
    teacher.ask("create");
    EXPECT_EQ(kim.ask("join", {{"room", teacher.code()}}), "kept_to_class");
    teacher.ask("create", {{"class", id}});
    EXPECT_EQ(kim.fetch("room", "join", {{"room", teacher.code()}})["you"], 1);
    teacher.ask("challenge", {{"player", "Lou"}});
    EXPECT_EQ(outsider.ask("join", {{"room", teacher.code()}}), "kept_to_class");
    EXPECT_EQ(outsider.ask("create", {{"class", id}}), "no_such_class");
}

TEST_F(Classes, KeepingOneToItselfLaterHidesWhatWasPublicAndLosesNoGame) {
    teacher.ask("set_class", {{"class", id}, {"kept_to_itself", false}});
    Peer& open_kim = club.player("Kim", kim.token());
    Club::beat(open_kim, outsider);
    Club::seat(open_kim, outsider).play("h8");
    const Peer& watcher = club.spectator(outsider.code());
    EXPECT_THAT(seen_by(club.member("Nosy")), mentions("Kim"));

    teacher.ask("set_class", {{"class", id}, {"kept_to_itself", true}});
    EXPECT_TRUE(watcher.was_expelled());
    EXPECT_TRUE(open_kim.was_expelled());
    EXPECT_THAT(seen_by(club.login("Nosy")), Not(mentions("Kim")));
    EXPECT_THAT(club.get("/api/games?player=" + outsider.id(), outsider.token()).body, Not(mentions("Kim")));
    EXPECT_EQ(outsider.ask("move", {{"at", "i9"}}), "ok");
    EXPECT_EQ(club.rejoin(kim, outsider.code()).room["moves"].size(), 2U);
}

TEST_F(Classes, WithChatOffPupilsNeitherWriteNorRead) {
    Club::seat(kim, lou);
    teacher.ask("set_class", {{"class", id}, {"chat", false}});
    EXPECT_EQ(kim.last("account")["chat"], false);
    EXPECT_EQ(kim.ask("chat", {{"text", "hi"}}), "chat_disabled");
    kim.ask("resign");
    teacher.ask("join", {{"room", kim.code()}});
    teacher.ask("chat", {{"text", "well played"}});
    EXPECT_THAT(kim.received, Not(mentions("well played")));
    EXPECT_EQ(club.player("Kim", kim.token()).welcome["chat"], false);
}

TEST_F(Classes, AResetSignsThePupilOutAndARenameFreesTheOldName) {
    const Json card = teacher.fetch("login_cards", "reset_password", {{"player", "Kim"}})["cards"].at(0);
    EXPECT_TRUE(kim.was_expelled());
    teacher.ask("rename", {{"player", "Kim"}, {"name", "Kimberly"}});
    EXPECT_EQ(club.try_login("Kimberly", card["password"]), "ok");
    EXPECT_EQ(club.pupil(teacher, id, "Kim").welcome["name"], "Kim");
}

TEST_F(Classes, OneIsDeletedOnlyWhenEmptyAndItsGamesGoToNoLaterOne) {
    const std::string game = Club::beat(kim, lou);
    EXPECT_EQ(teacher.ask("delete_class", {{"class", id}}), "wrong_action");
    EXPECT_EQ(teacher.ask("delete_account", {{"password", usual_password}}), "wrong_action");
    teacher.ask("release_pupil", {{"player", "Kim"}});
    teacher.ask("remove_account", {{"player", "Lou"}});
    EXPECT_EQ(teacher.ask("delete_class", {{"class", id}}), "ok");
    EXPECT_EQ(column(club.get("/api/leaderboard").body["players"], "name"), Json({"Kim"}));
    const Json next = teacher.fetch("class", "create_class", {{"name", "6B"}})["class"]["id"];
    EXPECT_THAT(club.get("/api/games?class=" + next.dump(), teacher.token()).body, Not(mentions(game)));
}

/// For a job that only reads, and between whose statements another thread may write.
class OvertakenBench final : public server::Workbench, private server::Driver {
public:
    using AfterEach = std::function<void(std::string_view sql)>;

    OvertakenBench(server::Driver& database, AfterEach after_each)
        : database_(database), after_each_(std::move(after_each)) {}

    server::Store& store() override { return store_; }
    std::string hash_password(const std::string& /*password*/) override { return {}; }
    bool matches(const std::string& /*password*/, const std::string& /*hash*/) override { return false; }
    proto::BackupReady back_up() override { return {}; }
    analysis::Adviser* adviser() override { return nullptr; }
    bool must_stop() override { return false; }

private:
    std::size_t change(std::string_view /*sql*/, server::Parameters /*parameters*/) override { return 0; }
    void transact(const std::function<void()>& /*work*/) override {}
    void select(std::string_view sql, server::Parameters parameters,
                const std::function<void(const server::Row&)>& visit) override {
        database_.select(sql, parameters, visit);
        after_each_(sql);
    }

    server::Driver& database_;
    AfterEach after_each_;
    server::SqlStore store_{*this};
};

TEST(ClassDetails, PassOverAPupilWhoIsRemovedWhileTheyAreRead) {
    Club club;
    Peer& teacher = club.officer("Ms Lee", {{"teaches", true}});
    const std::int64_t id = teacher.fetch("class", "create_class", {{"name", "5B"}})["class"]["id"];
    teacher.ask("add_pupils", {{"class", id}, {"names", {"Kim", "Lou"}}});

    bool has_removed = false;
    OvertakenBench bench(club.host.database(), [&](std::string_view sql) {
        if (sql.starts_with("SELECT player FROM accounts WHERE class") && !std::exchange(has_removed, true)) {
            EXPECT_EQ(teacher.ask("remove_account", {{"player", "Kim"}}), "ok");
        }
    });
    using proto::request::GetClass;
    const server::Errand errand{server::Lane::browsing, std::bind_front(server::Handler<GetClass>::run, GetClass{id})};
    const server::Job job = server::Ledger::job_for(errand, server::the_host(), {}, {});
    const auto result = std::any_cast<server::ErrandResult>(job.run(bench));
    EXPECT_THAT(std::get<proto::ClassDetails>(result.message.value()).pupils,
                testing::ElementsAre(testing::Field(&proto::Pupil::name, "Lou")));
}

}  // namespace
}  // namespace gomoku::test
