#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class AgainstTheComputer : public testing::Test {
protected:
    void create(const Json& settings = Json::object(), const std::string& color = "black") {
        ASSERT_EQ(ada.ask("create", {{"computer", 3}, {"settings", settings}, {"color", color}}), "ok");
    }

    void let_it_think() {
        while (world.host.run_search()) world.run_commits();
    }

    void move(const std::string& point) { ASSERT_EQ(ada.ask("move", {{"at", point}}), "ok"); }
    void offer(const std::string& kind) { ASSERT_EQ(ada.ask("offer", {{"kind", kind}}), "ok"); }
    std::size_t moves() const { return ada.room["moves"].size(); }

    FakeWorld world{{.limits = {.computer_pauses = false}}};
    Peer& ada = world.player("Ada");
};

TEST(TheComputer, WaitsAMomentBelowLevelSixUnlessItsClockIsShort) {
    const auto wait_of = [](int level, const Json& clock) {
        FakeWorld world;
        world.player("Ada").ask("create", {{"computer", level}, {"color", "white"}, {"settings", {{"clock", clock}}}});
        Duration waited{};
        for (; !world.host.run_search(); waited += 100ms) world.advance(100ms);
        return waited;
    };
    EXPECT_EQ(wait_of(1, nullptr), 400ms);
    EXPECT_EQ(wait_of(5, nullptr), 400ms);
    EXPECT_EQ(wait_of(6, nullptr), 0ms);
    EXPECT_EQ(wait_of(5, {{"initial_ms", 10'000}}), 0ms);
}

TEST_F(AgainstTheComputer, TheGameStartsAtOnceWithTheComputerMarked) {
    create();
    EXPECT_EQ(ada.take_types(), "welcome ok room ok");
    EXPECT_EQ(ada.room["status"], "playing");
    EXPECT_EQ(ada.room["seats"][1], R"({"id":"c3","name":"Computer","kind":"computer","level":3,"online":true})"_json);
    EXPECT_TRUE(world.host.pending_jobs().empty());

    move("h8");
    EXPECT_TRUE(ada.room["claim_ms"].is_null());
    let_it_think();
    EXPECT_EQ(moves(), 2U);
    EXPECT_EQ(ada.last("update")["by"], 1);

    world.spectator(ada.code());
    world.advance(1s);
    EXPECT_EQ(ada.room["spectators"], 1);
}

TEST_F(AgainstTheComputer, OnlyTheSixLevelsExist) {
    for (const Json& level : {Json(0), Json(7), Json(-1), Json("3"), Json(2.5), Json(true)}) {
        EXPECT_EQ(ada.ask("create", {{"computer", level}}), "bad_request") << level;
    }
}

TEST_F(AgainstTheComputer, ItTakesSeveralTurnsInARowInAnOpening) {
    create({{"opening", "swap2"}}, "white");
    let_it_think();
    EXPECT_EQ(moves(), 3U);
    EXPECT_EQ(ada.room["turn"]["action"], "choose");
}

TEST_F(AgainstTheComputer, ItGrantsUndoPauseAndRematchButNoDraw) {
    create();
    move("h8");
    let_it_think();
    offer("draw");
    EXPECT_EQ(ada.last("update")["event"], "decline");
    offer("undo");
    EXPECT_EQ(moves(), 0U);
    offer("pause");
    EXPECT_EQ(ada.room["paused"], true);
    ASSERT_EQ(ada.ask("resign"), "ok");
    offer("rematch");
    let_it_think();
    EXPECT_EQ(ada.room["black"], 1);
    EXPECT_EQ(ada.room["score"], Json::array({0, 1}));
    EXPECT_EQ(moves(), 1U);
}

TEST_F(AgainstTheComputer, AThoughtAboutAnUndoneMoveIsDroppedAndNonePileUp) {
    create();
    for (const char* point : {"h8", "a1", "o15"}) {
        move(point);
        offer("undo");
    }
    move("c3");
    ASSERT_EQ(world.host.pending_jobs().size(), 1U);
    world.host.run_search();
    world.run_commits();
    EXPECT_EQ(moves(), 1U);
    let_it_think();
    EXPECT_EQ(moves(), 2U);
}

TEST_F(AgainstTheComputer, ItWaitsOutAPause) {
    create();
    move("h8");
    offer("pause");
    let_it_think();
    EXPECT_EQ(moves(), 1U);
    ASSERT_EQ(ada.ask("resume"), "ok");
    let_it_think();
    EXPECT_EQ(moves(), 2U);
}

TEST_F(AgainstTheComputer, ItThinksWithinItsClockAndLosesIfItOverruns) {
    create({{"clock", {{"initial_ms", 1000}}}});
    move("h8");
    let_it_think();
    move("a1");
    EXPECT_LT(world.host.pending_jobs().at(0).job.time, 500ms);
    world.advance(1s);
    let_it_think();
    EXPECT_EQ(ada.room["result"], R"({"winner":"black","reason":"time"})"_json);
    EXPECT_EQ(moves(), 3U);
}

TEST_F(AgainstTheComputer, ItCarriesOnAfterARestart) {
    create({{"clock", {{"initial_ms", 60'000}}}});
    move("h8");
    world.host.crash();
    let_it_think();
    const Peer& again = world.rejoin(ada, ada.code());
    EXPECT_EQ(again.room["moves"].size(), 2U);
    EXPECT_EQ(again.room["seats"], ada.room["seats"]);
}

TEST_F(AgainstTheComputer, TheRoomClosesWhenThePersonLeavesEvenDuringAThought) {
    create();
    move("h8");
    ASSERT_EQ(ada.ask("resign"), "ok");
    ASSERT_EQ(ada.ask("leave"), "ok");
    let_it_think();
    EXPECT_EQ(world.census().rooms, 0U);
    EXPECT_EQ(world.count_rows("games"), 1);
}

TEST_F(AgainstTheComputer, ItsSeatCanBeFreedForAPerson) {
    create(Json::object(), "white");
    ASSERT_EQ(ada.ask("unseat"), "ok");
    Peer& bo = world.player("Bo");
    ASSERT_EQ(bo.ask("join", {{"room", ada.code()}}), "ok");
    let_it_think();
    EXPECT_EQ(bo.room["you"], 1);
    EXPECT_EQ(moves(), 0U);
}

TEST_F(AgainstTheComputer, AGameThatThePersonHasLeftIsNotShownLive) {
    create();
    Peer& visitor = world.player("Bo");
    ASSERT_EQ(visitor.ask("watch_lobby", {{"live", true}}), "ok");
    EXPECT_EQ(visitor.last("live")["games"].size(), 1U);
    ada.disconnect();
    world.advance(1s);
    EXPECT_EQ(visitor.last("live")["games"].size(), 0U);
}

}  // namespace
}  // namespace gomoku::test
