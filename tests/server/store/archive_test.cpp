#include <gmock/gmock.h>

#include "server/store/sql_store.hpp"
#include "tests/support/fake_world.hpp"
#include "tests/support/points.hpp"

namespace gomoku::server {
namespace {

using Ids = std::vector<std::string>;

/// Holds 200 games of three players, with every mix of rule, colour and listing. Game n has the id n and ended at n ms.
class StoredGames : public testing::Test {
protected:
    void SetUp() override {
        std::mt19937 random(1);
        Batch batch;
        for (int number = 0; number < 200; ++number) {
            FinishedGame& game = games.emplace_back();
            game.id = std::to_string(number);
            game.ended = WallTime(Duration(number));
            game.settings.rule = random() % 2 == 0 ? Rule::renju : Rule::caro;
            game.settings.is_public = random() % 5 != 0;
            game.result.reason = Reason::agreement;
            game.locked = random() % 5 == 0;
            const auto black = static_cast<int>(random() % 3);
            game.black = {PlayerId{black}, "Ada"};
            game.white = {PlayerId{(black + 1) % 3}, "Bo"};
            batch.writes.emplace_back(game);
        }
        store.commit(batch);
    }

    Ids on_all_pages(GameQuery query) {
        Ids ids;
        for (bool more = true; more;) {
            const proto::GamePage page = store.list_games(query);
            for (const auto& game : page.games) ids.push_back(game.id);
            more = page.next.has_value();
            EXPECT_TRUE(more ? page.games.size() == games_per_page : !page.games.empty() || ids.empty());
            if (more) query.cursor = std::stoll(*page.next);
        }
        return ids;
    }

    Ids matching(const GameQuery& query) const {
        Ids ids;
        for (const FinishedGame& game : games) {
            if (query.player && query.player != game.black.id && query.player != game.white.id) continue;
            if (query.rule && query.rule != game.settings.rule.known()) continue;
            if (query.with_unlisted || (game.settings.is_public && !game.locked)) ids.insert(ids.begin(), game.id);
        }
        return ids;
    }

    test::TestDatabase database;
    SqlStore store{database};
    std::vector<FinishedGame> games;
};

TEST_F(StoredGames, PagesHoldExactlyTheGamesThatMatchNewestFirst) {
    for (const std::optional<PlayerId> player : {std::optional<PlayerId>(), {PlayerId{1}}, {PlayerId{9}}}) {
        for (const std::optional<Rule> rule : {std::optional<Rule>(), {Rule::renju}, {Rule::standard}}) {
            for (const bool with_unlisted : {false, true}) {
                const GameQuery query{player, rule, with_unlisted};
                EXPECT_EQ(on_all_pages(query), matching(query));
            }
        }
    }
}

TEST_F(StoredGames, ACursorOutlastsTheGameThatItPointsAt) {
    const proto::GamePage first = store.list_games({});
    const GameQuery second{.cursor = std::stoll(first.next.value())};
    const proto::GamePage before = store.list_games(second);
    EXPECT_TRUE(store.delete_game(first.games.back().id));
    EXPECT_FALSE(store.delete_game(first.games.back().id));
    EXPECT_EQ(store.find_game(first.games.back().id), std::nullopt);
    EXPECT_EQ(store.list_games(second), before);
}

TEST_F(StoredGames, OldGamesGoAFewAtATimeOldestFirst) {
    EXPECT_EQ(store.delete_games_before(WallTime(Duration(70)), 50), 50U);
    EXPECT_TRUE(store.find_game("50"));
    EXPECT_EQ(store.delete_games_before(WallTime(Duration(70)), 50), 20U);
    Ids left;
    store.for_each_game([&](const proto::ArchivedGame& game) { left.push_back(game.id); });
    ASSERT_EQ(left.size(), 130U);
    EXPECT_EQ(left.front(), "70");
    EXPECT_EQ(left.back(), "199");
}

TEST_F(StoredGames, ADamagedGameIsNamedSoThatItCanBeDeleted) {
    database.as_sqlite().execute("UPDATE games SET record = '{}' WHERE id = '7'");
    EXPECT_THAT([&] { store.find_game("7"); },
                testing::ThrowsMessage<StoreError>(testing::HasSubstr("game 7 is damaged")));
}

TEST(ArchivedGame, HasItsPlayersChoicesTimesAndResult) {
    using namespace std::chrono_literals;
    test::FakeWorld world;
    const test::Table table = world.table({{"opening", "swap2"}, {"password", "sesame"}});
    table.play("h8 i9 j10");
    ASSERT_EQ(table.b.ask("choose", {{"option", "black"}}), "ok");
    world.advance(1500ms);
    table.play("a1");
    ASSERT_EQ(table.a.ask("resign"), "ok");

    const proto::ArchivedGame game = world.host.store().find_game(table.a.room["game"].get<std::string>()).value();
    const std::string text = proto::encode_game(game);
    const auto json = test::Json::parse(text);
    EXPECT_TRUE(test::matches_schema("game", json));
    EXPECT_EQ(json["black"], (test::Json{{"id", table.b.welcome["player"]}, {"name", "小明"}, {"kind", "human"}}));
    EXPECT_EQ(json["settings"], table.a.room["settings"]);
    EXPECT_EQ(json["locked"], true);
    EXPECT_EQ(json["opening"][0], R"({"type":"move","at":"h8","by":"white"})"_json);
    EXPECT_EQ(json["opening"][3], R"({"type":"choose","option":"black","by":"black"})"_json);
    EXPECT_EQ(json["move_ms"], R"([0,0,0,1500])"_json);
    EXPECT_EQ(json["result"], R"({"winner":"black","reason":"resign"})"_json);
    EXPECT_EQ(game.ended.value() - game.began.value(), 1500ms);
    EXPECT_EQ(std::get<proto::ArchivedGame>(proto::decode_game(text)), game);
}

}  // namespace
}  // namespace gomoku::server
