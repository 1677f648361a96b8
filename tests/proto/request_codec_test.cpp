// What a client sends.

#include <set>

#include <gmock/gmock.h>

#include "proto/codec.hpp"
#include "tests/proto/samples.hpp"

namespace gomoku::test {
namespace {

using namespace proto;
using testing::HasSubstr;

/// "code: message", or "accepted".
std::string verdict_on(const std::string& text) {
    const DecodedRequest decoded = decode_request(text);
    const auto* error = std::get_if<Error>(&decoded.content);
    return error != nullptr ? std::string(error->code.word()) + ": " + error->message : "accepted";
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

TEST(Codec, CountsTheEscapeOfAUnitAsTwoBytes) {
    EXPECT_EQ(counted_size(R"("a\ud83d\ude42")"), 7U);
    EXPECT_EQ(counted_size(R"("\\ud83d")"), 9U);
    EXPECT_EQ(counted_size(R"(\u12\)"), 5U);
}

}  // namespace
}  // namespace gomoku::test
