#include "proto/codec.hpp"

#include <set>

#include <gmock/gmock.h>

#include "tests/support/property.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::test {
namespace {

using namespace proto;
using testing::HasSubstr;

std::vector<Json> sample_requests() {
    return Json::parse(R"([
        {"type":"ping"}, {"type":"unseat"}, {"type":"withdraw"}, {"type":"leave_lobby"},
        {"type":"hello","protocol":1,"name":"小明","token":"t","access":"a","bot":true},
        {"type":"create","color":"random","settings":{"rule":"standard","size":19,"opening":"free","clock":null,
                                                      "undo":false,"fouls":"lose","public":false,"password":"p"}},
        {"type":"join","room":"K7PX2M","as":"spectator","password":"p"},
        {"type":"leave","room":"K7PX2M"}, {"type":"watch_lobby","cursor":"7","live":true,"mine":true},
        {"type":"hello","protocol":1,"device_code":"K7PX2M9A","bot":true}, {"type":"share_player"},
        {"type":"peek","room":"K7PX2M"}, {"type":"chat","text":"hi"}, {"type":"qr","text":"x"}, {"type":"cancel_seek"},
        {"type":"move","at":"h8","turn":3}, {"type":"pass","turn":3}, {"type":"choose","option":"white","turn":3},
        {"type":"declare","count":2,"turn":3}, {"type":"propose","points":["a1","b2"],"turn":3},
        {"type":"offer","kind":"draw","game":"g"}, {"type":"answer","offer":4,"accept":false},
        {"type":"resign","game":"g"}, {"type":"resume","game":"g"}, {"type":"claim","game":"g"},
        {"type":"abort","game":"g"},
        {"type":"seek","settings":{"rule":"renju","size":15,"opening":"free","clock":null,"undo":true,"fouls":"refuse",
                                   "public":true,"rated":true}},
        {"type":"hello","protocol":1,"login":{"name":"Ada","password":"p"},"device":"Firefox on Linux"},
        {"type":"hello","protocol":1,"recover":{"name":"Ada","code":"c","password":"p"}},
        {"type":"hello","protocol":1,"token":"t"}, {"type":"register","name":"Ada","password":"p","setup":"s"},
        {"type":"claim_admin","setup":"s"}, {"type":"logout"}, {"type":"change_password","old":"a","new":"b"},
        {"type":"renew_recovery_code","password":"p"}, {"type":"delete_account","password":"p"}, {"type":"get_account"},
        {"type":"end_device","device":"d"}, {"type":"make_engine_token","name":"Rapfi"},
        {"type":"block","player":"p2"}, {"type":"unblock","player":"p2"}, {"type":"list_spectators"},
        {"type":"challenge","player":"Bo","color":"white","settings":{"rule":"caro","size":15,"opening":"free",
                                                          "clock":null,"undo":true,"fouls":"refuse","public":true}},
        {"type":"decline_challenge","room":"K7PX2M"}, {"type":"report","player":"p2","cause":"chat","text":"rude"},
        {"type":"create_class","name":"5B","kept_to_itself":false,"chat":false}, {"type":"list_classes"},
        {"type":"set_class","class":1,"name":"6B","kept_to_itself":true,"chat":false}, {"type":"get_class","class":1},
        {"type":"delete_class","class":1}, {"type":"add_pupils","class":1,"names":["Ada","小明"]},
        {"type":"release_pupil","player":"p2"}, {"type":"list_reports","closed":true,"cursor":7},
        {"type":"close_report","report":1,"reason":"r"}, {"type":"mute","player":"p2","reason":"r","for_ms":1000},
        {"type":"unmute","player":"p2"}, {"type":"rename","player":"p2","name":"Bo","reason":"r","for_ms":1000},
        {"type":"ban","player":"p2","reason":"r","for_ms":315360000000,"remove_name":true},
        {"type":"unban","player":"p2"}, {"type":"ban_address","address":"192.0.2.1","reason":"r","for_ms":1000},
        {"type":"unban_address","address":"192.0.2.1"}, {"type":"list_sanctions"}, {"type":"list_log","cursor":7},
        {"type":"list_present","search":"a"}, {"type":"list_rooms","search":"a"}, {"type":"approve","player":"p2"},
        {"type":"close_room","room":"K7PX2M","reason":"r"}, {"type":"delete_game","game":"g","reason":"r"},
        {"type":"list_accounts","search":"a","only":"staff","cursor":"ada"}, {"type":"reset_password","player":"p2"},
        {"type":"create_account","name":"Ms Lee","role":"admin","teaches":true}, {"type":"list_activity"},
        {"type":"set_role","player":"p2","role":"member","teaches":false}, {"type":"announce","text":"hi"},
        {"type":"remove_account","player":"p2","reason":"r"}, {"type":"make_backup"},
        {"type":"create_tournament","name":"Cup","about":"a","system":"swiss","rounds":5,"double":true,"online":false,
         "duration_ms":60000,"tiebreaks":["wins"],"entry":"approval","class":1,"check_in_from_ms":5,"starts_ms":[6],
         "break_ms":0,"no_show_ms":1000,"settings":{"rule":"caro","size":15,"opening":"free","clock":null,"undo":true,
                                                    "fouls":"refuse","public":true,"spectator_delay_ms":9}},
        {"type":"set_tournament","tournament":"t","name":"Cup","system":"arena","double":false,"online":true,
         "duration_ms":60000,"entry":"open","class":1,"check_in_from_ms":5,"starts_ms":[],"break_ms":0,"no_show_ms":1000,
         "settings":{"rule":"caro","size":15,"opening":"free","clock":null,"undo":true,"fouls":"refuse","public":true}},
        {"type":"import_tournament","text":"012","continues":true,"more":true}, {"type":"unwatch_tournament"},
        {"type":"enter_tournament","tournament":"t"}, {"type":"leave_tournament","tournament":"t"},
        {"type":"request_bye","tournament":"t","round":2,"cancel":true}, {"type":"call_arbiter","tournament":"t"},
        {"type":"watch_tournament","tournament":"t","boards":25}, {"type":"finish_tournament","tournament":"t"},
        {"type":"set_deputy","tournament":"t","player":"Bo","deputy":false},
        {"type":"admit_entrant","tournament":"t","player":"p2","accept":false},
        {"type":"add_entrant","tournament":"t","name":"Ada","rating":1800},
        {"type":"set_entrant","tournament":"t","entrant":1,"name":"Ada","rating":1800,"withdrawn":false,
         "checked_in":true,"calling":false},
        {"type":"preview_round","tournament":"t"}, {"type":"unpair_round","tournament":"t","round":1},
        {"type":"pair_round","tournament":"t","pairs":[[2,1]],"byes":[{"entrant":3,"kind":"half"}]},
        {"type":"set_result","tournament":"t","round":1,"board":2,"result":"+-"},
        {"type":"replay_game","tournament":"t","round":1,"board":2}, {"type":"delete_tournament","tournament":"t"},
        {"type":"pause_games","tournament":"t","paused":false,"board":2},
        {"type":"add_time","tournament":"t","board":2,"ms":1000,"entrant":3},
        {"type":"tell_players","tournament":"t","text":"hi","board":2},
        {"type":"judge","rule":"renju","size":15,"black":["h8"],"white":[],"side":"white","moves":["i9","pass"],"fouls":"lose"},
        {"type":"analyse","rule":"renju","size":15,"black":["h8"],"white":[],"side":"white","moves":["i9","pass"]},
        {"type":"watch_analysis","rule":"renju","size":15,"black":["h8"],"white":[],"side":"white","moves":["i9","pass"],"tag":4},
        {"type":"ask_computer","rule":"renju","size":15,"black":["h8"],"white":[],"side":"white","moves":["i9","pass"],"level":6},
        {"type":"unwatch_analysis"}, {"type":"watch_review","game":"g"}, {"type":"unwatch_review"},
        {"type":"open_puzzle","daily":true,"rule":"caro","rating":900,"except":["p"]},
        {"type":"open_task","study":"s","task":2}, {"type":"puzzle_move","at":"h8"}, {"type":"puzzle_help","whole":true},
        {"type":"upload","data":"aDg=","continues":true}, {"type":"read_record","rule":"renju","language":"zh-CN"},
        {"type":"write_record"}, {"type":"create_study","name":"S"}, {"type":"save_study","study":"s","revision":3},
        {"type":"set_study","study":"s","name":"S","class":1}, {"type":"delete_study","study":"s"},
        {"type":"list_studies"}, {"type":"watch_study","study":"s"}, {"type":"unwatch_study"},
        {"type":"show_board","board":{"chapter":1,"comment":"c","signs":[{"at":"h8","label":"A"}],
         "position":{"rule":"renju","size":15,"black":["h8"],"white":[],"side":"white","moves":["i9","pass"]}}},
        {"type":"add_task","study":"s","title":"T","puzzle":"p"}, {"type":"remove_task","study":"s","task":2},
        {"type":"get_homework","study":"s"}
    ])");
}

Json sample_room() {
    return Json::parse(R"({
        "type":"room","seq":4,"code":"K7PX2M","you":1,"locked":false,"status":"playing","game":"9f2c","host":0,
        "settings":{"rule":"freestyle","size":15,"opening":"free","clock":null,"undo":true,"fouls":"refuse",
                    "public":true,"rated":true,"spectator_delay_ms":0},
        "tournament":{"id":"t","name":"Cup","round":1,"board":2,"no_show_ms":1000},
        "black":0,"score":[0.5,1.5],"spectators":2,"moves":["h8"],
        "seats":[{"id":"p1","name":"Ada","kind":"human","online":true,"account":true,"rating":1662,"provisional":false},
                 {"id":"p2","name":"小明","kind":"bot","online":false}],
        "turn":{"id":2,"seat":1,"action":"move","stone":"white"},"offer":{"id":1,"kind":"undo","by":0,"plies":1},
        "opening_stones":0,"clock":null,"fifths":null,"paused":false,"abortable":true,"claim_ms":null,"result":null,
        "may":[["withdraw","resign","abort"],["answer","resign","abort"]],"barred":["p3"],
        "invited":{"id":"p2","name":"小明","kind":"bot","account":true},"rating_changes":[-12,9]})");
}

Json sample_listing() {
    Json listing;
    for (const char* key : {"code", "status", "settings", "seats", "spectators", "locked"})
        listing[key] = sample_room()[key];
    return listing;
}

/// "code: message", or "accepted".
std::string verdict_on(const std::string& text) {
    const DecodedRequest decoded = decode_request(text);
    const auto* error = std::get_if<Error>(&decoded.content);
    return error != nullptr ? std::string(error->code.word()) + ": " + error->message : "accepted";
}

Json decoded_and_encoded(const Json& message) {
    return Json::parse(encode_message(std::get<Message>(decode_message(message.dump()))));
}

TEST(Codec, EveryRequestSurvivesARoundTrip) {
    for (Json sample : sample_requests()) {
        sample["id"] = -7;
        EXPECT_TRUE(matches_schema("request", sample));
        const DecodedRequest decoded = decode_request(sample.dump());
        EXPECT_EQ(Json::parse(encode_request(std::get<Request>(decoded.content), decoded.id)), sample);
    }
}

TEST(Codec, EveryKindOfRequestHasASample) {
    std::set<std::size_t> kinds;
    for (const Json& sample : sample_requests()) {
        kinds.insert(std::get<Request>(decode_request(sample.dump()).content).index());
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<Request>);
}

TEST(Codec, RefusesWhatIsOutOfBoundsOrAtOdds) {
    const Json faults = Json::parse(R"([
        [{"type":"hello","protocol":1,"token":"t","login":{"name":"a","password":"p"}}, "bad_request: give only one"],
        [{"type":"hello","protocol":1,"login":{"name":"a"}}, "bad_request: password is missing"],
        [{"type":"mute","player":"p2","for_ms":999}, "bad_request: for_ms"],
        [{"type":"ban","player":"p2","for_ms":315360000001}, "bad_request: for_ms"],
        [{"type":"ban","player":"p2","reason":"a\nb"}, "bad_request: reason"],
        [{"type":"add_pupils","class":1,"names":[]}, "bad_request: names"],
        [{"type":"add_pupils","class":1,"names":["Ada"," "]}, "bad_request: names"],
        [{"type":"set_role","player":"p2","role":"king"}, "bad_request: role"],
        [{"type":"create","computer":1,"settings":{"rated":true}}, "bad_settings"],
        [{"type":"challenge","player":"p2","settings":{"password":"p"}}, "bad_settings"],
        [{"type":"create_tournament","name":"C","system":"swiss"}, "bad_request: rounds is missing"],
        [{"type":"create_tournament","name":"C","system":"swiss","rounds":31}, "bad_request: rounds"],
        [{"type":"create_tournament","name":"C","system":"arena","online":false}, "bad_request: an arena"],
        [{"type":"create_tournament","name":"C","system":"arena","starts_ms":[2,1]}, "bad_request: starts_ms"],
        [{"type":"create_tournament","name":"C","system":"arena","starts_ms":[9000000000000000]}, "bad_request: a time"],
        [{"type":"create_tournament","name":"C","system":"arena","tiebreaks":["wins","wins"]}, "bad_request: tiebreaks"],
        [{"type":"pair_round","tournament":"t","pairs":[[1,2,3]]}, "bad_request: pairs"]
    ])");
    for (const Json& fault : faults) {
        EXPECT_THAT(verdict_on(fault[0].dump()), testing::StartsWith(fault[1].get<std::string>()));
    }
}

TEST(Codec, EveryFieldOfEveryRequestRefusesEveryOtherType) {
    for (const Json& sample : sample_requests()) {
        for (const auto& [key, right] : sample.items()) {
            for (const Json& wrong : Json::parse(R"([7, 7.5, true, "text", ["a1"], {}, 18446744073709551615])")) {
                if (wrong.type() == right.type() && !(wrong.is_number() && wrong > 7U)) continue;
                Json request = sample;
                request[key] = wrong;
                EXPECT_THAT(verdict_on(request.dump()), testing::StartsWith("bad_request: " + key)) << request;
            }
        }
    }
}

TEST(Codec, RefusesWhatIsNotOneObject) {
    using namespace std::string_literals;
    for (const std::string& text : {""s, "[]"s, "{}"s, R"({"type":"ping"}x)"s, "{\"type\":\"ping\"}\0x"s, "\xFF"s,
                                    R"({"type":"ping","x":1e999})"s, std::string(4000, '[')}) {
        EXPECT_THAT(verdict_on(text), testing::StartsWith("bad_request")) << text;
    }
}

TEST(Codec, IgnoresUnknownFieldsUpToADepthOf32) {
    const auto nested = [](std::size_t depth) {
        return R"({"type":"ping","x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
    };
    EXPECT_EQ(verdict_on(nested(32)), "accepted");
    EXPECT_EQ(verdict_on(nested(33)), "bad_request: nested more than 32 deep");
    EXPECT_EQ(verdict_on(nested(2000)), "bad_request: nested more than 32 deep");
}

TEST(Codec, KeepsTheIdOfAFaultyRequest) {
    EXPECT_EQ(decode_request(R"({"type":"fly","id":7})").id, 7);
    EXPECT_EQ(decode_request(R"({"type":"ping","id":"7"})").id, std::nullopt);
}

TEST(Codec, NamesTheSettingThatIsWrong) {
    const Json wrong = Json::parse(R"([{"size":4}, {"size":27}, {"size":15.5}, {"size":4294967311}, {"rule":"go"},
        {"szie":15}, {"undo":1}, {"public":null}, {"opening":7}, {"clock":7}, {"fouls":"x"}, {"password":7}])");
    for (const Json& settings : wrong) {
        EXPECT_THAT(verdict_on(Json{{"type", "create"}, {"settings", settings}}.dump()),
                    testing::AllOf(testing::StartsWith("bad_settings"), HasSubstr(settings.begin().key())));
    }
}

TEST(Codec, JudgesTheProtocolBeforeTheRestOfHello) {
    EXPECT_THAT(verdict_on(R"({"type":"hello","protocol":2,"name":7})"), testing::StartsWith("unsupported_protocol"));
}

TEST(Codec, ARoomSurvivesARoundTrip) {
    EXPECT_TRUE(matches_schema("message", sample_room()));
    EXPECT_EQ(decoded_and_encoded(sample_room()), sample_room());
}

TEST(Codec, TheRoomOfAnOlderServerIsNotAbortableAndDoesNotSayWhatSeatsMayDo) {
    Json room = sample_room();
    for (const char* key : {"abortable", "may", "barred", "invited", "rating_changes"}) room.erase(key);
    for (const char* key : {"rated", "spectator_delay_ms"}) room["settings"].erase(key);
    const RoomState state = std::get<Snapshot>(std::get<Message>(decode_message(room.dump()))).state;
    EXPECT_FALSE(state.abortable);
    EXPECT_FALSE(state.may);
}

TEST(Codec, APermissionOfALaterServerIsIgnored) {
    Json room = sample_room();
    room["may"][0].push_back("call_arbiter");
    EXPECT_EQ(decoded_and_encoded(room), sample_room());
}

TEST(Codec, CountsTheEscapeOfAUnitAsTwoBytes) {
    EXPECT_EQ(counted_size(R"("a\ud83d\ude42")"), 7U);
    EXPECT_EQ(counted_size(R"("\\ud83d")"), 9U);
    EXPECT_EQ(counted_size(R"(\u12\)"), 5U);
}

TEST(Codec, TheOtherMessagesSurviveARoundTrip) {
    Json samples = Json::parse(R"([
        {"type":"chat","from":{"id":"p1","name":"Ada"},"channel":"players","text":"hi"},
        {"type":"chat_history","lines":[{"from":{"id":"p1","name":"Ada"},"channel":"spectators","text":"hi"}]},
        {"type":"device_code","code":"K7PX2M9A","ms":300000}, {"type":"device_linked"},
        {"type":"qr","text":"x","rows":["10","01"]}, {"type":"archive_changed","mine":true}, {"type":"seek_ended"}
    ])");
    Json listing = sample_listing();
    samples.push_back({{"type", "listing"}, {"room", listing}});
    Json seat = listing;
    seat.update({{"you", 1}, {"to_act", 0}});
    samples.push_back({{"type", "seats"}, {"rooms", Json::array({seat})}});
    listing.update({{"black", 1}, {"moves", {"h8"}}});
    samples.push_back({{"type", "live"}, {"games", Json::array({listing})}});
    for (const Json& sample : samples) EXPECT_EQ(decoded_and_encoded(sample), sample);
}

TEST(Codec, TheMessagesAboutPeopleSurviveARoundTripAndFitTheSchema) {
    Json samples = Json::parse(R"([
        {"type":"welcome","protocol":1,"player":"p1","name":"Ada","token":"t","rooms":[],"rules":[],"openings":[],
         "public_url":null,"chat":true,"account":null,"registration":"approval","guests":false},
        {"type":"account","name":"Ada","chat":true,"recovery_code":"c","account":{"name":"Ada","role":"member",
         "pending":true,"teaches":true,"class":{"id":1,"name":"5B","teacher":"Lee","kept_to_itself":true,"chat":false}}},
        {"type":"error","code":"muted","message":"m","sanction":{"reason":"","until_ms":null}},
        {"type":"error","id":1,"code":"weak_password","message":"m","cause":"short"},
        {"type":"chat","from":{"id":"p1","name":"Ada","account":true},"account":true,"channel":"players","text":"hi"},
        {"type":"closed","room":"K7PX2M","reason":"declined"}, {"type":"signed_out"},
        {"type":"spectators","players":[{"id":"p1","name":"Ada","kind":"human"}],"total":1},
        {"type":"account_details","engines":[{"id":"p3","name":"Rapfi","kind":"bot","account":true}],"blocked":[],
         "devices":[{"id":"d","label":"","made_ms":null,"seen_ms":5,"online":true,"current":false}],
         "muted":{"reason":"r","until_ms":7}},
        {"type":"engine_token","name":"Rapfi","token":"t"},
        {"type":"classes","classes":[{"id":1,"name":"5B","teacher":"Lee","kept_to_itself":true,"chat":true,"pupils":3}]},
        {"type":"class","class":{"id":1,"name":"5B","teacher":"Lee","kept_to_itself":true,"chat":true},"rooms":[],
         "pupils":[{"id":"p2","name":"Bo","online":false,"seen_ms":null,"games":0,"muted":null}]},
        {"type":"login_cards","cards":[{"id":"p2","name":"Bo","password":"p"}]},
        {"type":"reports","next":3,"reports":[{"id":4,"time_ms":5,"cause":"name","text":"","room":null,"game":"g",
         "reporter":{"id":"p1","name":"Ada","kind":"human"},"subject":{"id":"p2","name":"Bo","kind":"human"},
         "lines":[{"by_subject":true,"text":"hi"}],"closed":false}]},
        {"type":"sanctions","bans":[{"target":"192.0.2.1","name":null,"reason":"","until_ms":null}],"mutes":[]},
        {"type":"log","next":null,"entries":[{"time_ms":5,"by":null,"by_name":"","act":"ban","target":"p2",
         "target_name":"Bo","detail":"","reason":"r","until_ms":9}]},
        {"type":"present","players":[{"id":"p1","name":"Ada","kind":"human","address":null,"room":"K7PX2M"}],"total":1},
        {"type":"accounts","next":"bo","accounts":[{"id":"p2","name":"Bo","role":"moderator","kind":"human",
         "made_ms":5,"online":true,"muted":null,"banned":{"reason":"","until_ms":null}}]},
        {"type":"activity","entries":[{"time_ms":5,"kind":"refused_login","names":["Ada"],"detail":"192.0.2.1"}]},
        {"type":"notice","text":null}, {"type":"backup","path":"backup/x","bytes":5000000000}
    ])");
    Json listing = sample_listing();
    samples.push_back({{"type", "challenges"}, {"rooms", Json::array({listing})}});
    listing["move_count"] = 3;
    samples.push_back({{"type", "rooms"}, {"rooms", Json::array({listing})}, {"total", 1}, {"damaged", {"K7PX2N"}}});
    for (Json& sample : samples) {
        EXPECT_EQ(decoded_and_encoded(sample), sample);
        EXPECT_TRUE(matches_schema("message", sample));
        sample["weather"] = "fine";
        EXPECT_FALSE(matches_schema("message", sample)) << sample;
    }
}

TEST(Schema, DescribesTheBodiesAboutPlayers) {
    const Person ada{"p1", "Ada", PlayerKind::human, true};
    const RatingInfo rating{1662.21, 290.23, 1, true};
    PersonalData data;
    data.account.name = ada.name;
    data.profile.person = ada;
    data.profile.role = AccountRole::member;
    data.profile.ratings[Rule::renju] = rating;
    data.profile.history[Rule::renju] = {{WallTime(), 1662}};
    data.profile.results[Rule::renju].black.won = 1;
    data.profile.score.emplace();
    EXPECT_TRUE(matches_schema("profile", Json::parse(encode_body(data.profile))));
    EXPECT_TRUE(matches_schema("personal_data", Json::parse(encode_body(data))));
    EXPECT_TRUE(matches_schema("found_players", Json::parse(encode_body(FoundPlayers{{{ada, true}}}))));
    EXPECT_TRUE(matches_schema("leaderboard", Json::parse(encode_body(Leaderboard{{{{ada, true}, rating}}}))));
}

TEST(Codec, AClientKeepsUnknownValuesAndSkipsUnknownTypesAndFields) {
    Json room = sample_room();
    room["settings"]["rule"] = "pente";
    room["seats"][1]["kind"] = "oracle";
    room["turn"] = {{"id", 2}, {"seat", 1}, {"action", "bid"}};
    room["offer"] = {{"id", 1}, {"kind", "tea"}, {"by", 0}};
    room["result"] = {{"winner", nullptr}, {"reason", "earthquake"}};
    room["moves"].push_back("pass");
    Json extended = room;
    extended["weather"] = "fine";
    EXPECT_EQ(decoded_and_encoded(extended), room);
    EXPECT_TRUE(std::holds_alternative<UnknownMessage>(decode_message(R"({"type":"fanfare"})")));
}

TEST(Codec, AClientRejectsAStateThatItCouldNotDraw) {
    for (const Json& patch : Json::parse(R"([{"settings":{"size":1000}}, {"you":2}, {"score":[1]}, {"moves":[7]}])")) {
        Json room = sample_room();
        room.merge_patch(patch);
        EXPECT_TRUE(std::holds_alternative<MalformedMessage>(decode_message(room.dump()))) << patch;
    }
}

TEST(Schema, RejectsWhatTheProtocolDoes) {
    EXPECT_FALSE(matches_schema("request", {{"type", "move"}, {"at", "8h"}}));
    EXPECT_FALSE(matches_schema("request", {{"type", "fly"}}));
    for (const Json& patch : Json::parse(R"([{"settings":{"password":"p"}}, {"turn":{"seat":2}}, {"token":"t"}])")) {
        Json room = sample_room();
        room.merge_patch(patch);
        EXPECT_FALSE(matches_schema("message", room)) << patch;
    }
}

RoomState any_state() {
    RoomState state = std::get<Snapshot>(std::get<Message>(decode_message(sample_room().dump()))).state;
    const auto sometimes = [] { return *rc::gen::arbitrary<bool>(); };
    state.moves.clear();
    for (const bool right : *rc::gen::resize(5, rc::gen::arbitrary<std::vector<bool>>())) {
        state.moves.emplace_back(Point{right ? 1 : 0, static_cast<int>(state.moves.size())});
    }
    if (sometimes()) state.status = Status::finished;
    if (sometimes()) state.game.reset();
    if (sometimes()) state.seats.first.reset();
    if (sometimes()) state.host = Seat::second;
    if (sometimes()) state.black = Seat::second;
    if (sometimes()) state.score.first = 3;
    if (sometimes()) state.spectators = 0;
    if (sometimes()) state.turn.reset();
    if (sometimes()) state.offer.reset();
    if (sometimes()) state.invited.reset();
    if (sometimes()) state.rating_changes.reset();
    if (sometimes()) state.until_claim = Duration(500);
    if (sometimes()) state.result = ResultState{Color::white, Reason::five, {{0, 0}, {1, 1}}};
    return state;
}

TEST(Update, LeadsFromAnyStateToAnyOtherThroughTheWire) {
    check_property(200, [] {
        RoomState state = any_state();
        RoomState next = any_state();
        ++next.seq;
        const auto update = std::get<Update>(std::get<Message>(decode_message(encode_message(diff(state, next)))));
        RC_ASSERT(apply_update(update, state));
        RC_ASSERT(state == next);
        RC_ASSERT(!apply_update(update, state));
    });
}

TEST(Manual, ShowsTheExampleClientAsItIs) {
    const std::string example = read_project_file("proto/example_client.py");
    ASSERT_FALSE(example.empty());
    EXPECT_THAT(read_project_file("proto/README.md"), HasSubstr(example));
}

TEST(Manual, ExplainsEveryRequestErrorAndEvent) {
    const std::string manual = read_project_file("proto/README.md") + read_project_file("proto/accounts.md") +
                               read_project_file("proto/tournaments.md") + read_project_file("proto/study.md");
    const auto expect_mention = [&](std::string_view word) {
        EXPECT_NE(manual.find('`' + std::string(word) + '`'), std::string::npos) << word;
    };
    for (const Json& request : sample_requests()) expect_mention(request["type"].get<std::string>());
    for (const auto& code : names<ErrorCode>) expect_mention(code.text);
    for (const auto& event : names<Event>) expect_mention(event.text);
}

}  // namespace
}  // namespace gomoku::test
