#include "server/store/postgres/postgres.hpp"

#include <cassert>
#include <random>
#include <set>
#include <thread>

#include "server/store/columns.hpp"

namespace gomoku::server {
namespace {

/// Bounds the memory for statements and their results.
constexpr std::size_t longest_pipeline = 4096;

constexpr Duration patience_for_long_work = std::chrono::hours(1);

// A server that was killed holds its claim until PostgreSQL notices.
constexpr int tries_to_claim = 20;
constexpr Duration pause_between_claims{100};

// The advisory locks: (1, 1) puts the changes to people in an order, and (1, 2) is the claim.
constexpr std::string_view lock_people = "SELECT pg_advisory_xact_lock(1, 1)";
constexpr std::string_view share_people = "SELECT pg_advisory_xact_lock_shared(1, 1)";
constexpr std::string_view try_sole_claim = "SELECT pg_try_advisory_lock(1, 2)";
constexpr std::string_view try_shared_claim = "SELECT pg_try_advisory_lock_shared(1, 2)";

constexpr std::string_view end_holder_of_lock =
    "SELECT pg_terminate_backend(pid) FROM pg_locks "
    "WHERE locktype = 'advisory' AND objsubid = 1 AND (classid::int8 << 32 | objid::int8) = $1";

/// It must raise an error, since COMMIT may be on its way already. Whoever changes `gomoku` locks the whole table, and
/// so waits for every transaction that has run this. $3 has an epoch or NULL for each shard, and $4 counts the leases.
constexpr std::string_view check_tenure_and_leases = R"(
SELECT CASE
    WHEN format <> $1 THEN refuse('a newer gomoku-server has changed the schema to format ' || format ||
                                  '; this one knows up to ' || $1)
    WHEN era <> $2 THEN refuse('another gomoku-server has taken this database over; stop this one')
    WHEN $4 = 0 THEN NULL
    WHEN $4 <> (SELECT count(*) FROM (SELECT FROM shards WHERE epoch = (SELECT $3::int8[])[id + 1] FOR SHARE) AS held)
        THEN refuse('a shard has been taken over')
END FROM gomoku)";

std::int64_t draw_lock() {
    std::random_device source;
    return std::uniform_int_distribution<std::int64_t>(0)(source);
}

}  // namespace

Postgres::Postgres(PostgresLink link, Claim claim, std::optional<Tenure> tenure)
    : link_(std::move(link)), claim_(claim), tenure_(tenure), own_lock_(draw_lock()) {
    connect();
}

std::size_t Postgres::change(std::string_view sql, Parameters parameters) {
    PostgresSession& current = session();
    // Without BEGIN, what is sent together is one transaction.
    if (!is_in_transaction_) send_checks(current, {});
    return current.run(sql, parameters).changed_rows();
}

void Postgres::post(std::string_view sql, Parameters parameters) {
    assert(is_in_transaction_);
    session_->send(sql, parameters);
    if (session_->queued() >= longest_pipeline) session_->finish();
}

void Postgres::select(std::string_view sql, Parameters parameters, const std::function<void(const Row&)>& visit) {
    session().run(sql, parameters).visit_rows(visit);
}

void Postgres::transact_under(const Guard& guard, const std::function<void()>& work) {
    run_transaction("BEGIN", [&] {
        if (guard.lock != Guard::Lock::none) post(guard.lock == Guard::Lock::shared ? share_people : lock_people, {});
        send_checks(*session_, guard.leases);
        work();
    });
}

void Postgres::read_together(const std::function<void()>& work) {
    if (is_in_transaction_) {
        work();
    } else {
        run_transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", work);
    }
}

void Postgres::execute(const std::string& sql) {
    change("DO $do$ BEGIN EXECUTE $script$" + sql + "$script$; END $do$", {});
}

void Postgres::take_time() {
    post(
        "SELECT set_config('statement_timeout', $1::text, true), "
        "set_config('idle_in_transaction_session_timeout', $1::text, true)",
        {patience_for_long_work.count()});
    session_->set_patience(patience_for_long_work);
}

PostgresSession& Postgres::session() {
    if (is_in_transaction_) return *session_;
    if (!session_ || session_->has_ended()) connect();
    session_->set_patience(link_.patience);
    return *session_;
}

/// A commit that was given up may still be on its way, and must not come after later ones. So the last session is
/// ended first.
void Postgres::connect() {
    session_.reset();
    auto fresh = std::make_unique<PostgresSession>(link_);
    fresh->send(end_holder_of_lock, {own_lock_});
    fresh->send("SELECT pg_advisory_lock($1)", {own_lock_});
    send_checks(*fresh, {});
    fresh->finish();
    if (claim_ != Claim::none) stake_claim(*fresh);
    session_ = std::move(fresh);
}

void Postgres::stake_claim(PostgresSession& fresh) const {
    for (int tries = 0; tries < tries_to_claim; ++tries) {
        if (fresh.run(claim_ == Claim::sole ? try_sole_claim : try_shared_claim, {}).integer(0) == 1) return;
        std::this_thread::sleep_for(pause_between_claims);
    }
    throw DatabaseFailure(
        claim_ == Claim::sole
            ? "another gomoku-server is using it; servers can share a database only if all have --nats"
            : "a gomoku-server without --nats is using it; stop that one first");
}

void Postgres::send_checks(PostgresSession& target, const std::vector<Lease>& leases) const {
    if (!tenure_) return;
    // Two epochs of one shard count twice, and so fail.
    std::set<std::pair<std::size_t, std::int64_t>> distinct;
    for (const Lease& lease : leases) distinct.emplace(index_of(lease.shard), lease.epoch);
    std::array<std::optional<std::int64_t>, shard_count> by_shard;
    for (const auto& [index, epoch] : distinct) by_shard.at(index) = epoch;
    std::string epochs = "{";
    for (const auto& epoch : by_shard) epochs.append(epoch ? std::to_string(*epoch) : "NULL").push_back(',');
    epochs.back() = '}';
    target.send(check_tenure_and_leases, {tenure_->format, tenure_->era, epochs, number_of(distinct.size())});
}

void Postgres::run_transaction(std::string_view begin, const std::function<void()>& work) {
    assert(!is_in_transaction_);
    session().send(begin, {});
    is_in_transaction_ = true;
    try {
        work();
        // After an error that the work has swallowed, COMMIT rolls back without another.
        if (session_->run("COMMIT", {}).command() != "COMMIT")
            throw DatabaseFailure("PostgreSQL: the transaction was rolled back");
        is_in_transaction_ = false;
    } catch (...) {
        roll_back();
        throw;
    }
}

void Postgres::roll_back() {
    is_in_transaction_ = false;
    try {
        session_->run("ROLLBACK", {});
    } catch (const DatabaseFailure&) {
        session_.reset();  // Which rolls back too.
    }
}

}  // namespace gomoku::server
