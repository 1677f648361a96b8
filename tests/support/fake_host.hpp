#pragma once

#include <deque>
#include <functional>
#include <random>

#include "server/core/hub.hpp"
#include "server/store/sql_store.hpp"
#include "tests/support/test_database.hpp"

namespace gomoku::test {

/// Runs a hub with fake time, randomness and password hashing, on a database in memory. Nothing that the hub asks
/// for happens until the caller says so, and so any order of events can be staged.
class FakeHost final : public server::Effects {
public:
    using Receiver = std::function<void(server::ConnectionId, const std::string&)>;

    struct PendingJob {
        server::JobId id{};
        server::Job job;
        std::any result;  ///< Empty until it is worked on.
    };

    FakeHost(server::HubConfig config, Receiver receiver, std::uint64_t seed = 5);

    server::Hub& hub() { return hub_.value(); }
    server::Database& database() { return database_.as_sqlite(); }
    server::Store& store() { return store_; }
    Instant now() const { return now_; }

    server::ConnectionId connect(const std::string& address);
    server::ConnectionId connect_console();
    void receive(server::ConnectionId connection, std::string_view text) { hub().receive(connection, text, now_); }
    void disconnect(server::ConnectionId connection) { hub().disconnect(connection, now_); }

    /// Moves time on, and wakes the hub if its alarm has passed, as often as it asks.
    void advance(Duration time, const std::function<void()>& after_each_wake = {});

    /// The commit that the hub is waiting for, if any. Writing it and reporting on it are separate steps.
    const std::shared_ptr<const server::Batch>& pending_commit() const { return pending_commit_; }
    void write_pending_commit() { store_.commit(*pending_commit_); }
    void report_commit(bool stored);

    /// Writes and reports commits until none is pending; if the disk is full, fails the one that is.
    void run_commits(bool disk_full = false);

    /// Oldest first. Working on one and reporting on it are separate steps; one that was not worked on has failed.
    const std::deque<PendingJob>& pending_jobs() const { return jobs_; }
    void work_on_job(std::size_t index);
    void report_job(std::size_t index);

    // Each does both for the oldest job of its kind, and is false if there was none.
    bool run_query();
    bool run_calculation();
    bool run_search();  ///< The computer plays its first thought.
    bool run_analysis();

    /// Loses all but the database, and starts a new hub on it after the downtime. The next advance() wakes it.
    void crash(Duration downtime = {});

    std::vector<server::ConnectionId> expelled;
    std::vector<server::ConnectionId> pinged;
    std::string log_text;

private:
    void send(server::ConnectionId connection, const server::SharedText& message) override {
        receiver_(connection, *message);
    }
    void send_to_crowd(const server::Crowd& crowd, const server::SharedText& message) override {
        for (const server::ConnectionId connection : crowd) send(connection, message);
    }
    void expel(server::ConnectionId connection, const char* /*reason*/) override { expelled.push_back(connection); }
    void set_reading(server::ConnectionId /*connection*/, bool /*reading*/) override {}  // The hub must cope anyway.
    void measure_lag(server::ConnectionId connection) override { pinged.push_back(connection); }
    void commit(std::shared_ptr<const server::Batch> batch) override;
    void wake_at(Instant time) override { alarm_ = time; }
    void start_job(server::JobId id, server::Job job) override { jobs_.push_back({id, std::move(job)}); }
    void log(const std::string& line) override { log_text.append(line).push_back('\n'); }
    std::uint64_t random() override { return random_(); }
    WallTime wall_time() override;

    bool run_job(std::initializer_list<server::Lane> lanes);

    server::HubConfig config_;
    Receiver receiver_;
    std::mt19937_64 random_;
    TestDatabase database_;
    server::SqlStore store_{database_};
    Instant now_;
    std::uint64_t connections_ = 0;
    std::optional<Instant> alarm_;
    std::shared_ptr<const server::Batch> pending_commit_;
    std::deque<PendingJob> jobs_;
    std::optional<server::Hub> hub_;
};

}  // namespace gomoku::test
