#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class Clocks : public testing::Test {
protected:
    Table timed(const char* clock, const char* opening = "free") {
        return world.table({{"clock", Json::parse(clock)}, {"opening", opening}});
    }

    Table minute_plus_five() { return timed(R"({"initial_ms":60000,"increment_ms":5000})"); }

    void think_and_play(const Table& table, Duration time, const std::string& move) {
        world.advance(time);
        table.play(move);
    }

    Table restart(const Table& table) {
        world.host.crash(1h);
        return {world.rejoin(table.a, table.a.code()), world.rejoin(table.b, table.a.code())};
    }

    static Json times(const Table& table) { return table.a.room["clock"]["ms"]; }

    FakeWorld world;
};

TEST_F(Clocks, StartWithTheFirstStoneAndEarnWhenTheTurnPasses) {
    const Table table = timed(R"({"initial_ms":60000,"increment_ms":5000,"move_ms":20000})", "swap");
    think_and_play(table, 1h, "h8");
    EXPECT_EQ(table.a.room["clock"], Json::parse(R"({"ms":[60000,60000],"running":0,"turn_ms":20000})"));
    think_and_play(table, 15s, "h9");
    think_and_play(table, 15s, "h10");
    EXPECT_EQ(table.a.room["clock"], Json::parse(R"({"ms":[35000,60000],"running":1,"turn_ms":20000})"));
    table.b.ask("choose", {{"option", "white"}});
    EXPECT_EQ(times(table), Json({35000, 60000}));
}

TEST_F(Clocks, TheServerEndsTheGameAtTheCapOrTheMainTime) {
    for (const char* clock : {R"({"initial_ms":3000})", R"({"initial_ms":60000,"move_ms":3000})"}) {
        const Table table = timed(clock);
        table.play("h8 i9");
        world.advance(2999ms);
        EXPECT_EQ(table.a.room["status"], "playing");
        world.advance(1ms);
        Json expected{{"winner", "white"}, {"reason", "time"}};
        if (table.a.room["clock"].contains("turn_ms")) expected["cause"] = "turn_cap";
        EXPECT_EQ(table.a.room["result"], expected);
        EXPECT_EQ(table.a.room["clock"]["running"], nullptr);
    }
}

TEST_F(Clocks, RunOnAfterAnUndoToTheEmptyBoard) {
    const Table table = minute_plus_five();
    table.play("h8");
    table.agree(table.a, "undo");
    world.advance(1min);
    EXPECT_EQ(table.a.room["result"]["reason"], "aborted");
}

TEST_F(Clocks, AnUndoRestoresTheGranterAndGivesTheAskerNothing) {
    const Table table = minute_plus_five();
    table.play("h8 i9");
    think_and_play(table, 20s, "g8");
    think_and_play(table, 30s, "j9");
    world.advance(1s);
    table.agree(table.a, "undo");
    EXPECT_EQ(times(table), Json({44000, 65000}));

    table.play("f8");
    table.agree(table.a, "undo");
    EXPECT_EQ(times(table), Json({49000, 65000})) << "the lower of the present time and that when the turn first began";
}

TEST_F(Clocks, LagIsForgivenUpToHalfASecond) {
    const Table table = timed(R"({"initial_ms":10000})");
    table.a.lag_by(3s);
    table.b.lag_by(120ms);
    table.play("h8");
    think_and_play(table, 1s, "i9");
    think_and_play(table, 10499ms, "g8");
    think_and_play(table, 50ms, "j9");
    EXPECT_EQ(times(table), Json({1, 9120}));
    EXPECT_EQ(times(restart(table)), Json({1, 9120}));
}

TEST_F(Clocks, ARoundTripCountsOnlyUntilTheNextPing) {
    const Table table = timed(R"({"initial_ms":60000})");
    table.b.lag_by(400ms);
    table.play("h8");
    think_and_play(table, 3s, "i9");
    EXPECT_EQ(times(table)[1], 57400);
    table.play("g8");
    think_and_play(table, 17s, "j9");
    EXPECT_EQ(times(table)[1], 40800) << "no ping goes within 20 s of the last";
    table.play("g10");
    think_and_play(table, 3s, "j11");
    EXPECT_EQ(times(table)[1], 37800) << "the ping that went with the last move was never answered";
}

TEST_F(Clocks, ForgivenLagComesOutOfAQuotaWhichEachGameRefills) {
    const Table table = timed(R"({"initial_ms":60000})");
    table.b.lag_by(500ms);
    std::vector<int> forgiven;
    for (const char* column : {"a", "c", "e", "g", "i", "k", "m", "o"}) {
        table.play(column + std::string("1"));
        const int before = times(table)[1];
        think_and_play(table, 2s, column + std::string("3"));
        forgiven.push_back(2000 - (before - times(table)[1].get<int>()));
    }
    EXPECT_EQ(forgiven, (std::vector{500, 500, 500, 500, 500, 500, 200, 200}));

    table.agree(table.a, "rematch");
    table.play("h8");
    think_and_play(table, 2s, "i9");
    EXPECT_EQ(times(table)[1], 58500);
}

TEST_F(Clocks, TheMainTimeRunningOutIsNotPutDownToTheCap) {
    const Table table = timed(R"({"initial_ms":3000,"move_ms":5000})");
    table.play("h8 i9");
    world.advance(3s);
    EXPECT_EQ(table.a.room["result"], Json::parse(R"({"winner":"white","reason":"time"})"));
}

TEST_F(Clocks, APauseStopsAllAndOutlastsARestart) {
    const Table before = timed(R"({"initial_ms":60000,"move_ms":30000})");
    before.play("h8 i9");
    world.advance(10s);
    before.agree(before.b, "pause");
    world.advance(72h);

    const Table table = restart(before);
    EXPECT_EQ(table.a.ask("move", {{"at", "g8"}, {"turn", 999}}), "paused");
    EXPECT_EQ(table.a.ask("offer", {{"kind", "undo"}}), "paused");
    EXPECT_EQ(table.b.ask("claim"), "paused");
    EXPECT_EQ(table.b.ask("resume"), "ok");
    EXPECT_EQ(table.a.room["clock"], Json::parse(R"({"ms":[50000,60000],"running":0,"turn_ms":20000})"));
    EXPECT_EQ(table.b.ask("resume"), "wrong_action");
}

TEST_F(Clocks, NobodyResumesBehindTheOthersBackForADay) {
    const Table table = minute_plus_five();
    table.play("h8 i9");
    table.agree(table.a, "pause");
    table.a.disconnect();
    world.advance(24h - 1ms);
    EXPECT_EQ(table.b.room["claim_ms"], nullptr);
    EXPECT_EQ(table.b.ask("resume"), "wrong_action");
    world.advance(1ms);
    EXPECT_EQ(table.b.ask("resume"), "ok");
    EXPECT_EQ(table.b.room["claim_ms"], 60000);
}

TEST_F(Clocks, AForgottenPauseIsAborted) {
    const Table table = minute_plus_five();
    table.play("h8 i9");
    table.agree(table.a, "pause");
    world.advance(7 * 24h);
    EXPECT_EQ(table.a.room["result"]["reason"], "aborted");
    EXPECT_EQ(table.a.room["paused"], false);
}

TEST_F(Clocks, AfterARestartTheyWaitAMinuteForTheSeatToAct) {
    const Table table = minute_plus_five();
    table.play("h8 i9");
    world.advance(40s);
    table.b.ask("offer", {{"kind", "draw"}});
    world.host.crash(1h);
    const Peer& b = world.rejoin(table.b, table.a.code());
    world.advance(59s);
    EXPECT_EQ(b.room["clock"], Json::parse(R"({"ms":[60000,65000],"running":null})"));
    world.advance(1s);
    EXPECT_EQ(b.room["clock"]["running"], 0);
}

TEST_F(Clocks, TimeGivenBackByOneRestartIsNotChargedByTheNext) {
    const Table before = minute_plus_five();
    before.play("h8 i9");
    world.advance(40s);
    before.b.ask("offer", {{"kind", "draw"}});
    const Table table = restart(before);
    think_and_play(table, 30s, "g8");
    EXPECT_EQ(times(restart(table)), Json({35000, 65000}));
}

TEST_F(Clocks, StandStillWhileTheDiskIsFull) {
    const Table table = minute_plus_five();
    table.play("h8");
    world.disk = FakeWorld::Disk::full;
    table.b.send(R"({"type":"move","at":"i9"})");
    world.advance(1h);
    world.disk = FakeWorld::Disk::working;
    world.advance(1s);
    think_and_play(table, 2s, "g8");
    EXPECT_EQ(times(table), Json({63000, 65000}));
}

TEST_F(Clocks, BadSettingsAreNamed) {
    Peer& host = world.player("Host");
    const std::vector<std::pair<const char*, const char*>> cases{
        {R"({"clock":{}})", "initial_ms"},
        {R"({"clock":{"initial_ms":999}})", "initial_ms"},
        {R"({"clock":{"initial_ms":86400001}})", "initial_ms"},
        {R"({"clock":{"initial_ms":1000,"increment_ms":-1}})", "increment_ms"},
        {R"({"clock":{"initial_ms":1000,"move_ms":1.5e3}})", "move_ms"},
        {R"({"clock":{"initial_ms":1000,"byoyomi":1}})", "byoyomi"},
        {R"({"rule":"renju","size":19})", "size"},
        {R"({"opening":"long_pro","size":9})", "size"},
        {R"({"opening":"rif"})", "opening"},
    };
    for (const auto& [settings, name] : cases) {
        EXPECT_EQ(host.ask("create", {{"settings", Json::parse(settings)}}), "bad_settings") << settings;
        EXPECT_NE(host.last("error")["message"].get<std::string>().find(name), std::string::npos) << settings;
    }
}

TEST(Archive, KeepsAnOpeningsChoicesAndProposals) {
    FakeWorld world;
    const Table table = world.table({{"rule", "renju"}, {"opening", "yamaguchi"}});
    table.play("h8 h9 h10");
    table.a.ask("declare", {{"count", 2}});
    table.b.ask("choose", {{"option", "black"}});
    table.play("h7");
    EXPECT_EQ(table.b.room["turn"]["same"][0], Json({"a1", "o1"}));
    table.b.ask("propose", {{"points", {"g8", "i9"}}});
    table.play("i9 a1");
    table.b.ask("pass");
    table.a.ask("pass");
    const Json game = Json::parse(world.host.database().query_text("SELECT record FROM games"));
    EXPECT_EQ(game["opening"], Json::parse(R"(["h8","h9","h10",{"type":"declare","count":2},
        {"type":"choose","option":"black"},"h7",{"type":"propose","points":["g8","i9"]},"i9"])"));
    EXPECT_EQ(game["moves"].back(), "pass");
    EXPECT_EQ(world.archived(table.a.room["game"])["black"]["name"], "小明");
}

}  // namespace
}  // namespace gomoku::test
