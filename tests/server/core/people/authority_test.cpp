// Every request and every route, from every role.

#include <set>

#include "tests/server/core/people/scene.hpp"

namespace gomoku::test {
namespace {

/// The letters of the tables' columns, in their order. The pupil is in the teacher's class, with Kim and Pat.
///
///   s a stranger, before hello    x a device that was signed out    g a guest    w waits for approval    m a member
///   p a pupil    t the teacher    o another class's teacher    M a moderator    A an admin    H the host's console
constexpr std::string_view roles = "sxgwmptoMAH";

/// The letters of their cells.
const std::map<char, std::string>& answers() {
    static const std::map<char, std::string> codes{{'+', "ok"},
                                                   {'h', "hello_first"},
                                                   {'x', "bad_token"},
                                                   {'a', "account_needed"},
                                                   {'-', "not_permitted"},
                                                   {'w', "wrong_action"},
                                                   {'b', "bad_request"},
                                                   {'l', "bad_login"},
                                                   {'r', "not_in_room"},
                                                   {'n', "no_such_room"},
                                                   {'p', "no_such_player"},
                                                   {'c', "no_such_class"},
                                                   {'k', "kept_to_class"},
                                                   {'d', "no_such_device"},
                                                   {'t', "no_such_tournament"},
                                                   {'y', "no_such_study"}};
    return codes;
}

struct Case {
    const char* cells;
    Json request;
};

/// The study is the member's. Nothing is uploaded, which is refused only after the want of authority.
std::vector<Case> cases_of_study(const Scene& scene) {
    Json fields = won_position();
    fields.update({{"moves", Json::array()},
                   {"tag", 1},
                   {"level", 1},
                   {"position", won_position()},
                   {"answers", {"a1"}},
                   {"at", "a1"},
                   {"study", scene.study},
                   {"task", 1},
                   {"name", "New"},
                   {"revision", 1},
                   {"data", "aDg="},
                   {"board", nullptr}});
    // clang-format off
    const std::vector<std::pair<const char*, std::vector<const char*>>> types{
        //sxgwmptoMAH
        {"hx++++++++-", {"judge", "analyse", "watch_analysis", "unwatch_analysis", "ask_computer", "watch_review",
                         "unwatch_review", "open_puzzle", "upload", "unwatch_study"}},
        {"hxwwwwwwww-", {"puzzle_move", "puzzle_help"}},
        {"hxbbbbbbbb-", {"read_record", "write_record"}},
        {"hxaabbbbbb-", {"create_study", "save_study"}},
        {"hxaa++++++-", {"list_studies"}},
        {"hxaayyyyyy-", {"show_board"}},
        {"hx+++y++++-", {"watch_study", "open_task"}},
        {"hxaa+y-----", {"set_study", "add_task", "remove_task", "get_homework"}},
        {"hxaa+y--++-", {"delete_study"}},
    };
    // clang-format on
    std::vector<Case> all;
    for (const auto& [cells, names] : types) {
        for (const char* type : names) {
            fields["type"] = type;
            all.push_back({cells, fields});
        }
    }
    return all;
}

std::vector<Case> cases_in_tournaments(const Scene& scene) {
    const auto in = [](const std::string& event, const char* type, Json fields = Json::object()) {
        fields.update({{"type", type}, {"tournament", event}});
        return fields;
    };
    const Json plan{{"name", "New"}, {"system", "swiss"}, {"rounds", 2}};
    const Json board{{"round", 1}, {"board", 1}, {"result", "1-0"}, {"paused", true}, {"ms", 1000}, {"text", "hi"}};
    const char* for_officials = "hx--+t-+-+-";
    // clang-format off
    return {
        //sxgwmptoMAH
        {"hxaa+k++++-", in("", "create_tournament", plan)},
        {"hxaaccc+cc-", in("", "create_tournament", {{"name", "New"}, {"system", "arena"}, {"class", 2}})},
        {"hxaa++++++-", in("", "import_tournament", {{"text", "012"}, {"more", true}})},
        {"hx++++++++-", in("", "unwatch_tournament")},
        {"hx+++t++++-", in(scene.open_event, "watch_tournament")},
        {"hx+++t++++-", in(scene.open_event, "enter_tournament")},
        {"hxttt++t++-", in(scene.class_event, "watch_tournament")},
        {"hxttt++tkk-", in(scene.class_event, "enter_tournament")},
        {"hxttt-+t-+-", in(scene.class_event, "tell_players", {{"text", "hi"}})},
        {"hx+wwtwwww-", in(scene.online_event, "leave_tournament")},
        {"hx+wwtwwww-", in(scene.online_event, "call_arbiter")},
        {"hx+wwtwwww-", in(scene.online_event, "request_bye", {{"round", 2}})},
        {"hx--+t---+-", in(scene.open_event, "set_deputy", {{"player", "Target"}, {"deputy", true}})},
        {"hx--+t--++-", in(scene.open_event, "delete_tournament")},
        {"hx--wt--++-", in(scene.online_event, "delete_tournament")},
        {for_officials, in(scene.open_event, "set_tournament", plan)},
        {for_officials, in(scene.open_event, "admit_entrant", {{"player", scene.applicant}, {"accept", true}})},
        {for_officials, in(scene.open_event, "set_entrant", {{"entrant", 1}, {"withdrawn", true}})},
        {for_officials, in(scene.open_event, "preview_round")},
        {for_officials, in(scene.open_event, "pair_round")},
        {for_officials, in(scene.hall_event, "add_entrant", {{"name", "New"}})},
        {for_officials, in(scene.hall_event, "unpair_round", board)},
        {for_officials, in(scene.hall_event, "finish_tournament")},
        {for_officials, in(scene.online_event, "set_result", board)},
        {for_officials, in(scene.online_event, "replay_game", board)},
        {for_officials, in(scene.online_event, "pause_games", board)},
        {for_officials, in(scene.online_event, "add_time", board)},
        {for_officials, in(scene.online_event, "tell_players", board)},
    };
    // clang-format on
}

std::vector<Case> cases(const Scene& scene) {
    const auto about = [](const char* type, const char* player) { return Json{{"type", type}, {"player", player}}; };
    const auto plain = [](const char* type) { return Json{{"type", type}}; };
    const char* in_a_room = "hxrrrrrrrr-";
    const char* for_players = "hx++++++++-";
    const char* for_accounts = "hxa+++++++-";
    const char* for_members = "hxaa++++++-";
    const char* for_staff = "hxaa----+++";
    const char* for_admins = "hxaa-----++";
    // clang-format off
    std::vector<Case> all{
        //sxgwmptoMAH
        {"+++++++++++", plain("ping")},
        {"+xbbbbbbbbb", {{"type", "hello"}, {"protocol", 1}, {"name", "N"}}},
        {"hxkkk++k++-", {{"type", "join"}, {"room", scene.class_room}, {"as", "spectator"}}},
        {"hxkkk++kkk-", {{"type", "join"}, {"room", scene.class_room}, {"as", "player"}}},
        {"hxkkk++k++-", {{"type", "peek"}, {"room", scene.class_room}}},
        {"hxccc++ccc-", {{"type", "create"}, {"class", 1}}},
        {for_members,   {{"type", "create"}, {"settings", {{"rated", true}}}}},
        {for_members,   {{"type", "seek"}, {"settings", {{"rated", true}}}}},
        {for_players,   {{"type", "qr"}, {"text", "x"}}},
        {for_players,   {{"type", "report"}, {"player", "Target"}, {"cause", "name"}}},
        {"hxppp++p++-", {{"type", "report"}, {"player", "Kim"}, {"cause", "name"}}},
        {"hx+wwwwwww-", {{"type", "register"}, {"name", "New"}, {"password", usual_password}}},
        {"hxalllllll-", {{"type", "claim_admin"}, {"setup", "guess"}}},
        {"hxa++l++++-", {{"type", "change_password"}, {"old", usual_password}, {"new", "a second secret"}}},
        {"hxa++l++++-", {{"type", "renew_recovery_code"}, {"password", usual_password}}},
        {"hxa++www++-", {{"type", "delete_account"}, {"password", usual_password}}},
        {"hxaddddddd-", {{"type", "end_device"}, {"device", "1"}}},
        {for_accounts,  plain("end_device")},
        {for_accounts,  plain("get_account")},
        {"hxaa+w++++-", {{"type", "make_engine_token"}, {"name", "Engine"}}},
        {for_members,   about("block", "Target")},
        {for_members,   about("unblock", "Target")},
        {"hxaa+k++++-", about("challenge", "Target")},
        {"hxaap++pkk-", about("challenge", "Kim")},
        {"hxaannnnnn-", {{"type", "decline_challenge"}, {"room", scene.class_room}}},

        {"hxaa--++-+-", {{"type", "create_class"}, {"name", "New"}}},
        {"hxaa--++-++", plain("list_classes")},
        {"hxaa--+c-++", {{"type", "get_class"}, {"class", 1}}},
        {"hxaa--+c-++", {{"type", "set_class"}, {"class", 1}, {"chat", false}}},
        {"hxaa--+c-++", {{"type", "add_pupils"}, {"class", 1}, {"names", {"New"}}}},
        {"hxaa--+c-++", {{"type", "delete_class"}, {"class", 3}}},
        {"hxaa--+p-++", about("release_pupil", "Kim")},
        {"hxaa--+p+++", about("mute", "Kim")},
        {"hxaa--+p+++", about("unmute", "Kim")},
        {"hxaa--+p+++", about("rename", "Kim")},
        {"hxaa--+p-++", about("reset_password", "Kim")},
        {"hxaap-+p-++", about("remove_account", "Kim")},

        {for_staff,     about("mute", "Target")},
        {for_staff,     about("unmute", "Target")},
        {for_staff,     about("rename", "Target")},
        {for_staff,     about("ban", "Kim")},
        {for_staff,     about("unban", "Banned")},
        {for_staff,     about("approve", "Waiting")},
        {for_staff,     about("remove_account", "Waiting")},
        {for_staff,     {{"type", "close_report"}, {"report", 1}}},
        {for_staff,     {{"type", "close_room"}, {"room", scene.class_room}}},
        {for_admins,    about("ban", "Second admin")},
        {for_admins,    about("reset_password", "Target")},
        {for_admins,    about("remove_account", "Target")},
        {for_admins,    {{"type", "set_role"}, {"player", "Target"}, {"role", "admin"}}},
        {for_admins,    {{"type", "create_account"}, {"name", "New"}}},
        {for_admins,    {{"type", "ban_address"}, {"address", "near"}}},
        {for_admins,    {{"type", "unban_address"}, {"address", "far"}}},
        {for_admins,    {{"type", "delete_game"}, {"game", scene.class_game}}},
    };
    // clang-format on
    std::ranges::copy(cases_in_tournaments(scene), std::back_inserter(all));
    std::ranges::copy(cases_of_study(scene), std::back_inserter(all));
    for (const char* type : {"create", "seek", "cancel_seek", "watch_lobby", "leave_lobby", "share_player", "logout"})
        all.push_back({for_players, plain(type)});
    for (const char* type :
         {"list_reports", "list_sanctions", "list_log", "list_present", "list_rooms", "list_accounts"})
        all.push_back({for_staff, plain(type)});
    for (const char* type : {"list_activity", "announce", "make_backup"}) all.push_back({for_admins, plain(type)});
    // No role gives any power within a room: permissions_test.cpp has those.
    for (const char* type : {"leave", "unseat", "move", "pass", "choose", "declare", "propose", "offer", "answer",
                             "withdraw", "resume", "resign", "abort", "claim", "chat", "list_spectators"}) {
        all.push_back({in_a_room,
                       {{"type", type},
                        {"at", "h8"},
                        {"option", "black"},
                        {"count", 1},
                        {"points", {"h8"}},
                        {"kind", "draw"},
                        {"offer", 1},
                        {"accept", true},
                        {"text", "hi"}}});
    }
    return all;
}

class Authority : public testing::TestWithParam<std::size_t> {
protected:
    Scene& scene = Scene::shared();
    const char role = roles.at(GetParam());
};

TEST_P(Authority, HoldsForEveryRequestAndARefusalChangesNothing) {
    std::unique_ptr<Club> club;
    Peer* sender = nullptr;
    for (const auto& [cells, request] : cases(scene)) {
        SCOPED_TRACE(request.dump() + " from " + role);
        if (!club) {
            club = scene.copy();
            sender = &scene.cast(role, *club);
        }
        const std::string& wanted = answers().at(std::string_view(cells).at(GetParam()));
        if (wanted == "ok") {
            EXPECT_EQ(sender->ask(request["type"], request), wanted);
            club.reset();
            continue;
        }
        const auto observe = [&] {
            return std::tuple(club->dump(), club->census().rooms, club->census().seeks, club->host.expelled);
        };
        const auto before = observe();
        const std::size_t sent_before = club->messages_sent();
        EXPECT_EQ(sender->ask(request["type"], request), wanted);
        EXPECT_EQ(club->messages_sent(), sent_before + 1) << "a refusal sends nothing but the error";
        EXPECT_TRUE(observe() == before);
    }
}

/// In a cell, + shows the secret and 0 does not; 1, 3 and 4 end the status of a refusal. The host has no token.
TEST_P(Authority, HoldsForEveryRoute) {
    const auto club = scene.copy();
    const Peer& asker = scene.cast(role, *club);
    const std::string token = asker.welcome.is_null() ? "" : asker.token();
    // clang-format off
    const std::vector<std::array<std::string, 3>> routes{
        //sxgwmptoMAH
        {"03000+00000", "/api/rooms", scene.class_room},
        {"03000+00000", "/api/games", scene.class_game},
        {"33333++3++3", "/api/games?class=1", scene.class_game},
        {"03000++0++0", "/api/games?player=" + scene.pupil_id, scene.class_game},
        {"030000+0++0", "/api/games?player=" + scene.pupil_id, scene.private_game},
        {"00000++0++0", "/api/games/" + scene.class_game, "Pat"},
        {"00000++0++0", "/api/games/" + scene.class_game + ".sgf", "Pat"},
        {"43444++4++4", "/api/players/Pat", "Pat"},
        {"+3+++++++++", "/api/players/Target", "Target"},
        {"43444444++4", "/api/players/Banned", "Banned"},
        {"43444444444", "/api/players/Waiting", "Waiting"},
        {"03000++0++0", "/api/players?search=p", "Pat"},
        {"03000+00000", "/api/leaderboard", "Pat"},
        {"33333++3++3", "/api/leaderboard?class=1", "Pat"},
        {"131+++++++1", "/api/me", "devices"},
        {"03000++0000", "/api/tournaments", scene.class_event},
        {"03000++0000", "/api/tournaments?player=" + scene.pupil_id, scene.class_event},
        {"43444++4++4", "/api/tournaments/" + scene.class_event, "Pat"},
        {"43444++4++4", "/api/tournaments/" + scene.class_event + ".csv", "Pat"},
        {"43444++4++4", "/api/tournaments/" + scene.class_event + "/log", "Teacher"},
        {"+3+++4+++++", "/api/tournaments/" + scene.online_event, "Guest"},
    };
    // clang-format on
    const std::string before = club->dump();
    for (const auto& [cells, route, secret] : routes) {
        const Page page = club->get(route, token);
        const char seen = page.body.dump().find(secret) != std::string::npos ? '+' : '0';
        EXPECT_EQ(page.status == 200 ? seen : std::to_string(page.status).back(), cells.at(GetParam()))
            << route << " by " << role;
    }
    EXPECT_EQ(club->dump(), before);
}

INSTANTIATE_TEST_SUITE_P(EachRole, Authority, testing::Range(std::size_t{0}, roles.size()));

TEST(AuthorityTable, CoversEveryRequestOfTheSchema) {
    std::set<std::string> covered;
    for (const Case& each : cases(Scene::shared())) covered.insert(each.request["type"].get<std::string>());
    std::set<std::string> described;
    const Json leaves = Json::parse(read_project_file("proto/schema.json"))["definitions"].flatten();
    for (const auto& [path, value] : leaves.items()) {
        if (path.find("request/") != std::string::npos && path.find("/properties/type/") != std::string::npos)
            described.insert(value.get<std::string>());
    }
    EXPECT_EQ(covered, described);
}

}  // namespace
}  // namespace gomoku::test
