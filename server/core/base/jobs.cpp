#include "server/core/base/jobs.hpp"

namespace gomoku::server {
namespace {

/// One can take seconds, and each holds a copy of its table.
constexpr std::size_t pairings_per_address = 16;

}  // namespace

bool Jobs::has_room(Lane lane, const std::string& address) const {
    const auto found = askers_.find(lane);
    if (found == askers_.end()) return true;
    const auto& askers = found->second;
    if (lane == Lane::hashing || lane == Lane::analysing) {
        const std::size_t most = lane == Lane::hashing ? limits_.password_jobs : limits_.analysis_jobs;
        const bool has_half_the_queue = limits_.rate_limited && 2 * askers.count(address) >= most;
        return askers.size() < most && !has_half_the_queue;
    }
    if (lane == Lane::archiving) return askers.empty();
    if (lane == Lane::pairing) return askers.count(address) < pairings_per_address;
    if (lane == Lane::browsing) return askers.size() < limits_.archive_queries;
    return askers.size() < 2 * limits_.connections;  // Each has one job at a time, which may outlive it.
}

void Jobs::start_any(Job job, std::function<void(std::any, Instant)> sequel, const std::string& address, Instant now) {
    const JobId id{++started_};
    askers_[job.lane].insert(address);
    pending_.emplace(id, Pending{job.lane, address, std::move(sequel)});
    if (job.wait > Duration::zero()) {
        const Instant due = now + job.wait;
        waiting_.emplace(due, std::pair(id, std::move(job)));
    } else {
        effects_.start_job(id, std::move(job));
    }
}

std::optional<Instant> Jobs::next_due() const {
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.begin()->first);
}

void Jobs::run_due(Instant now) {
    while (!waiting_.empty() && waiting_.begin()->first <= now) {
        auto [id, job] = std::move(waiting_.extract(waiting_.begin()).mapped());
        effects_.start_job(id, std::move(job));
    }
}

void Jobs::finish(JobId id, std::any result, Instant now) {
    const Pending job = std::move(pending_.extract(id).mapped());
    auto& askers = askers_.at(job.lane);
    askers.erase(askers.find(job.address));
    job.sequel(std::move(result), now);
}

}  // namespace gomoku::server
