#include <future>

#include "tests/server/store/postgres/fixture.hpp"

namespace gomoku::server {
namespace {

constexpr NodeId ann{11};
constexpr NodeId bob{22};
constexpr Duration long_life = std::chrono::hours(1);

/// Ann is alive and owns shard 3. Bob is alive.
class PostgresLeases : public OnPostgres {
protected:
    PostgresLeases() {
        leases.renew(ann, true, long_life);
        leases.renew(bob, false, long_life);
        anns = leases.take({Shard{3}, 0}, ann).value();
    }

    /// Has her begin a commit, and does `meanwhile` before she ends it.
    void while_ann_commits(const std::function<void()>& meanwhile) {
        of_ann.database.transact_under({Guard::Lock::none, {anns}}, [&] {
            of_ann.database.take_time();
            of_ann.database.change("INSERT INTO journal VALUES (1, 'ABCDEF', 0, 0, 'h8', 0)", {});
            meanwhile();
        });
    }

    Tenant of_ann{{link.url, application_of(ann)}};
    Tenant of_bob{{link.url, application_of(bob)}};
    ClusterStore& leases = of_bob.store.cluster();
    Lease anns;
};

TEST_F(PostgresLeases, PassOnlyWhenReleasedOrRunOut) {
    Roll roll = leases.renew(bob, false, long_life);
    EXPECT_THAT(roll.is_fit, testing::ElementsAre(std::pair(ann, true), std::pair(bob, false)));
    EXPECT_EQ(roll.shards[3].owner, ann);
    EXPECT_EQ(roll.shards.back().owner, std::nullopt);
    EXPECT_EQ(leases.take(anns, bob), std::nullopt);

    leases.release(anns);
    const Lease bobs = leases.take(anns, bob).value();
    EXPECT_EQ(bobs.epoch, 2);
    leases.release(anns);
    EXPECT_EQ(leases.renew(ann, true, long_life).shards[3].owner, bob);

    leases.renew(bob, true, Duration());
    roll = leases.renew(ann, true, long_life);
    EXPECT_EQ(roll.is_fit.size(), 1U);
    EXPECT_EQ(roll.shards[3].owner, std::nullopt);
    EXPECT_EQ(leases.take(anns, ann), std::nullopt) << "the epoch has changed";
    EXPECT_TRUE(leases.take(bobs, ann));
}

TEST_F(PostgresLeases, ATakeoverWaitsForAnOpenCommitAndFencesOffTheNext) {
    leases.release(anns);
    std::future<std::optional<Lease>> takeover;
    while_ann_commits([&] {
        takeover = std::async(std::launch::async, [&] { return leases.take(anns, bob); });
        await_a_wait_for_a_lock();
    });
    const Lease bobs = takeover.get().value();
    EXPECT_EQ(of_bob.store.load_part({Part::Kind::shard, bobs}).last_entry, EntryId{1});

    const Batch stale = batch_with_entry(2, anns);
    const Batch fresh = batch_with_entry(3, bobs);
    const Batch other = batch_with_entry(4, leases.take({Shard{31}, 0}, bob));
    EXPECT_THAT([&] { of_ann.store.commit(stale); }, fails_with("taken over"));
    EXPECT_THAT([&] { of_ann.store.commit_together(std::array{&other, &stale}); }, fails_with("taken over"));
    EXPECT_THAT([&] { of_bob.store.commit_together(std::array{&stale, &fresh}); }, fails_with("taken over"));
    of_bob.store.commit_together(std::array{&fresh, &other, &fresh});
    EXPECT_THAT(select_ids<int>(observer, "SELECT id FROM journal ORDER BY id", {}), testing::ElementsAre(1, 3, 4));
}

TEST_F(PostgresLeases, AnOwnerThatFrozeWithItsLocksLosesThemWithItsLife) {
    const auto take_over = [&] {
        leases.resign(ann);
        leases.renew(bob, true, long_life);
        EXPECT_TRUE(leases.take(anns, bob));
    };
    EXPECT_THROW(while_ann_commits(take_over), DatabaseFailure);
    EXPECT_EQ(number_from(observer, "SELECT count(*) FROM journal"), 0);
}

TEST_F(PostgresLeases, NewsIsNumberedAsItCommitsAndMovesDoNotWaitForIt) {
    const std::string binary("\0\xFF", 2);
    Tenant mover(link);
    std::future<void> second;
    of_ann.store.transact([&] {
        of_ann.database.take_time();
        EXPECT_EQ(of_ann.store.cluster().post_news(binary), 1);
        second = std::async(std::launch::async, [&] { of_bob.store.transact([&] { leases.post_news("second"); }); });
        await_a_wait_for_a_lock();
        mover.store.commit(batch_with_entry(1, anns));
    });
    second.get();
    using testing::FieldsAre;
    EXPECT_THAT(leases.news_after(0), testing::ElementsAre(FieldsAre(1, binary), FieldsAre(2, "second")));

    observer.change("UPDATE news SET time_ms = time_ms - 1 - $1", {ClusterStore::life_of_news.count()});
    of_bob.store.transact([&] { leases.post_news("third"); });
    EXPECT_THAT(leases.news_after(0), testing::ElementsAre(FieldsAre(3, "third")));
    EXPECT_EQ(of_ann.store.load_part({Part::Kind::front}).last_news, 3);
}

}  // namespace
}  // namespace gomoku::server
