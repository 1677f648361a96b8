// What a server sends.

#include <gmock/gmock.h>

#include "proto/codec.hpp"
#include "tests/proto/samples.hpp"

namespace gomoku::test {
namespace {

using namespace proto;

Json sample_listing() {
    Json listing;
    for (const char* key : {"code", "status", "settings", "seats", "spectators", "locked"})
        listing[key] = sample_room()[key];
    return listing;
}

Json decoded_and_encoded(const Json& message) {
    return Json::parse(encode_message(std::get<Message>(decode_message(message.dump()))));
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

}  // namespace
}  // namespace gomoku::test
