#include <csignal>
#include <future>

#include "server/store/game_search.hpp"
#include "server/store/postgres/transfer.hpp"
#include "server/store/postgres/url.hpp"
#include "tests/server/store/postgres/fixture.hpp"
#include "tests/support/cup.hpp"

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;
using PostgresDriver = OnPostgres;

TEST_F(PostgresDriver, ValuesComeBackAsTheyWent) {
    const std::string bytes("\0\xFF'", 3);
    int rows = 0;
    observer.select("SELECT $1, $2, $3, $4, $5, $6, -7",
                    {std::numeric_limits<std::int64_t>::min(), "小明", bytes_in(bytes), std::string_view(),
                     std::optional<Bytes>(), std::optional<std::int64_t>()},
                    [&](const Row& row) {
                        ++rows;
                        EXPECT_EQ(row.integer(0), std::numeric_limits<std::int64_t>::min());
                        EXPECT_EQ(number_from(observer, "SELECT 300"), 300) << "a visit may run a statement";
                        EXPECT_EQ(row.text(1), "小明");
                        EXPECT_EQ(row.text(2), bytes);
                        EXPECT_TRUE(!row.is_null(3) && row.is_null(4) && row.is_null(5));
                        EXPECT_EQ(row.integer(6), -7);
                    });
    EXPECT_EQ(rows, 1);
}

TEST_F(PostgresDriver, TextThatItCannotHoldFindsNothingAndHaltsNothing) {
    Tenant tenant(link);
    for (const std::string& text : {std::string("a\0b", 3), std::string("\xFF"), std::string("\xED\xA0\x80")}) {
        EXPECT_EQ(tenant.store.find_game(text), std::nullopt);
        EXPECT_FALSE(tenant.store.tournaments().find(text, TournamentStore::Depth::lists));
        tenant.store.transact([&] { tenant.store.moderation().set_notice(text); });
        EXPECT_THAT(tenant.store.load().notice.value(), testing::HasSubstr("\uFFFD"));
    }
}

TEST_F(PostgresDriver, AFailedPipelineStoresNothingAndLeavesTheConnectionFit) {
    observer.execute("CREATE TABLE numbers (number BIGINT PRIMARY KEY, padding TEXT)");
    const auto insert = [&](std::int64_t count, std::int64_t extra) {
        observer.transact([&] {
            for (std::int64_t number = 0; number < count; ++number)
                observer.post("INSERT INTO numbers VALUES ($1, $2)", {number, std::string(1000, 'x')});
            observer.post("INSERT INTO numbers VALUES ($1)", {extra});
            observer.post("UPDATE numbers SET padding = NULL WHERE number = 0", {});
        });
    };
    EXPECT_THAT([&] { insert(10, 5); }, fails_with("duplicate key"));
    insert(10'000, -1);
    EXPECT_EQ(number_from(observer, "SELECT count(padding) FROM numbers"), 9999);

    const auto swallow_an_error = [&] { EXPECT_THROW(observer.change("SELECT 1 / 0", {}), DatabaseFailure); };
    EXPECT_THAT([&] { observer.transact(swallow_an_error); }, fails_with("rolled back"));
}

TEST_F(PostgresDriver, ADeadConnectionIsReplacedButNotWithinATransaction) {
    Tenant tenant(link, Postgres::Claim::sole);
    end_other_sessions();
    tenant.store.commit(batch_with_entry(1));
    end_other_sessions();
    EXPECT_EQ(tenant.store.find_game("id"), std::nullopt);

    const auto lose_it_midway = [&] {
        tenant.database.change("DELETE FROM journal", {});
        end_other_sessions();
        EXPECT_THROW(tenant.database.change("DELETE FROM clock", {}), DatabaseFailure);
        EXPECT_THROW(tenant.database.change("DELETE FROM clock", {}), DatabaseFailure);
    };
    EXPECT_THROW(tenant.store.transact(lose_it_midway), DatabaseFailure);
    EXPECT_EQ(number_from(tenant.database, "SELECT count(*) FROM journal, clock"), 1);
}

TEST_F(PostgresDriver, GivesUpOnSilenceAndWhatItGaveUpNeverComesLater) {
    std::atomic<bool> must_stop = false;
    Tenant tenant({.url = link.url, .patience = 10min, .must_stop = &must_stop});
    tenant.store.commit(batch_with_entry(1));
    const auto backend = static_cast<pid_t>(number_from(tenant.database, "SELECT pg_backend_pid()"));
    ASSERT_EQ(kill(backend, SIGSTOP), 0);
    must_stop = true;
    EXPECT_THAT([&] { tenant.store.commit(batch_with_entry(2)); }, fails_with("no answer"));
    must_stop = false;

    auto retry = std::async(std::launch::async, [&] { tenant.store.commit(batch_with_entry(3)); });
    await_a_wait_for_a_lock();
    kill(backend, SIGCONT);
    retry.get();
    EXPECT_THAT(select_ids<int>(observer, "SELECT id FROM journal ORDER BY id", {}), testing::ElementsAre(1, 3));
}

TEST_F(PostgresDriver, EndsASlowStatementAndCommitsSynchronously) {
    observer.execute("ALTER DATABASE " + texts_from(observer, "SELECT current_database()").at(0) +
                     " SET synchronous_commit = off");
    Postgres database({.url = link.url, .patience = 1500ms});
    EXPECT_THAT(texts_from(database, "SHOW synchronous_commit"), testing::ElementsAre("on"));
    EXPECT_THAT(texts_from(database, "SHOW idle_in_transaction_session_timeout"), testing::ElementsAre("5s"));
    EXPECT_THROW(database.change("SELECT pg_sleep(600)", {}), DatabaseFailure);
}

TEST_F(PostgresDriver, AFailureIsNeverTakenForDamage) {
    Tenant tenant(link);
    for (const std::string only : {"rooms", "tournaments"}) {
        test::Cup cup;
        cup.enter(2);
        cup.direct("pair_round");
        cup.club.host.database().execute("DELETE FROM journal; DELETE FROM " +
                                         std::string(only == "rooms" ? "tournaments" : "rooms"));
        tenant.database.transact([&] { transfer(cup.club.host.database(), tenant.database); });
        observer.execute("ALTER TABLE players RENAME TO hidden");
        EXPECT_THROW(tenant.store.load(), DatabaseFailure) << only;
        observer.execute("ALTER TABLE hidden RENAME TO players");
        EXPECT_THAT(tenant.store.load().damage, testing::IsEmpty());
    }
}

TEST_F(PostgresDriver, APageOfGamesReadsNoMoreWhenThereAreMany) {
    const Tenant tenant(link);
    observer.execute(
        "INSERT INTO games (id, ended_ms, listed, rule, black, white, record) "
        "SELECT n, n, 1, 'renju', n % 2, 1 - n % 2, '' FROM generate_series(1, 5000) AS n; ANALYZE games");
    for (const GameQuery& query : {GameQuery{}, GameQuery{.player = PlayerId{1}}}) {
        Postgres reader(link);
        reader.read_together([&] {
            EXPECT_EQ(find_game_numbers(reader, query).numbers.size(), games_per_page);
            EXPECT_THAT(number_from(reader,
                                    "SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int8 FROM pg_class "
                                    "WHERE relname LIKE 'games%'"),
                        testing::AllOf(testing::Gt(30), testing::Lt(500)));
        });
    }
}

TEST_F(PostgresDriver, ListsAllClassesAndClearsRanks) {
    Tenant tenant(link);
    const ClassId id = tenant.store.classes().create({.name = "5b"});
    EXPECT_EQ(tenant.store.classes().list(std::nullopt).size(), 1U);
    EXPECT_EQ(tenant.store.classes().find(id).value().name, "5b");

    observer.execute("INSERT INTO entrants VALUES ('cup', 1, NULL, 'Ada', '{}', 1)");
    tenant.store.commit({.writes = {TournamentChange{"cup", tournament_change::Ranks{}}}});
    EXPECT_EQ(number_from(observer, "SELECT count(rank) FROM entrants"), 0);
}

TEST(PostgresUrl, IsDescribedOrRefusedWithoutItsPassword) {
    EXPECT_EQ(describe_postgres_url("postgresql://me:se%40cret@db:5433/go?password=secret"), "postgresql://db:5433/go");
    EXPECT_EQ(describe_postgres_url("postgres:///go?host=/run/postgresql"), "postgresql:///run/postgresql/go");
    for (const char* url : {"postgresql://me:a@secret@db/go", "postgresql://me:12/secret@db/go", "password=secret",
                            "postgresql://me:secret/go", "postgresql://me:secret%zz@db", "mysql://me:secret@db",
                            "postgresql://db/go?password=a&secret", "postgresql://me:secret@[::1/go"}) {
        EXPECT_THAT([&] { describe_postgres_url(url); },
                    testing::ThrowsMessage<StoreError>(testing::Not(testing::HasSubstr("secret"))))
            << url;
    }
}

}  // namespace
}  // namespace gomoku::server
