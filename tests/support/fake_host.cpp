#include "tests/support/fake_host.hpp"

#include "common/computer/computer.hpp"
#include "server/core/people/qr_code.hpp"
#include "server/store/loader.hpp"
#include "server/store/schema.hpp"

namespace gomoku::test {
namespace {

server::Database empty_database() {
    server::Database database(":memory:", server::Database::Access::create);
    create_schema(database);
    return database;
}

server::JobResult check_password(const server::PasswordJob& job) {
    const std::string hash = "hash of " + job.password;
    return {job.known_hash.value_or(hash) == hash ? std::optional(hash) : std::nullopt};
}

}  // namespace

FakeHost::FakeHost(server::HubConfig config, Receiver receiver, std::uint64_t seed)
    : config_(std::move(config)),
      receiver_(std::move(receiver)),
      random_(seed),
      database_(empty_database()),
      writer_(database_) {
    crash();
}

server::ConnectionId FakeHost::connect(const std::string& address) {
    const server::ConnectionId connection{++connections_};
    hub().connect(connection, address, now_);
    return connection;
}

void FakeHost::advance(Duration time) {
    now_ += time;
    while (alarm_ && *alarm_ <= now_) {
        alarm_.reset();
        hub().wake(now_);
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

bool FakeHost::run_job() {
    if (jobs_.empty()) return false;
    const auto [connection, job] = jobs_.front();
    jobs_.pop_front();
    const auto* qr = std::get_if<server::QrJob>(&job);
    hub().finish_job(connection, qr != nullptr ? draw_qr_code(*qr) : check_password(std::get<server::PasswordJob>(job)),
                     now_);
    return true;
}

bool FakeHost::run_search() {
    if (searches.empty()) return false;
    const server::Search search = std::move(searches.front());
    searches.pop_front();
    const Deed deed = computer::take_turn(search.game, search.level, search.seed, [] { return true; });
    hub().finish_search(search.room, search.turn, deed, now_);
    return true;
}

void FakeHost::crash(Duration downtime) {
    alarm_.reset();
    pending_commit_.reset();
    jobs_.clear();
    searches.clear();
    now_ += downtime;
    Effects& effects = *this;
    hub_.emplace(config_, load_saved(database_), effects, now_);
    alarm_ = now_;
}

void FakeHost::commit(std::shared_ptr<const server::Batch> batch) {
    if (pending_commit_) throw std::logic_error("a second commit while one is outstanding");
    pending_commit_ = std::move(batch);
}

void FakeHost::start_job(server::ConnectionId connection, server::Job job) {
    jobs_.emplace_back(connection, std::move(job));
}

WallTime FakeHost::wall_time() {
    return WallTime(std::chrono::floor<Duration>(now_.time_since_epoch()));
}

}  // namespace gomoku::test
