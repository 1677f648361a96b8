// What a start page is told: its player's seats, games that have ended, and the end of a seek.

#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// Ada has the start page open on one device, and plays on another.
class StartPage : public testing::Test {
protected:
    StartPage() { page.ask("watch_lobby", {{"mine", true}}); }

    Json seats() {
        world.advance(server::Hub::gathering_time);
        return page.last("seats").at("rooms");
    }

    Peer& adas_new_link() { return world.player("Ada", page.token()); }

    std::string lose_to_the_computer() {
        EXPECT_EQ(phone.ask("create", {{"computer", 1}}), "ok");
        phone.ask("resign");
        return phone.code();
    }

    FakeWorld world{{.limits = {.seats_per_player = 2}}};
    Peer& page = world.player("Ada");
    Peer& phone = adas_new_link();
    Peer& bo = world.player("Bo");
};

TEST_F(StartPage, FollowsASeatTakenElsewhereThroughAFriendsArrivalAndItsEnd) {
    EXPECT_EQ(seats(), Json::array());
    phone.ask("create", {{"settings", {{"public", false}}}});
    EXPECT_EQ(seats().at(0)["code"], phone.code());
    EXPECT_EQ(seats().at(0)["to_act"], nullptr);

    bo.ask("join", {{"room", phone.code()}});
    EXPECT_EQ(seats().at(0)["seats"][1]["name"], "Bo");
    EXPECT_EQ(seats().at(0)["to_act"], seats().at(0)["you"]);
    phone.ask("move", {{"at", "h8"}});
    EXPECT_EQ(seats().at(0)["to_act"], 1);

    phone.ask("resign");
    phone.ask("leave");
    EXPECT_EQ(seats(), Json::array());
}

TEST_F(StartPage, LosesASeatThatIsFreedOrClosed) {
    bo.ask("create");
    phone.ask("join", {{"room", bo.code()}});
    EXPECT_EQ(seats().size(), 1U);
    bo.ask("unseat");
    EXPECT_EQ(seats().size(), 0U);
    phone.ask("create");
    EXPECT_EQ(seats().size(), 1U);
    world.console().ask("close_room", {{"room", phone.code()}});
    EXPECT_EQ(seats().size(), 0U);
}

TEST_F(StartPage, HearsNothingOfSeatsUnlessItAsks) {
    bo.ask("watch_lobby");
    page.ask("leave_lobby");
    phone.ask("create", {{"settings", {{"public", false}}}});
    for (Peer* peer : {&bo, &page}) peer->take_types();
    world.advance(1s);
    EXPECT_EQ(bo.take_types() + page.take_types(), "");
    EXPECT_EQ(bo.last("seats"), Json());
}

TEST_F(StartPage, HearsOfItsOwnGamesAndOfPublicOnes) {
    const auto news_after = [&](const Table& table) {
        table.a.ask("resign");
        page.received.clear();
        world.advance(1s);
        return page.last("archive_changed");
    };
    EXPECT_EQ(news_after(world.table({{"public", false}})), Json());
    EXPECT_EQ(news_after(world.table())["mine"], false);
    phone.ask("create", {{"settings", {{"public", false}}}});
    bo.ask("join", {{"room", phone.code()}});
    EXPECT_EQ(news_after({phone, bo})["mine"], true);
}

TEST_F(StartPage, ListsNoGameThatWasCalledOffBeforeItsFirstStone) {
    phone.ask("create");
    bo.ask("join", {{"room", phone.code()}});
    bo.ask("abort");
    world.advance(1s);
    EXPECT_EQ(page.last("archive_changed"), Json());
    server::Store& store = world.host.store();
    const auto ada = server::parse_player_id(page.welcome["player"].get<std::string>());
    EXPECT_EQ(store.list_games({}).games.size(), 0U);
    EXPECT_EQ(store.list_games({.player = ada, .with_unlisted = true}).games.size(), 0U);
    EXPECT_TRUE(store.find_game(bo.room["game"].get<std::string>())) << "its link works";
}

TEST_F(StartPage, FinishedGamesAgainstTheComputerNeitherUseUpSeatsNorAreListed) {
    for (int count = 0; count < 5; ++count) lose_to_the_computer();
    EXPECT_EQ(seats(), Json::array());
    EXPECT_EQ(page.lobby["rooms"], Json::array());

    phone.ask("offer", {{"kind", "rematch"}});
    EXPECT_EQ(seats().size(), 1U);
    EXPECT_EQ(page.lobby["rooms"].size(), 1U);
}

TEST_F(StartPage, SuchARoomOutlastsAReloadButNotTenMinutes) {
    const std::string code = lose_to_the_computer();
    phone.disconnect();
    world.advance(10min - 1ms);
    Peer& reloaded = world.rejoin(page, code);
    EXPECT_EQ(reloaded.room["you"], 0);
    reloaded.disconnect();
    world.advance(10min);
    EXPECT_EQ(adas_new_link().welcome["rooms"], Json::array());
}

TEST_F(StartPage, CancellingEndsTheSeekOfALinkThatOnlyLooksAlive) {
    phone.ask("seek");
    adas_new_link().ask("cancel_seek");
    EXPECT_EQ(phone.received.back()["type"], "seek_ended");
    bo.ask("seek");
    EXPECT_EQ(bo.room, Json());
}

TEST_F(StartPage, SoDoesGoingElsewhereOrSeekingAnotherGameOnTheNewLink) {
    for (const char* next : {"create", "seek"}) {
        phone.ask("seek");
        Peer& reconnected = adas_new_link();
        reconnected.ask("seek");
        phone.take_types();
        reconnected.ask(next, {{"settings", {{"rule", "caro"}}}});
        EXPECT_EQ(phone.take_types(), "seek_ended") << next;
    }
}

TEST_F(StartPage, AMatchReachesTheNewLinkTooAndLeavesSeeksForOtherGamesAlone) {
    phone.ask("seek");
    page.ask("seek", {{"settings", {{"rule", "caro"}}}});
    Peer& reconnected = adas_new_link();
    reconnected.ask("seek");
    bo.ask("seek");
    EXPECT_EQ(reconnected.code(), bo.code());
    EXPECT_EQ(page.room, Json());
    EXPECT_EQ(world.census().seeks, 1U);
}

TEST(StartPages, AllHearOfAChangeThoughEachHasAPageOfItsOwn) {
    FakeWorld world;
    std::vector<Peer*> viewers;
    for (int number = 0; number < 60; ++number) {
        Peer* viewer = viewers.emplace_back(&world.player("Viewer"));
        viewer->ask("watch_lobby", {{"cursor", std::to_string(1000 + number)}, {"mine", true}});
    }
    for (const Peer* viewer : viewers) {
        const bool is_public = viewer == viewers.front();
        world.player("Viewer", viewer->token()).ask("create", {{"settings", {{"public", is_public}}}});
    }
    world.advance(server::Hub::gathering_time);
    for (const Peer* viewer : viewers) {
        EXPECT_EQ(viewer->lobby["rooms"].size(), 1U);
        EXPECT_EQ(viewer->last("seats")["rooms"].size(), 1U);
    }
}

}  // namespace
}  // namespace gomoku::test
