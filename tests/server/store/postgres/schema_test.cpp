#include <future>

#include "tests/server/store/postgres/fixture.hpp"

namespace gomoku::server {
namespace {

using Claim = Postgres::Claim;

class PostgresSchema : public OnPostgres {
protected:
    /// Columns with their types, and indexes with the columns by which they are ordered.
    void expect_alike(Database& sqlite) {
        const std::string both = " NOT IN ('gomoku', 'service', 'nodes', 'shards', 'news')";
        EXPECT_THAT(texts_from(observer,
                               "SELECT table_name || '.' || column_name || ' ' || data_type || "
                               "coalesce(' ' || collation_name, '') || ' ' || is_nullable "
                               "FROM information_schema.columns WHERE table_schema = 'public' AND table_name" +
                                   both),
                    testing::UnorderedElementsAreArray(texts_from(sqlite, R"(
            SELECT t.name || '.' || c.name ||
                   CASE c.type WHEN 'INTEGER' THEN ' bigint' WHEN 'TEXT' THEN ' text C' WHEN 'BLOB' THEN ' bytea' END ||
                   iif(c."notnull" OR c.pk, ' NO', ' YES')
            FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
            WHERE t.type = 'table' AND t.name <> 'sqlite_sequence')")));

        EXPECT_THAT(texts_from(observer,
                               "SELECT indexname || ' ' || substring(indexdef FROM '\\(([^)]*)\\)') || "
                               "CASE WHEN indexdef LIKE '% WHERE %' THEN ' partial' ELSE '' END FROM pg_indexes "
                               "WHERE schemaname = 'public' AND indexdef NOT LIKE '% UNIQUE %' AND tablename" +
                                   both),
                    testing::UnorderedElementsAreArray(texts_from(sqlite, R"(
            SELECT i.name || ' ' || (
                SELECT group_concat(coalesce(x.name, (SELECT name FROM pragma_table_info(t.name) WHERE pk = 1)), ', ')
                FROM pragma_index_xinfo(i.name) AS x WHERE x.cid >= 0 OR NOT EXISTS (
                    SELECT 1 FROM pragma_table_info(t.name) JOIN pragma_index_info(i.name) USING (name) WHERE pk = 1)
            ) || iif(i.partial, ' partial', '')
            FROM sqlite_schema AS t, pragma_index_list(t.name) AS i WHERE t.type = 'table' AND i.origin = 'c')")));
    }

    static Migrations with_a_later_step() {
        Migrations steps = schema_migrations();
        steps.emplace_back(R"(
            ALTER TABLE players ADD motto TEXT NOT NULL DEFAULT '';
            CREATE TABLE badges (id INTEGER PRIMARY KEY, player INTEGER NOT NULL, picture BLOB) STRICT;
            CREATE INDEX badges_by_player ON badges (player, id))");
        return steps;
    }
};

TEST_F(PostgresSchema, IsSqlitesNowAndAfterALaterStep) {
    Database sqlite(":memory:", Database::Access::create);
    create_schema(sqlite);
    Postgres database(link, Claim::shared);
    move_in(database);
    expect_alike(sqlite);

    migrate(sqlite, with_a_later_step());
    move_in(database, nullptr, with_a_later_step());
    expect_alike(sqlite);
}

TEST_F(PostgresSchema, IsMadeOnceByServersThatStartTogether) {
    const auto start = [this] { return Tenant(link).database.tenure().value().era; };
    auto first = std::async(std::launch::async, start);
    auto second = std::async(std::launch::async, start);
    const std::int64_t era = start();
    EXPECT_EQ(first.get(), era);
    EXPECT_EQ(second.get(), era);
}

TEST_F(PostgresSchema, ANewerOneStopsOlderServersAndAFailedStepChangesNothing) {
    Tenant older(link);
    Postgres newer(link, Claim::shared);
    Migrations steps = with_a_later_step();
    steps.emplace_back("nonsense");
    EXPECT_THAT([&] { move_in(newer, nullptr, steps); }, fails_with("nonsense"));
    older.store.commit(batch_with_entry(1));

    move_in(newer, nullptr, with_a_later_step());
    const auto refused = fails_with("a newer gomoku-server");
    EXPECT_THAT([&] { older.store.commit(batch_with_entry(2)); }, refused);
    EXPECT_THAT([&] { older.store.cluster().renew(NodeId{1}, true, Duration(1000)); }, refused);
    EXPECT_THAT([&] { const Tenant another(link); }, refused);
    EXPECT_THAT([&] { require_current_schema(observer); }, refused);
    EXPECT_EQ(number_from(observer, "SELECT count(*) + (SELECT count(*) FROM nodes) FROM journal"), 1);
}

TEST_F(PostgresSchema, AForeignDatabaseIsLeftAlone) {
    EXPECT_THAT([&] { require_current_schema(observer); }, fails_with("it is empty"));
    observer.execute("CREATE TABLE recipes (name TEXT)");
    EXPECT_THAT([&] { const Tenant tenant(link); }, fails_with("it has the table recipes"));
    EXPECT_EQ(number_from(observer, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), 1);

    const std::string latin = test::LocalPostgres::shared().make_database("ENCODING LATIN1 TEMPLATE template0");
    EXPECT_THAT([&] { const Tenant tenant({latin}); }, fails_with("must be UTF8"));
}

TEST_F(PostgresSchema, AServerByItselfAndAClusterExcludeAndFenceEachOther) {
    Tenant node(link);
    EXPECT_THAT([&] { const Tenant alone(link, Claim::sole); }, fails_with("another gomoku-server is using it"));
    node.store.commit(batch_with_entry(1));

    end_other_sessions();
    Tenant alone(link, Claim::sole);
    EXPECT_THAT([&] { const Tenant another(link); }, fails_with("without --nats is using it"));
    EXPECT_THAT([&] { node.store.commit(batch_with_entry(2)); }, fails_with("has taken this database over"));
    alone.store.commit(batch_with_entry(3));

    for (const Claim successor : {Claim::shared, Claim::sole}) {
        end_other_sessions();
        Tenant replaced(link, Claim::sole);
        replaced.database.change("SELECT pg_advisory_unlock_all()", {});
        const Tenant next(link, successor);
        EXPECT_THAT([&] { replaced.store.commit(batch_with_entry(4)); }, fails_with("has taken this database over"));
    }
    EXPECT_THAT(select_ids<int>(observer, "SELECT id FROM journal ORDER BY id", {}), testing::ElementsAre(1, 3));
}

TEST(PostgresService, HasANameThatACopyOfTheDatabaseLacks) {
    const auto name_in = [](const std::string& url) {
        Tenant tenant({url});
        return texts_from(tenant.database, "SELECT name FROM service").at(0);
    };
    const std::string original = test::LocalPostgres::shared().make_database();
    const std::string name = name_in(original);
    EXPECT_THAT(name, testing::MatchesRegex("[a-z0-9-]+"));
    EXPECT_EQ(name_in(original), name);
    const std::string as_template = "TEMPLATE " + original.substr(original.rfind('/') + 1);
    EXPECT_NE(name_in(test::LocalPostgres::shared().make_database(as_template)), name);
}

}  // namespace
}  // namespace gomoku::server
