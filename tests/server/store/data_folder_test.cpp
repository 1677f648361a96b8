#include "server/store/sqlite/data_folder.hpp"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <unistd.h>

#include "server/core/base/secrets.hpp"
#include "server/store/backup.hpp"
#include "server/store/sql_store.hpp"
#include "server/store/sqlite/schema.hpp"
#include "tests/support/damage.hpp"
#include "tests/support/points.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string bytes_of(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string failure_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const StoreError& error) {
        return error.what();
    }
    return "no failure";
}

/// Starts as a copy of what format 1 stored: see fixtures/README.md.
class Folder : public testing::Test {
protected:
    void SetUp() override {
        fs::create_directories(folder);
        fs::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-1.db", file,
                      fs::copy_options::overwrite_existing);
    }

    void TearDown() override { fs::remove_all(folder); }

    void edit(const std::string& sql) const {
        const Database database(file, Database::Access::create);
        database.allow_changes_on_close();
        database.execute(sql);
    }

    void expect_refusal(const std::string& reason) const {
        const std::string before = bytes_of(file);
        EXPECT_THAT(failure_of([&] { DataFolder(folder).open(); }),
                    testing::AllOf(HasSubstr(file.string()), HasSubstr(reason)));
        EXPECT_TRUE(bytes_of(file) == before) << "the file was touched";
    }

    const fs::path folder = testing::TempDir() + "gomoku-store-" + std::to_string(getpid());
    const fs::path file = folder / database_name;
};

TEST_F(Folder, OpensFormatOneWhole) {
    auto [database, saved] = DataFolder(folder).open();
    ASSERT_EQ(saved.rooms.size(), 3U);
    const SavedRoom& playing = saved.rooms[0];
    EXPECT_EQ(playing.facts.settings, (proto::Settings{.rule = Rule::standard, .size = 19}));
    EXPECT_EQ(playing.facts.holders.second.value().name, "小明");
    EXPECT_EQ(playing.match.game().moves(), test::moves("j10 k11"));
    EXPECT_EQ(playing.match.score(), (PerSeat<double>{1, 0}));
    EXPECT_EQ(playing.match.black(), Seat::second);
    EXPECT_EQ(playing.match.offer().value().kind, OfferKind::draw);

    EXPECT_EQ(saved.rooms[1].match.game().result(),
              (Result{Color::black, Reason::five, test::points("h8 i8 j8 k8 l8")}));
    EXPECT_EQ(saved.rooms[2].match.status(), Status::waiting);
    EXPECT_THAT(saved.rooms[2].facts.password_hash.value(), testing::StartsWith("$argon2id$"));
    EXPECT_EQ(saved.rooms[2].facts.barred_until.size(), 1U);

    EXPECT_EQ(database.query_integer("SELECT count(*) FROM players"), 3);
    const auto player =
        SqlStore(database).find_player_by_token(hash_secret("70c250de34800785c4290ff2322d4254")).value();
    EXPECT_TRUE(player.has_played);
    EXPECT_TRUE(player.player == playing.facts.holders.first || player.player == playing.facts.holders.second)
        << "the name is taken from a seat";
    EXPECT_THAT(saved.address_bans, testing::ElementsAre(testing::Pair("192.0.2.7", proto::Sanction{})));
    EXPECT_EQ(SqlStore(database).list_games({.with_unlisted = true}).games.size(), 2U);
}

TEST_F(Folder, OpensFormatTwoWhole) {
    fs::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-2.db", file,
                  fs::copy_options::overwrite_existing);
    auto [database, saved] = DataFolder(folder).open();
    ASSERT_EQ(saved.rooms.size(), 2U);
    const Match& paused = saved.rooms[0].match;
    EXPECT_TRUE(paused.is_paused());
    EXPECT_EQ(paused.game().task().only, test::points("g8 i9"));
    EXPECT_EQ(paused.score(), (PerSeat<double>{0.5, 0.5}));
    EXPECT_EQ(paused.clock().value().read({}),
              (ClockFace{{Duration(609'997), Duration(608'783)}, std::nullopt, Duration(118'796)}));

    const Match& flagged = saved.rooms[1].match;
    EXPECT_EQ(flagged.black(), Seat::second);
    EXPECT_EQ(flagged.game().result(), (Result{Color::black, Reason::time}));
    EXPECT_EQ(SqlStore(database).list_games({.with_unlisted = true}).games.size(), 2U);
}

TEST_F(Folder, OpensFormatThreeWhole) {
    fs::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-3.db", file,
                  fs::copy_options::overwrite_existing);
    auto [database, saved] = DataFolder(folder).open();
    ASSERT_EQ(saved.rooms.size(), 1U);
    EXPECT_EQ(saved.rooms[0].facts.holders.second, computer_of_level(2));
    EXPECT_EQ(saved.rooms[0].match.game().moves().size(), 1U);
    const proto::GamePage page =
        SqlStore(database).list_games({.player = computer_of_level(2).id, .rule = Rule::renju});
    ASSERT_EQ(page.games.size(), 1U);
    EXPECT_EQ(page.games[0].white, (proto::Participant{"c2", "Computer", proto::PlayerKind::computer, 2}));
}

TEST_F(Folder, OpensFormatFourWhole) {
    fs::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-4.db", file,
                  fs::copy_options::overwrite_existing);
    auto [database, saved] = DataFolder(folder).open();
    ASSERT_EQ(saved.rooms.size(), 1U);
    EXPECT_EQ(saved.rooms[0].match.cause(), Cause::double_three);
    EXPECT_EQ(database.query_integer("SELECT count(*) FROM games"), 2);
    const proto::GamePage page = SqlStore(database).list_games({.with_unlisted = true});
    ASSERT_EQ(page.games.size(), 1U);
    EXPECT_EQ(page.games[0].result.value().cause, proto::Open(Cause::double_three));
}

TEST_F(Folder, OpensFormatFiveWhole) {
    fs::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-5.db", file,
                  fs::copy_options::overwrite_existing);
    auto [database, saved] = DataFolder(folder).open();
    ASSERT_EQ(saved.rooms.size(), 1U);
    EXPECT_EQ(saved.rooms[0].match.game().moves(), test::moves("g7"));

    SqlStore store(database);
    const KnownPlayer winner = store.find_player_by_token(hash_secret("05329eaff67b0b6b7215de9dad9dedfb")).value();
    EXPECT_EQ(winner.player, (Player{PlayerId{55638807212}, "Countess"}));
    EXPECT_TRUE(winner.has_played);
    EXPECT_EQ(store.list_unplayed_players(10).size(), 1U);

    const proto::ArchivedGame game = store.list_games({.player = winner.player.id}).games.at(0);
    EXPECT_EQ(game.black.name, "Ada");
    EXPECT_EQ(game.white, (proto::Participant{"p895529370681", "小明", proto::PlayerKind::bot}));
    EXPECT_EQ(game.result, proto::state_of({Color::black, Reason::five, test::points("h8 i8 j8 k8 l8")}, std::nullopt));
}

TEST_F(Folder, OpensFormatSixWhole) {
    fs::copy_file(GOMOKU_SOURCE_DIR "/tests/server/store/fixtures/format-6.db", file,
                  fs::copy_options::overwrite_existing);
    auto [database, saved] = DataFolder(folder).open();
    ASSERT_EQ(saved.rooms.size(), 1U);
    EXPECT_EQ(saved.rooms[0].match.timing().decisions.size(), 1U);
    EXPECT_EQ(saved.rooms[0].match.timing().left.size(), 4U);

    using namespace std::chrono_literals;
    EXPECT_EQ(SqlStore(database).list_games({}).games.at(0).timing,
              (Timing{{31ms}, {600'000ms, 599'969ms, 600'938ms, 600'969ms, 601'907ms}, {600'938ms, 601'907ms}}));
}

TEST_F(Folder, AnEarlierFormatsGamesKeepTheirPlayersAndResults) {
    std::vector<std::string> records;
    Database(file, Database::Access::read).select("SELECT record FROM games ORDER BY number", {}, [&](const Row& row) {
        records.emplace_back(row.text(0));
    });
    auto [database, saved] = DataFolder(folder).open();
    std::size_t index = 0;
    SqlStore(database).for_each_game([&](const proto::ArchivedGame& game) {
        const auto before = test::Json::parse(records.at(index++));
        const auto after = test::Json::parse(proto::encode_game(game));
        for (const char* path :
             {"/black/name", "/white/name", "/white/kind", "/result/winner", "/result/reason", "/moves"})
            EXPECT_EQ(after.at(test::Json::json_pointer(path)), before.at(test::Json::json_pointer(path))) << path;
        EXPECT_EQ(game.result.value().line.size(), before["result"]["line"].size());
    });
    EXPECT_EQ(index, 2U);
}

TEST_F(Folder, AnEarlierFormatsAbortedEmptyGamesLeaveTheListsAndKeepTheirLinks) {
    edit(R"(UPDATE games SET id = 'empty', record = json_set(record, '$.moves', json('[]'), '$.move_ms', json('[]'),
                                                             '$.result.reason', 'aborted') WHERE number = 1)");
    auto [database, saved] = DataFolder(folder).open();
    EXPECT_EQ(SqlStore(database).list_games({.with_unlisted = true}).games.size(), 1U);
    EXPECT_TRUE(SqlStore(database).find_game("empty"));
}

TEST_F(Folder, CommitsSurviveAPowerCut) {
    auto opened = DataFolder(folder).open();
    EXPECT_EQ(opened.database.query_text("PRAGMA journal_mode"), "wal");
    EXPECT_EQ(opened.database.query_integer("PRAGMA synchronous"), 2) << "FULL";
}

TEST_F(Folder, RefusesANewerFile) {
    edit("PRAGMA user_version = 99");
    expect_refusal("a newer gomoku-server");
}

TEST_F(Folder, RefusesForeignFiles) {
    fs::remove(file);
    edit("CREATE TABLE recipes (name)");
    expect_refusal("not a Gomoku database");
    std::ofstream(file)
        << "Dear diary, today I lost at gomoku, and this line is longer than a database's header would need.";
    expect_refusal("not a database");
}

TEST_F(Folder, RefusesACutOrScribbledFile) {
    std::string bytes = bytes_of(file);
    std::ofstream(file, std::ios::binary) << bytes.substr(0, bytes.size() / 2);
    expect_refusal("malformed");
    std::ofstream(file, std::ios::binary) << bytes.replace(std::size_t{2} * 4096, 64, 64, '\xFF');
    expect_refusal("");
    std::ofstream(file).flush();
    expect_refusal("empty");
}

TEST_F(Folder, RefusesALogWhoseHeaderIsDamagedAnywhere) {
    const fs::path log = file.string() + "-wal";
    Database(file, Database::Access::write).execute("PRAGMA journal_mode = WAL; INSERT INTO bans VALUES ('192.0.2.9')");
    const std::string sound = bytes_of(log);
    for (std::size_t index = 0; index < 32; ++index) {
        std::string damaged = sound;
        ++damaged.at(index);
        std::ofstream(log, std::ios::binary) << damaged;
        expect_refusal("write-ahead log");
        EXPECT_TRUE(bytes_of(log) == damaged);
    }
    std::ofstream(log, std::ios::binary) << sound;
    EXPECT_THAT(DataFolder(folder).open().saved.address_bans, testing::Contains(testing::Key("192.0.2.9")));
}

TEST_F(Folder, RefusesAnArchiveThatCouldTakeNoGame) {
    const auto page =
        Database(file, Database::Access::read).query_integer("SELECT rootpage FROM sqlite_schema WHERE name = 'games'");
    std::string bytes = bytes_of(file);
    std::ofstream(file, std::ios::binary) << bytes.replace((page - 1) * 4096, 16, 16, '\xFF');
    expect_refusal("malformed");
}

TEST_F(Folder, RefusesTablesThatCouldTakeNoNewcomer) {
    DataFolder(folder).open();
    const std::string sound = bytes_of(file);
    for (const std::string part : {"players", "unplayed_players", "tokens", "tokens_by_player"}) {
        std::ofstream(file, std::ios::binary) << sound;
        const auto page = Database(file, Database::Access::read)
                              .query_integer("SELECT rootpage FROM sqlite_schema WHERE name = '" + part + "'");
        std::ofstream(file, std::ios::binary) << std::string(sound).replace((page - 1) * 4096, 16, 16, '\xFF');
        SCOPED_TRACE(part);
        expect_refusal("malformed");
    }
}

TEST_F(Folder, MigratesStepByStepOrNotAtAll) {
    Database database(file, Database::Access::write);
    Migrations steps = schema_migrations();
    const std::int64_t current = std::ssize(steps);
    const auto upgrade = [&] {
        check_database(database, steps);
        database.transact([&] { migrate(database, steps); });
    };
    steps.insert(steps.end(), {"ALTER TABLE players ADD rating INTEGER DEFAULT 1500", "nonsense"});
    EXPECT_THAT(failure_of(upgrade), HasSubstr("nonsense"));
    EXPECT_EQ(database.query_integer("PRAGMA user_version"), 1);
    steps.back() = "UPDATE players SET rating = rating + 1";
    upgrade();
    upgrade();
    EXPECT_EQ(database.query_integer("PRAGMA user_version"), current + 2);
    EXPECT_EQ(database.query_integer("SELECT max(rating) FROM players"), 1501);
}

TEST_F(Folder, ABatchThatDoesNotFitStoresNothingAndCanBeRetried) {
    auto opened = DataFolder(folder).open();
    SqlStore store(opened.database);
    Batch batch;
    for (int number = 0; number < 1000; ++number) batch.writes.emplace_back(Arrival{{.id = PlayerId{number}}});
    opened.database.execute("PRAGMA max_page_count = 1");
    EXPECT_THAT(failure_of([&] { store.commit(batch); }), HasSubstr("full"));
    EXPECT_EQ(opened.database.query_integer("SELECT count(*) FROM players"), 3);
    opened.database.execute("PRAGMA max_page_count = 100000");
    store.commit(batch);
    EXPECT_EQ(opened.database.query_integer("SELECT count(*) FROM players"), 1003);
}

TEST_F(Folder, NoBackupOrRestoreDestroysTheDatabase) {
    const std::string before = bytes_of(file);
    EXPECT_THAT(failure_of([&] { back_up(folder, folder / "." / database_name, test::no_damage); }),
                HasSubstr("itself"));
    EXPECT_THAT(failure_of([&] { back_up(folder / "typo", folder / "copy", test::no_damage); }), HasSubstr("--data"));
    EXPECT_THAT(failure_of([&] { back_up(folder, folder / lock_name, test::no_damage); }), HasSubstr("lock"));
    for (const std::string& bad : {std::string(), std::string("text"), before.substr(0, 8192)}) {
        std::istringstream backup(bad);
        EXPECT_THAT(failure_of([&] { restore(backup, folder, test::no_damage); }), HasSubstr("cannot restore"));
    }
    EXPECT_TRUE(bytes_of(file) == before);

    std::istringstream backup(before);
    EXPECT_TRUE(bytes_of(restore(backup, folder, test::no_damage) / database_name) == before)
        << "the old one is set aside";
}

TEST_F(Folder, ThatWasLeftForPostgresIsNeitherSavedNorReadUntilARestore) {
    const StorePlace here(folder);
    const StorePlace postgres(folder, "postgresql://me:secret@db/go");
    const fs::path copy = folder / "copy";
    postgres.make_current();
    EXPECT_EQ(bytes_of(folder / "uses-postgresql"), "postgresql://db/go\n");
    EXPECT_FALSE(postgres.is_outdated());
    EXPECT_THAT(failure_of([&] { back_up(here, copy, test::no_damage); }), HasSubstr("give its --database"));
    EXPECT_THAT(failure_of([&] { here.open_to_read(); }), HasSubstr("give its --database"));
    EXPECT_FALSE(fs::exists(copy));

    std::istringstream no_backup("text");
    EXPECT_THAT(failure_of([&] { restore(no_backup, here, test::no_damage); }), HasSubstr("cannot restore"));
    EXPECT_TRUE(here.is_outdated());
    std::istringstream backup(bytes_of(file));
    restore(backup, here, test::no_damage);
    EXPECT_EQ(back_up(here, copy, test::no_damage), copy);
}

TEST_F(Folder, ThatCannotBeMarkedAsLeftForPostgresIsAFailure) {
    const StorePlace postgres(folder / "gone", "postgresql://db/go");
    EXPECT_THAT(failure_of([&] { postgres.make_current(); }), HasSubstr("cannot write"));
}

}  // namespace
}  // namespace gomoku::server
