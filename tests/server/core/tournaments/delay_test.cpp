// The spectator delay, in an ordinary room.

#include "tests/support/club.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class Delay : public testing::Test {
protected:
    Delay() { early.ask("watch_lobby", {{"live", true}}); }

    Club club;
    Table table = club.table({{"spectator_delay_ms", 60'000}, {"clock", {{"initial_ms", 600'000}}}});
    Peer& early = club.spectator(table.a.code());
};

TEST_F(Delay, ShowsEachMoveAndLineJustThatMuchLaterByEveryRoute) {
    table.play("h8");
    club.advance(10s);
    table.play("m13");
    table.a.ask("chat", {{"text", "you played m13"}});
    club.advance(59s);
    Peer& late = club.spectator(table.a.code());
    club.advance(500ms);
    EXPECT_THAT(Json({early.received, late.received}), testing::Not(mentions("m13")));
    EXPECT_EQ(late.room["clock"], Json({{"ms", {600'000, 591'000}}, {"running", 1}}));
    club.advance(500ms);
    for (const Peer* spectator : {&early, &late}) {
        EXPECT_EQ(spectator->room["moves"], Json({"h8", "m13"}));
        EXPECT_EQ(spectator->last("chat")["text"], "you played m13");
    }
    club.advance(500ms);
    EXPECT_EQ(early.last("live")["games"][0]["moves"], Json({"h8", "m13"}));
}

TEST_F(Delay, DoesNotHoldBackTheSpectatorsOwnChatOrWhoIsThere) {
    table.play("h8");
    club.spectator(table.a.code()).ask("chat", {{"text", "hello"}});
    table.b.disconnect();
    club.advance(1s);
    EXPECT_EQ(early.last("chat")["text"], "hello");
    EXPECT_EQ(early.room["spectators"], 2);
    EXPECT_EQ(early.room["seats"][1]["online"], false);
    EXPECT_EQ(early.room["moves"], Json::array());
}

TEST_F(Delay, EndsWithTheGameAndBeginsAgainWithTheNext) {
    table.play("h8 m13");
    table.a.ask("chat", {{"text", "well played"}});
    table.a.ask("resign");
    for (const char* key : {"moves", "result", "clock"}) EXPECT_EQ(early.room[key], table.a.room[key]);
    EXPECT_EQ(early.last("chat")["text"], "well played");
    table.agree(table.a, "rematch");
    table.play("a1");
    club.advance(59s);
    EXPECT_EQ(early.room["game"], table.a.room["game"]);
    EXPECT_EQ(early.room["moves"], Json::array());
}

TEST_F(Delay, IsNotPassedByAReport) {
    Peer& spy = club.member("Spy");
    spy.ask("join", {{"room", table.a.code()}});
    table.a.ask("chat", {{"text", "m13 next"}});
    EXPECT_EQ(spy.ask("report", {{"player", table.a.id()}, {"cause", "chat"}}), "ok");
    EXPECT_THAT(club.get("/api/me", spy.token()).body, testing::Not(mentions("m13")));
}

TEST(DelayOverARestart, HoldsBackWhatWasNotDueWhateverTheDowntime) {
    Club club;
    const Table table = club.table({{"spectator_delay_ms", 60'000}, {"opening", "swap2"}});
    table.play("h8 i9 j10");
    club.advance(20s);
    table.b.ask("choose", {{"option", "black"}});
    club.advance(50s);
    table.play("m13");
    club.host.crash(1h);
    const Peer& spectator = club.spectator(table.a.code());
    const auto seen = [&] { return std::pair(spectator.room["moves"].size(), spectator.room["black"].get<int>()); };
    EXPECT_EQ(seen(), std::pair(std::size_t{3}, 0));
    club.advance(10s);
    EXPECT_EQ(seen(), std::pair(std::size_t{3}, 1));
    club.advance(49s);
    EXPECT_EQ(seen(), std::pair(std::size_t{3}, 1));
    club.advance(1s);
    EXPECT_EQ(seen(), std::pair(std::size_t{4}, 1));
}

TEST(DelaySetting, IsAtMostHalfAnHour) {
    FakeWorld world;
    Peer& peer = world.player("Ada");
    EXPECT_EQ(peer.ask("create", {{"settings", {{"spectator_delay_ms", 1'800'001}}}}), "bad_settings");
    EXPECT_EQ(peer.ask("create", {{"settings", {{"spectator_delay_ms", 1'800'000}}}}), "ok");
}

}  // namespace
}  // namespace gomoku::test
