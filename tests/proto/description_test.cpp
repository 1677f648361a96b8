// The schema and the manual, held against the code.

#include <gmock/gmock.h>

#include "proto/codec.hpp"
#include "tests/proto/samples.hpp"

namespace gomoku::test {
namespace {

using namespace proto;
using testing::HasSubstr;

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

TEST(Schema, RejectsWhatTheProtocolDoes) {
    EXPECT_FALSE(matches_schema("request", {{"type", "move"}, {"at", "8h"}}));
    EXPECT_FALSE(matches_schema("request", {{"type", "fly"}}));
    for (const Json& patch : Json::parse(R"([{"settings":{"password":"p"}}, {"turn":{"seat":2}}, {"token":"t"}])")) {
        Json room = sample_room();
        room.merge_patch(patch);
        EXPECT_FALSE(matches_schema("message", room)) << patch;
    }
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
