#include "server/admin/commands.hpp"

#include <deque>
#include <sstream>

#include <gmock/gmock.h>

#include "proto/codec.hpp"
#include "server/admin/call.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::server {
namespace {

using test::Json;
using testing::HasSubstr;

class AdminCommandTest : public testing::Test {
protected:
    /// Gives the output, or else the complaint.
    std::string run(const AdminLine& line, const std::string& input = {}) {
        std::istringstream in(input);
        std::ostringstream out;
        try {
            run_admin_command(line, std::bind_front(&AdminCommandTest::answer, this), in, out);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return out.str();
    }

    std::deque<proto::Message> answers;
    std::vector<Json> asked;

private:
    std::vector<proto::Message> answer(const proto::Request& request) {
        asked.push_back(Json::parse(proto::encode_request(request)));
        std::vector<proto::Message> messages{proto::Notice{"something else"}};
        if (answers.empty()) return messages;
        messages.push_back(answers.front());
        answers.pop_front();
        return messages;
    }
};

TEST_F(AdminCommandTest, EveryRequestOfTheStaffHasOne) {
    for (const AdminCommand& command : admin_commands()) {
        AdminLine line{.words = {std::string(command.name)}};
        if (!command.operands.empty()) line.words.emplace_back("1");
        if (!command.flags.empty()) line.flags.emplace_back(command.flags.substr(0, command.flags.find(' ')));
        run(line, "Ada\n");
    }
    for (const char* verb : {"ban", "unban"}) run({{verb, "192.0.2.1"}});
    std::set<std::string> types{"create_class"};  // A class is a teacher's, and the host has no account.
    for (const Json& request : asked) types.insert(request.at("type").get<std::string>());

    const Json definitions = Json::parse(test::read_project_file("proto/schema.json")).at("definitions");
    for (const char* group : {"staff_request", "class_request"}) {
        for (const Json& form : definitions.at(group).at("anyOf")) {
            const Json& type = form.at("properties").at("type");
            for (const Json& word : type.contains("enum") ? type.at("enum") : Json::array({type.at("const")}))
                EXPECT_TRUE(types.contains(word.get<std::string>())) << word;
        }
    }
}

TEST_F(AdminCommandTest, TheManualHasEveryOne) {
    const std::string manual = test::read_project_file("docs/operating.md");
    for (const AdminCommand& command : admin_commands()) {
        const std::string operands = command.operands.empty() ? "" : ' ' + std::string(command.operands);
        EXPECT_THAT(manual, HasSubstr('`' + std::string(command.name) + operands + '`'));
    }
}

TEST_F(AdminCommandTest, NamesAnAddressAsItIsCounted) {
    EXPECT_EQ(run({{"ban", "2001:db8::7"}}), "banned 2001:db8::/64\n");
    EXPECT_EQ(asked.back(), (Json{{"type", "ban_address"}, {"address", "2001:db8::/64"}}));
    run({{"unban", "2001:db8::/64"}});
    EXPECT_EQ(asked.back(), (Json{{"type", "unban_address"}, {"address", "2001:db8::/64"}}));
    run({.words = {"ban", "Ms Lee"}, .reason = "rude", .length = std::chrono::seconds(5), .removes_name = true});
    EXPECT_EQ(
        asked.back(),
        (Json{{"type", "ban"}, {"player", "Ms Lee"}, {"reason", "rude"}, {"for_ms", 5000}, {"remove_name", true}}));
}

TEST_F(AdminCommandTest, AFaultyOneSaysWhyAndAsksNothing) {
    EXPECT_THAT(run({}), HasSubstr("the commands are"));
    EXPECT_THAT(run({{"fly"}}), HasSubstr("the commands are"));
    EXPECT_EQ(run({{"ban"}}), "usage: admin ban WHO");
    EXPECT_THAT(run({{"ban", "Ms", "Lee"}}), HasSubstr("quotes"));
    EXPECT_THAT(run({{"bans", "all"}}), HasSubstr("usage"));
    EXPECT_THAT(run({{"ban", "10.0.0.0/8"}}), HasSubstr("no range"));
    EXPECT_THAT(run({.words = {"ban", "10.0.0.1"}, .removes_name = true}), HasSubstr("no name"));
    EXPECT_THAT(run({{"ban", "\xFF"}}), HasSubstr("UTF-8"));
    EXPECT_THAT(run({{"announce", std::string(3000, 'x')}}), HasSubstr("2,048"));
    EXPECT_THAT(run({{"unban", "p1"}, {"--for"}}), HasSubstr("takes no --for"));
    EXPECT_THAT(run({{"set-role", "p1"}}), HasSubstr("--role"));
    EXPECT_THAT(run({{"pupils", "5B"}}), HasSubstr("no number"));
    EXPECT_THAT(run({{"add-pupils", "1"}}, " \n"), HasSubstr("standard input"));
    EXPECT_THAT(run({{"add-pupils", "1"}}, "Ada\n\n" + std::string(33, 'x')), HasSubstr("line 3"));
    EXPECT_THAT(asked, testing::IsEmpty());
}

TEST_F(AdminCommandTest, FollowsThePagesOfAListAndKeepsEachEntryToItsLine) {
    const proto::LogEntry ban{.act = proto::Act::ban, .target = "p2", .target_name = "Bo", .reason = "a\tb\nc"};
    const proto::LogEntry mute{
        .by = "p1", .by_name = "Ada", .act = proto::Act::mute, .until = WallTime(Duration(61'000))};
    answers = {proto::LogPage{{ban}, 7}, proto::LogPage{{mute}}};
    EXPECT_EQ(run({{"log"}}),
              "TIME\tBY\tACT\tTARGET\tNAME\tDETAIL\tUNTIL\tREASON\n"
              "1970-01-01T00:00:00Z\thost\tban\tp2\tBo\t-\t-\ta�b�c\n"
              "1970-01-01T00:00:00Z\tp1 Ada\tmute\t-\t-\t-\t1970-01-01T00:01:01Z\t-\n");
    EXPECT_EQ(asked.back().at("cursor"), 7);
}

TEST_F(AdminCommandTest, ListsRoomsAndBansInTheColumnsThatScriptsKnow) {
    const proto::Listing room{
        .code = "K7PX2M", .seats = {proto::Occupant{"p1", "Ms Lee"}, std::nullopt}, .spectators = 2};
    answers = {proto::RoomList{{{room, 3}}, 1, {"AAAAAA"}}, proto::SanctionList{{{"p2"}}, {{"p3"}}}};
    EXPECT_EQ(run({{"rooms"}}),
              "ROOM\tSTATUS\tMOVES\tWATCH\tSEATS\nAAAAAA\tdamaged\nK7PX2M\twaiting\t3\t2\tp1 Ms Lee\t-\n");
    EXPECT_EQ(run({{"bans"}}), "BANNED\np2\n");
}

TEST_F(AdminCommandTest, AddsALongListOfPupilsInParts) {
    std::string names = "\uFEFFAda\r\n\r\n";
    for (int number = 0; number < 25; ++number) names += "Pupil " + std::to_string(number) + "\r\n";
    answers = {proto::LoginCards{{{"p1", "Ada", "one"}}}, proto::LoginCards{{{"p2", "Bo", "two"}}}};
    EXPECT_EQ(run({{"add-pupils", "4"}}, names), "PLAYER\tNAME\tPASSWORD\np1\tAda\tone\np2\tBo\ttwo\n");
    EXPECT_EQ(asked.at(0).at("names").at(0), "Ada");
    EXPECT_EQ(asked.at(1).at("names"), Json::array({"Pupil 24"}));
}

}  // namespace
}  // namespace gomoku::server
