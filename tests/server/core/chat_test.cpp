#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

std::string say(Peer& peer, const std::string& text) {
    return peer.ask("chat", {{"text", text}});
}

/// The texts that a peer was given on joining and since, joined by "|".
std::string heard_by(const Peer& peer) {
    std::string texts;
    for (const Json& message : peer.received) {
        const Json lines = message["type"] == "chat" ? Json::array({message}) : message.value("lines", Json::array());
        for (const Json& line : lines) texts += (texts.empty() ? "" : "|") + line["text"].get<std::string>();
    }
    return texts;
}

class Chat : public testing::Test {
protected:
    FakeWorld world{{.limits = {.chat_lines_per_minute = 100}}};
    Table table = world.table();
    std::string code = table.a.code();
    Peer& watcher = world.spectator(code);
};

TEST_F(Chat, APlayersLineReachesTheWholeRoomAndNoOther) {
    const Table elsewhere = world.table();
    EXPECT_EQ(say(table.b, "  加油 <b> "), "ok");
    const Json from{{"id", table.b.welcome["player"]}, {"name", "小明"}};
    const Json line{{"type", "chat"}, {"from", from}, {"channel", "players"}, {"text", "加油 <b>"}};
    for (const Peer* peer : {&table.a, &table.b, &watcher}) EXPECT_EQ(peer->last("chat"), line);
    EXPECT_EQ(heard_by(elsewhere.a), "");
}

TEST_F(Chat, SpectatorsCannotCoachByAnyRoute) {
    say(watcher, "play h8");
    EXPECT_EQ(watcher.last("chat")["channel"], "spectators");
    EXPECT_EQ(heard_by(table.a), "");
    EXPECT_EQ(heard_by(world.rejoin(table.a, code)), "") << "a second window, asking to spectate";
    EXPECT_EQ(heard_by(world.spectator(code)), "play h8");

    table.a.ask("resign");
    say(watcher, "well played");
    EXPECT_EQ(heard_by(table.a), "well played");
    EXPECT_EQ(heard_by(world.rejoin(table.a, code)), "play h8|well played");
}

TEST_F(Chat, TheCrowdCannotPushThePlayersLinesOutOfTheHistory) {
    say(table.a, "hello");
    for (int number = 1; number <= 35; ++number) say(watcher, std::to_string(number));
    const Json lines = world.spectator(code).last("chat_history")["lines"];
    ASSERT_EQ(lines.size(), 31U);
    EXPECT_EQ(lines[0]["text"], "hello");
    EXPECT_EQ(lines[1]["text"], "6");
}

TEST_F(Chat, ALineHasOneTo500CharactersAndNoControls) {
    std::string longest;
    for (int count = 0; count < 500; ++count) longest += "棋";
    EXPECT_EQ(say(table.a, longest), "ok");
    for (const std::string& text : {longest + "x", std::string(" "), std::string("a\nb"), std::string("a\x1b[2J")}) {
        EXPECT_EQ(say(table.a, text), "bad_request");
    }
}

TEST(ChatLimits, HoldForAllOfAPlayersConnectionsAndForTheCrowdAsAWhole) {
    FakeWorld world({.limits = {.chat_lines_per_minute = 1, .spectator_lines_per_minute = 1}});
    const Table table = world.table();
    EXPECT_EQ(say(world.spectator(table.a.code()), "1"), "ok");
    EXPECT_EQ(say(world.spectator(table.a.code()), "2"), "rate_limited");
    EXPECT_EQ(say(table.a, "3"), "ok");
    EXPECT_EQ(say(world.rejoin(table.a, table.a.code()), "4"), "rate_limited");
    world.advance(1min);
    EXPECT_EQ(say(table.a, "5"), "ok");
}

TEST(NoChat, IsAnnouncedAndEnforced) {
    FakeWorld world({.chat = false});
    const Table table = world.table();
    EXPECT_EQ(table.a.welcome["chat"], false);
    EXPECT_EQ(say(table.a, "psst"), "chat_disabled");
    EXPECT_EQ(heard_by(table.b), "");
}

}  // namespace
}  // namespace gomoku::test
