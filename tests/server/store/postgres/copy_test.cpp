#include <fstream>

#include "server/app/export.hpp"
#include "server/store/backup.hpp"
#include "server/store/postgres/transfer.hpp"
#include "server/store/sqlite/copying.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "tests/server/store/postgres/fixture.hpp"
#include "tests/support/damage.hpp"

namespace gomoku::server {
namespace {

class PostgresCopy : public OnPostgres {
protected:
    void begin_with_format(int format) const {
        std::filesystem::copy_file(
            GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-" + std::to_string(format) + ".db", file);
    }

    static std::string contents_of(const std::filesystem::path& path) {
        std::ostringstream bytes;
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        return bytes.str();
    }

    static std::string games_in(const StorePlace& source) {
        std::ostringstream games;
        export_games(source, games, test::no_damage);
        return games.str();
    }

    void copy() const { copy_folder_to_database(place, test::no_damage); }

    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.path() / database_name;
    const std::filesystem::path backup = folder.path() / "backup.db";
    const StorePlace place{folder.path(), link.url};
};

class PostgresCopyOfEachFormat : public PostgresCopy, public testing::WithParamInterface<int> {};

TEST_P(PostgresCopyOfEachFormat, ComesBackWholeInABackup) {
    begin_with_format(GetParam());
    const std::string before = contents_of(file);
    copy();
    EXPECT_TRUE(contents_of(file) == before) << "the file was touched";
    EXPECT_THAT(games_in(place), testing::AllOf(testing::Eq(games_in(folder.path())), testing::Not("")));

    EXPECT_EQ(back_up(place, backup, test::no_damage), backup);
    for (const std::filesystem::path& each : {file, backup}) {
        Database database = open_as_current(each);
        EXPECT_GT(require_same_rows(database, observer), 3U);
    }
}

INSTANTIATE_TEST_SUITE_P(Postgres, PostgresCopyOfEachFormat,
                         testing::Range(1, static_cast<int>(schema_migrations().size()) + 1));

TEST_F(PostgresCopy, GoesOnWithNumbersThatWereNeverUsedBothWays) {
    begin_with_format(9);
    Database(file, Database::Access::write).execute(R"(
        INSERT INTO classes VALUES (40, 'Gone', 1, 0, 0); DELETE FROM classes WHERE id = 40;
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600)
        INSERT INTO blocks SELECT i % 7, i FROM n)");
    copy();
    EXPECT_EQ(number_from(observer, "SELECT count(*) FROM blocks"), 600);
    Tenant tenant(link, Postgres::Claim::sole);
    EXPECT_EQ(tenant.store.classes().create({}), ClassId{41});
    tenant.store.classes().remove(ClassId{41});
    tenant.store.commit({.writes = {FinishedGame{.id = "newest"}}});
    EXPECT_THAT(texts_from(observer, "SELECT id FROM games ORDER BY number DESC LIMIT 1"),
                testing::ElementsAre("newest"));
    tenant.store.delete_game("newest");

    observer.execute("INSERT INTO clock SELECT 5, time_ns + 1000 FROM clock");
    Database database(back_up(place, backup, test::no_damage), Database::Access::write);
    EXPECT_EQ(SqlStore(database).classes().create({}), ClassId{42});
    EXPECT_THAT(select_ids<std::int64_t>(database, "SELECT time_ns FROM clock", {}),
                testing::ElementsAre(number_from(observer, "SELECT time_ns FROM clock WHERE id = 5")));
}

TEST_F(PostgresCopy, NeedsAFolderAtRestAndADatabaseWithoutData) {
    EXPECT_THAT([&] { copy(); }, fails_with("is --data right"));
    begin_with_format(7);
    {
        const DataFolder in_use(folder.path());
        EXPECT_THAT([&] { copy(); }, fails_with("another gomoku-server"));
    }
    std::optional<Tenant>(std::in_place, link, Postgres::Claim::sole).reset();
    std::ifstream first(file, std::ios::binary);
    restore(first, place, test::no_damage);
    EXPECT_EQ(number_from(observer, "SELECT count(*) FROM blocks"), 1);

    std::ifstream second(file, std::ios::binary);
    EXPECT_THAT([&] { restore(second, place, test::no_damage); }, fails_with("make an empty one"));
    EXPECT_THAT([&] { copy(); }, fails_with("make an empty one"));
}

TEST_F(PostgresCopy, ThatDiffersIsUndone) {
    begin_with_format(9);
    Database(file, Database::Access::write).execute("UPDATE tokens SET device = CAST(x'ff' AS TEXT)");
    EXPECT_THAT([&] { copy(); }, fails_with("the table tokens differs"));
    EXPECT_THAT([&] { require_current_schema(observer); }, fails_with("it is empty"));
}

}  // namespace
}  // namespace gomoku::server
