// What is stored, when it may be shown, and what a restart or a full disk does.

#include "tests/support/fake_world.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using Disk = FakeWorld::Disk;

class Durability : public testing::Test {
protected:
    FakeWorld world{{.limits = {.rate_limited = false}}};
    Table table = world.table();
    Peer& a = table.a;
    Peer& b = table.b;
    const std::string code = a.code();
};

TEST_F(Durability, NeitherAMoveNorAnythingThatBetraysItIsSentBeforeTheCommit) {
    Peer& latecomer = world.player("Late");
    world.disk = Disk::slow;
    const std::size_t sent = world.messages_sent();
    a.send(R"({"type":"move","at":"h8","id":50})");
    b.send(R"({"type":"move","at":"h8","id":50})");
    latecomer.send(Json{{"type", "join"}, {"room", code}}.dump());
    a.send(R"({"type":"ping","id":51})");
    EXPECT_EQ(world.messages_sent(), sent);

    a.take_types();
    world.host.run_commits();
    EXPECT_EQ(a.take_types(), "update ok ok");
    EXPECT_EQ(b.received.back()["code"], "occupied");
    EXPECT_EQ(latecomer.room["moves"], Json::array({"h8"}));
}

TEST_F(Durability, WritesGatherWhileACommitIsUnderWay) {
    world.disk = Disk::slow;
    a.send(R"({"type":"move","at":"h8"})");
    b.send(R"({"type":"move","at":"h9"})");
    a.send(R"({"type":"move","at":"h10"})");
    world.host.write_pending_commit();
    world.host.report_commit(true);
    EXPECT_EQ(b.room["moves"], Json::array({"h8"}));
    EXPECT_EQ(world.host.pending_commit()->writes.size(), 2U);
}

TEST_F(Durability, MovesThatAreGatheredShareACommitAndWaitForIt) {
    const Table other = world.table();
    const std::size_t sent = world.messages_sent();
    world.host.hub().begin_gathering();
    a.send(R"({"type":"move","at":"h8"})");
    other.a.send(R"({"type":"move","at":"a1"})");
    EXPECT_EQ(world.host.pending_commit(), nullptr);
    EXPECT_EQ(world.messages_sent(), sent);

    world.host.hub().end_gathering(world.host.now());
    world.host.write_pending_commit();
    world.host.report_commit(true);
    EXPECT_EQ(b.room["moves"], Json::array({"h8"}));
    EXPECT_EQ(other.b.room["moves"], Json::array({"a1"}));
}

TEST_F(Durability, AFullDiskHaltsPlayUntilThereIsRoom) {
    Peer& bystander = world.player("Bystander");
    world.disk = Disk::full;
    b.take_types();
    a.send(R"({"type":"move","at":"h8"})");
    EXPECT_EQ(b.take_types(), "storage");
    EXPECT_EQ(bystander.ask("create"), "unavailable");
    EXPECT_EQ(bystander.ask("ping"), "ok");
    world.advance(std::chrono::days(30));
    EXPECT_EQ(b.take_types(), "");

    world.disk = Disk::working;
    world.advance(server::Hub::commit_retry_time);
    EXPECT_EQ(b.take_types(), "storage update");
    world.advance(1s);
    EXPECT_EQ(b.ask("move", {{"at", "i9"}}), "ok") << "the halt is charged to nobody";
}

TEST_F(Durability, AfterARestartTheRoomIsAsItWasAndNoIdComesTwice) {
    table.play(black_five);
    table.agree(b, "rematch");
    table.play("c3 d4 e5");
    table.agree(a, "undo");
    a.ask("offer", {{"kind", "draw"}});
    Json before = a.room;

    world.host.crash(std::chrono::days(100));
    const Table back{world.rejoin(a, code), world.rejoin(b, code)};
    before["seq"] = back.a.room["seq"];
    EXPECT_EQ(back.a.room, before);
    EXPECT_EQ(back.a.welcome["rooms"], Json::array({code}));

    back.a.ask("withdraw");
    back.b.ask("offer", {{"kind", "undo"}});
    EXPECT_GT(back.a.room["offer"]["id"], before["offer"]["id"]);
}

TEST_F(Durability, PasswordsAndBarsOutlastARestart) {
    const Table locked = world.table({{"password", "sesame"}});
    locked.a.ask("unseat");
    world.host.crash();
    Peer& guest = world.player("Guest", locked.b.token());
    EXPECT_EQ(guest.ask("join", {{"room", locked.a.code()}}), "bad_password");
    EXPECT_EQ(guest.ask("join", {{"room", locked.a.code()}, {"password", "sesame"}, {"as", "player"}}), "room_full");
}

TEST_F(Durability, AFinishedGameBecomesOneRowAndLeavesTheJournal) {
    world.advance(1500ms);
    table.play("h8 a1");
    EXPECT_EQ(world.count_rows("journal"), 2);
    b.ask("resign");
    EXPECT_EQ(world.count_rows("journal"), 0);
    const Json game = world.archived(a.room["game"]);
    EXPECT_EQ(game["moves"], Json::array({"h8", "a1"}));
    EXPECT_EQ(game["move_ms"], Json::array({1500, 0}));
    EXPECT_EQ(game["white"]["name"], "小明");
    EXPECT_EQ(game["result"]["winner"], "black");
}

TEST_F(Durability, ARestartedGameIsArchivedAsAborted) {
    table.play("h8");
    const std::string first = a.room["game"];
    table.agree(a, "rematch");
    EXPECT_EQ(world.archived(first)["moves"], Json::array({"h8"}));
    EXPECT_EQ(world.archived(first)["result"]["reason"], "aborted");
    EXPECT_EQ(world.count_rows("games"), 1);
}

TEST_F(Durability, ALongGamesJournalIsCutShortByACheckpoint) {
    for (int count = 0; count < 340; ++count) {
        table.play("h8");
        table.agree(a, "undo");
    }
    table.play("c3");
    EXPECT_LT(world.count_rows("journal"), 30);
    world.host.crash();
    EXPECT_EQ(world.rejoin(a, code).room["turn"], a.room["turn"]);
}

}  // namespace
}  // namespace gomoku::test
