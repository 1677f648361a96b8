// A damaged room or game is named, left as it is, and stops nothing else.

#include "tests/support/damage.hpp"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "server/app/export.hpp"
#include "server/store/backup.hpp"
#include "server/store/sql_store.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "tests/support/fake_world.hpp"

namespace gomoku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Two games under way, of which the second has the newest journal entries.
class DamagedRooms : public testing::Test {
protected:
    DamagedRooms() {
        sound.play("h8 i9");
        hurt.play("h8 i9");
    }

    /// The ? stands for the hurt room's code.
    void damage_and_restart(std::string sql) {
        world.host.database().execute(sql.replace(sql.find('?'), 1, "'" + code + "'"));
        world.host.crash();
    }

    std::string rows_of_the_hurt_room() {
        return world.host.database().query_text(
            "SELECT (SELECT quote(max(checkpoint)) FROM rooms WHERE code = '" + code +
            "') || (SELECT group_concat(id || action || time_ns) FROM journal WHERE room = '" + code + "')");
    }

    FakeWorld world;
    Table sound = world.table();
    Table hurt = world.table();
    const std::string code = hurt.a.code();
};

class EachDamagedRoom : public DamagedRooms, public testing::WithParamInterface<const char*> {};

TEST_P(EachDamagedRoom, IsSetAsideUnchangedWhileTheOthersPlayOn) {
    damage_and_restart(GetParam());
    const std::string rows = rows_of_the_hurt_room();
    EXPECT_THAT(world.host.store().load().damage, ElementsAre(HasSubstr("room " + code + " is damaged")));

    const Table back{world.rejoin(sound.a, sound.a.code()), world.rejoin(sound.b, sound.a.code())};
    back.play("g8 j9");
    EXPECT_EQ(back.a.ask("join", {{"room", code}}), "no_such_room");
    EXPECT_THAT(back.a.last("error")["message"], HasSubstr("damaged"));
    world.advance(std::chrono::days(30));
    EXPECT_EQ(rows_of_the_hurt_room(), rows);
}

INSTANTIATE_TEST_SUITE_P(
    Damage, EachDamagedRoom,
    testing::Values("UPDATE journal SET action = 'h8' WHERE room = ?",
                    "UPDATE journal SET action = 'fly' WHERE room = ?",
                    "UPDATE journal SET time_ns = -1 WHERE room = ?",
                    "UPDATE rooms SET checkpoint = '{' WHERE code = ?",
                    "UPDATE rooms SET checkpoint = json_set(checkpoint, '$.match.moves[0]', 'z26') WHERE code = ?",
                    "UPDATE rooms SET checkpoint = json_set(checkpoint, '$.holders[1].id', 7) WHERE code = ?",
                    "UPDATE journal SET time_ns = time_ns | 1 << 50 WHERE room = ?",
                    "UPDATE journal SET seat = 7 WHERE room = ? AND seat = 1", "DELETE FROM rooms WHERE code = ?"),
    [](const auto& each) { return std::to_string(each.index); });

TEST_F(DamagedRooms, ComeBackOnceTheyAreMended) {
    damage_and_restart("UPDATE journal SET action = 'fly' WHERE room = ? AND action = 'i9'");
    world.advance(std::chrono::days(30));
    damage_and_restart("UPDATE journal SET action = 'i9' WHERE room = ? AND action = 'fly'");
    world.advance(std::chrono::days(1));
    const Table back{world.rejoin(hurt.a, code), world.rejoin(hurt.b, code)};
    back.play("g8");
    EXPECT_EQ(back.a.room["moves"], Json({"h8", "i9", "g8"}));
}

TEST_F(DamagedRooms, ADamagedClockEndsNoGame) {
    for (const char* damage :
         {"UPDATE clock SET time_ns = time_ns | 1 << 50", "UPDATE clock SET time_ns = -1", "DELETE FROM clock"}) {
        world.host.database().execute(damage);
        world.host.crash();
        world.advance({});
        world.advance(server::Hub::time_mark_interval);
        EXPECT_EQ(world.rejoin(hurt.a, code).room["status"], "playing") << damage;
        EXPECT_THAT(world.host.store().load().damage, testing::IsEmpty()) << "it is stored anew";
    }
}

TEST_F(DamagedRooms, AreListedForTheAdminWhoCanDeleteThem) {
    damage_and_restart("UPDATE journal SET action = 'fly' WHERE room = ?");
    EXPECT_EQ(world.console().fetch("rooms", "list_rooms")["damaged"], Json::array({code}));
    EXPECT_EQ(world.console().ask("close_room", {{"room", code}}), "ok");
    EXPECT_THAT(world.host.store().load().damage, testing::IsEmpty());
    EXPECT_EQ(world.count_rows("journal"), 2);
}

TEST_F(DamagedRooms, APlayersDamagedTokenCostsTheOpponentNoGame) {
    damage_and_restart(
        "UPDATE tokens SET hash = x'00' WHERE player = "
        "(SELECT json_extract(checkpoint, '$.holders[0].id') FROM rooms WHERE code = ?)");
    EXPECT_EQ(world.connect().ask("hello", {{"protocol", 1}, {"name", "Ada"}, {"token", hurt.a.token()}}), "bad_token");
    EXPECT_EQ(world.rejoin(hurt.b, code).room["moves"], Json({"h8", "i9"}));
}

/// A data folder with two finished games, of which the parameter damages the first.
class DamagedGame : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        std::filesystem::create_directories(folder);
        std::filesystem::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-1.db", file);
        server::back_up(folder, backup, no_damage);
        server::export_games(folder, folder / "games.sgf", no_damage);
        auto opened = server::DataFolder(folder).open();
        id = opened.database.query_text("SELECT id FROM games WHERE number = 1");
        opened.database.execute("UPDATE games SET " + std::string(GetParam()) + " WHERE number = 1");
    }

    void TearDown() override { std::filesystem::remove_all(folder); }

    void expect_one_report() {
        EXPECT_THAT(std::exchange(reports, {}), ElementsAre(HasSubstr("game " + id + " is damaged")));
    }

    const std::filesystem::path folder = testing::TempDir() + "gomoku-damage-" + std::to_string(getpid());
    const std::filesystem::path file = folder / server::database_name;
    const std::filesystem::path backup = folder / "nightly.db";
    std::string id;
    std::vector<std::string> reports;
    const server::DamageReport report = [this](const std::string& damage) { reports.push_back(damage); };
};

TEST_P(DamagedGame, IsNamedAndPassedOverByListsExportsBackupsAndRestores) {
    {
        server::Database database(file, server::Database::Access::read);
        EXPECT_EQ(server::SqlStore(database, report).list_games({.with_unlisted = true}).games.size(), 1U);
    }
    expect_one_report();
    EXPECT_EQ(server::export_games(folder, folder / "games.sgf", report).games, 1U);
    expect_one_report();

    EXPECT_LT(file_size(folder / "games.sgf.damaged"), file_size(folder / "games.sgf"));

    const std::filesystem::path copy = server::back_up(folder, backup, report);
    expect_one_report();
    EXPECT_EQ(copy, backup.string() + ".damaged");
    std::ifstream damaged(copy, std::ios::binary);
    server::restore(damaged, folder, report);
    expect_one_report();
    std::ifstream earlier(backup, std::ios::binary);
    server::restore(earlier, folder, no_damage);
    EXPECT_EQ(server::export_games(folder, folder / "games.sgf", no_damage).games, 2U);
}

INSTANTIATE_TEST_SUITE_P(Damage, DamagedGame,
                         testing::Values("record = substr(record, 1, 50)",
                                         "record = json_set(record, '$.moves[0]', 'z26')",
                                         "record = json_insert(record, '$.move_ms[#]', 7)",
                                         "record = json_set(record, '$.settings.opening', 'rif')", "ended_ms = -1",
                                         "reason = 'fly'", "white_name = NULL", "black_name = CAST(x'41ff' AS TEXT)",
                                         "record = json_set(record, '$.settings.rule', 'caro')"),
                         [](const auto& each) { return std::to_string(each.index); });

}  // namespace
}  // namespace gomoku::test
