// Games that do not count yet, and what a result says of its cause.

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

TEST(CallingOff, IsOpenToEitherPlayerUntilBothHaveMoved) {
    FakeWorld world;
    const Table table = world.table();
    EXPECT_EQ(world.spectator(table.a.code()).ask("abort"), "not_a_player");
    EXPECT_EQ(table.b.ask("abort", {{"game", "another"}}), "stale");
    EXPECT_EQ(table.b.ask("abort", {{"game", table.b.room["game"]}}), "ok");
    EXPECT_EQ(table.a.last("update")["event"], "abort");
    EXPECT_EQ(table.a.room["result"], Json::parse(R"({"winner":null,"reason":"aborted"})"));
    EXPECT_EQ(table.a.room["score"], Json({0, 0}));
    EXPECT_EQ(table.a.ask("abort"), "not_playing");

    table.agree(table.a, "rematch");
    table.play("h8");
    EXPECT_EQ(table.a.room["abortable"], true);
    table.play("i9");
    EXPECT_EQ(table.a.room["abortable"], false);
    for (Peer* player : {&table.a, &table.b}) EXPECT_EQ(player->ask("abort"), "wrong_action");
}

TEST(CallingOff, OutlastsARestart) {
    FakeWorld world;
    const Table table = world.table();
    table.play("h8");
    table.a.ask("abort");
    world.host.crash();
    EXPECT_EQ(world.rejoin(table.b, table.b.code()).room["result"]["reason"], "aborted");
}

TEST(CallingOff, NobodyLosesOnTimeBeforeHavingHadATurnOfTheOpening) {
    for (const std::string opening : {"swap", "swap2", "rif", "yamaguchi", "soosyrv8"}) {
        for (const bool has_chosen : {false, true}) {
            FakeWorld world;
            const Table table = world.table({{"rule", opening.starts_with("swap") ? "standard" : "renju"},
                                             {"opening", opening},
                                             {"clock", {{"initial_ms", 5000}}}});
            table.play("h8 h9 h10");
            if (opening == "yamaguchi") table.a.ask("declare", {{"count", 2}});
            if (has_chosen) table.b.ask("choose", {{"option", "white"}});
            EXPECT_EQ(table.a.room["abortable"], !has_chosen) << opening;
            world.advance(5s);
            EXPECT_EQ(table.a.room["result"]["reason"], has_chosen ? "time" : "aborted") << opening;
        }
    }
}

TEST(CallingOff, IsAllThatAClaimDoesBeforeTheChooserHasChosen) {
    FakeWorld world;
    const Table table = world.table({{"opening", "swap2"}});
    table.b.disconnect();
    for (const char* point : {"h8", "h9", "h10"}) table.a.ask("move", {{"at", point}});
    world.advance(1min);
    EXPECT_EQ(table.a.ask("claim"), "ok");
    EXPECT_EQ(table.a.room["result"]["reason"], "aborted");
}

TEST(Causes, TheFoulThatLostIsNamedInTheRoomAndInTheArchive) {
    const std::map<std::string, std::string> games{
        {"double_three", "g8 a1 i8 a3 h7 a5 h9 a7 h8"},
        {"double_four", "e8 a1 f8 a3 g8 a5 h5 a7 h6 a9 h7 a11 h8"},
        {"overline", "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8"},
    };
    for (const auto& [foul, moves] : games) {
        FakeWorld world;
        const Table table = world.table({{"rule", "renju"}, {"fouls", "lose"}});
        table.play(moves);
        world.host.crash();
        const Json expected{{"winner", "white"}, {"reason", "forbidden"}, {"cause", foul}};
        EXPECT_EQ(world.rejoin(table.a, table.a.code()).room["result"], expected);
        const auto game = world.host.store().find_game(table.a.room["game"].get<std::string>());
        EXPECT_EQ(Json::parse(proto::encode_game(game.value()))["result"], expected);
    }
}

}  // namespace
}  // namespace gomoku::test
