// What the state says that each seat may do. The simulation checks that requests are then judged accordingly.

#include <gmock/gmock.h>

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::Not;
using testing::UnorderedElementsAre;

class May : public testing::Test {
protected:
    /// As `a` was told.
    std::vector<std::string> of(int seat) const { return a.room.at("may").at(seat); }

    FakeWorld world;
    Table table = world.table();
    Peer& a = table.a;
    Peer& b = table.b;
};

TEST_F(May, FollowsAGameFromItsStartToAFreeSeat) {
    EXPECT_THAT(of(0), UnorderedElementsAre("draw", "rematch", "pause", "resign", "abort", "unseat"));
    table.play("h8 i9");
    EXPECT_THAT(of(0), UnorderedElementsAre("undo", "draw", "rematch", "pause", "resign"));
    b.ask("offer", {{"kind", "undo"}});
    EXPECT_THAT(of(0), UnorderedElementsAre("answer", "resign"));
    EXPECT_THAT(of(1), UnorderedElementsAre("withdraw", "resign"));
    b.ask("resign");
    EXPECT_THAT(of(0), UnorderedElementsAre("rematch", "unseat"));
    EXPECT_THAT(of(1), UnorderedElementsAre("rematch"));
    b.ask("leave");
    EXPECT_THAT(of(0), testing::IsEmpty());
    EXPECT_THAT(of(1), UnorderedElementsAre("sit"));
}

TEST_F(May, NoSeatCanBeFreedAfterAnUndoToTheEmptyBoard) {
    table.play("h8");
    table.agree(a, "undo");
    EXPECT_THAT(of(0), Not(Contains("unseat")));
    EXPECT_EQ(a.ask("unseat"), "wrong_action");
}

TEST_F(May, AnUnseatedPlayerIsBarredUntilAnUpdateSaysOtherwise) {
    a.ask("unseat");
    EXPECT_EQ(b.room["barred"], Json::array({b.welcome["player"]}));
    world.advance(10min - 1ms);
    EXPECT_EQ(b.room["barred"].size(), 1U);
    world.advance(1ms);
    EXPECT_EQ(b.room["barred"], Json::array());
    EXPECT_EQ(b.ask("join", {{"room", a.code()}, {"as", "player"}}), "ok");
}

TEST_F(May, ResumeComesByItselfOnceAnAbsentOpponentsProtectionEnds) {
    table.play("h8 i9");
    table.agree(a, "pause");
    EXPECT_THAT(of(0), Contains("resume"));
    b.disconnect();
    world.advance(Match::pause_protection - 1ms);
    EXPECT_THAT(of(0), Not(Contains("resume")));
    EXPECT_EQ(a.ask("resume"), "wrong_action");
    world.advance(1ms);
    EXPECT_THAT(of(0), Contains("resume"));
    EXPECT_EQ(a.ask("resume"), "ok");
}

TEST_F(May, AClaimComesByItselfWhenItsCountdownEnds) {
    table.play("h8 i9 j10");
    b.disconnect();
    world.advance(Duration(a.room.at("claim_ms").get<int>() - 1));
    EXPECT_THAT(of(0), Not(Contains("claim")));
    world.advance(1ms);
    EXPECT_THAT(of(0), Contains("claim"));
    EXPECT_EQ(a.ask("claim"), "ok");
}

}  // namespace
}  // namespace gomoku::test
