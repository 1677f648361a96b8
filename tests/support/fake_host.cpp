#include "tests/support/fake_host.hpp"

#include "tests/support/fake_workbench.hpp"

namespace gomoku::test {

using server::Lane;

FakeHost::FakeHost(server::HubConfig config, Receiver receiver, std::uint64_t seed)
    : config_(std::move(config)), receiver_(std::move(receiver)), random_(seed) {
    crash();
}

server::ConnectionId FakeHost::connect(const std::string& address) {
    const server::ConnectionId connection{++connections_};
    hub().connect(connection, address, now_);
    return connection;
}

server::ConnectionId FakeHost::connect_console() {
    const server::ConnectionId connection{++connections_};
    hub().connect_console(connection, now_);
    return connection;
}

void FakeHost::advance(Duration time, const std::function<void()>& after_each_wake) {
    now_ += time;
    while (alarm_ && *alarm_ <= now_) {
        alarm_.reset();
        hub().wake(now_);
        if (after_each_wake) after_each_wake();
    }
}

void FakeHost::report_commit(bool stored) {
    pending_commit_.reset();
    hub().finish_commit(stored, now_);
}

void FakeHost::run_commits(bool disk_full) {
    while (pending_commit_) {
        if (!disk_full) write_pending_commit();
        report_commit(!disk_full);
    }
}

void FakeHost::work_on_job(std::size_t index) {
    FakeWorkbench bench(store_, jobs_.at(index).job.lane);
    jobs_.at(index).result = jobs_.at(index).job.run(bench);
}

void FakeHost::report_job(std::size_t index) {
    PendingJob done = std::move(jobs_.at(index));
    jobs_.erase(jobs_.begin() + static_cast<std::ptrdiff_t>(index));
    hub().finish_job(done.id, std::move(done.result), now_);
}

bool FakeHost::run_query() {
    return run_job({Lane::lookup, Lane::browsing, Lane::writing, Lane::pairing, Lane::archiving});
}

bool FakeHost::run_calculation() {
    return run_job({Lane::hashing, Lane::drawing});
}

bool FakeHost::run_search() {
    return run_job({Lane::searching});
}

bool FakeHost::run_analysis() {
    return run_job({Lane::analysing});
}

bool FakeHost::run_job(std::initializer_list<Lane> lanes) {
    for (std::size_t index = 0; index < jobs_.size(); ++index) {
        if (std::ranges::count(lanes, jobs_[index].job.lane) == 0) continue;
        work_on_job(index);
        report_job(index);
        return true;
    }
    return false;
}

void FakeHost::crash(Duration downtime) {
    alarm_.reset();
    pending_commit_.reset();
    jobs_.clear();
    now_ += downtime;
    Effects& effects = *this;
    hub_.emplace(config_, store_.load(), effects, now_);
    alarm_ = now_;
}

void FakeHost::commit(std::shared_ptr<const server::Batch> batch) {
    if (pending_commit_) throw std::logic_error("a second commit while one is outstanding");
    pending_commit_ = std::move(batch);
}

WallTime FakeHost::wall_time() {
    return WallTime(std::chrono::floor<Duration>(now_.time_since_epoch()));
}

}  // namespace gomoku::test
