#include "server/core/hub.hpp"

#include <utility>

namespace gomoku::server {

Hub::Hub(HubConfig config, Saved saved, Effects& effects, Instant now, Cluster& cluster)
    : clock_(saved.time, now),
      realm_(std::move(config), std::move(saved), effects, cluster),
      sessions_(realm_),
      archive_sweeper_(realm_.config.limits, realm_.jobs, effects, now) {}

Census Hub::census() const {
    std::size_t timers = sessions_.hello_deadlines().size();
    for (const Timed* part : realm_.timed) timers += part->count_deadlines();
    return {.connections = sessions_.size(),
            .players = realm_.players.size(),
            .rooms = realm_.rooms.by_code().size(),
            .seeks = realm_.seeks.size(),
            .timers = timers};
}

bool Hub::is_to_act(ConnectionId connection) const {
    const Room* room = realm_.rooms.followed_by(connection);
    if (room == nullptr || !room->state().turn) return false;
    return room->table().holder_of(room->state().turn->seat) == sessions_.caller_of(connection).player->id;
}

void Hub::connect(ConnectionId connection, std::string address, Instant now) {
    sessions_.open(connection, std::move(address), now);
    settle(now);
}

void Hub::connect_console(ConnectionId connection, Instant now) {
    sessions_.open_console(connection);
    settle(now);
}

void Hub::receive(ConnectionId connection, std::string_view text, Instant now) {
    sessions_.receive(connection, text, now, clock_.read(now));
    settle(now);
}

void Hub::disconnect(ConnectionId connection, Instant now) {
    sessions_.close(connection, clock_.read(now));
    settle(now);
}

void Hub::note_lag(ConnectionId connection, Duration round_trip, Instant now) {
    sessions_.note_lag(connection, round_trip, clock_.read(now));
    settle(now);
}

void Hub::finish_job(JobId id, std::any result, Instant now) {
    realm_.jobs.finish(id, std::move(result), clock_.read(now));
    settle(now);
}

void Hub::finish_commit(bool stored, Instant now) {
    const bool was_halted = realm_.is_halted;
    overdue_at_.reset();
    set_halted(!stored);
    if (stored) {
        clock_.run(now);
        realm_.stats.commit_latency.add(now - commit_began_);
        realm_.stats.last_commit = now;
        realm_.journal.on_committed();
        drift_ += std::max(now - commit_began_ - commit_patience, Instant::duration::zero());
        if (was_halted || drift_ >= most_drift) {
            realm_.rooms.recover(was_halted ? Outage::of_storage : Outage::of_moments, clock_.read(now));
            drift_ = {};
        }
    } else {
        clock_.stop_at(now);
        ++realm_.stats.failed_commits;
        realm_.journal.on_failed();
        retry_at_ = now + commit_retry_time;
    }
    settle(now);
}

void Hub::end_gathering(Instant now) {
    is_gathering_ = false;
    settle(now);
}

void Hub::wake(Instant now) {
    alarm_.reset();
    sessions_.expire(now);
    if (!realm_.part.is_shard()) archive_sweeper_.run_due(now);
    if (fires(overdue_at_, now)) set_halted(true);
    if (fires(retry_at_, now)) realm_.journal.retry();
    if (!realm_.journal.is_stalled()) run_due_timers(clock_.read(now));
    settle(now);
}

void Hub::recover_from_freeze(Instant now) {
    realm_.rooms.recover(Outage::of_process, clock_.read(now));
    settle(now);
}

Verdict Hub::check_access(const std::string& address, const std::optional<std::string>& code, Instant now) {
    Verdict verdict = realm_.gatekeeper.check_access(address, std::nullopt, code, clock_.read(now), today());
    settle(now);
    return verdict;
}

Verdict Hub::admit_archive_query(const std::string& address, Instant now) {
    if (auto refusal = realm_.gatekeeper.check_quota(address, quota::archive_queries, clock_.read(now))) return refusal;
    realm_.gatekeeper.charge(address, quota::archive_queries, clock_.read(now));
    settle(now);
    return std::nullopt;
}

std::string Hub::open_room(const RoomPlan& plan, Instant now) {
    std::string code = realm_.rooms.open(plan, {}, clock_.read(now)).code();
    settle(now);
    return code;
}

void Hub::run_due_timers(Instant service_now) {
    for (Timed* part : realm_.timed) part->run_due(service_now);
    if (fires(announce_at_, service_now)) {
        realm_.rooms.announce_spectators(service_now);
        realm_.lobby.begin_announcing();
        realm_.feeds.begin_announcing();
    }
    realm_.lobby.announce_some();
    realm_.feeds.announce_some([this](PlayerId player) { return realm_.directory.describe_seats_of(player); });
    if (fires(mark_time_at_, service_now)) realm_.journal.record(TimeMark{});
}

/// Its message passes those that are held, since it explains why they are.
void Hub::set_halted(bool halted) {
    if (std::exchange(realm_.is_halted, halted) == halted) return;
    const SharedText message = serialise(proto::StorageStatus{.working = !halted});
    for (const Caller* caller : realm_.players.callers()) realm_.effects.send(caller->connection, message);
}

void Hub::settle(Instant now) {
    const Instant service_now = clock_.read(now);
    sessions_.close_the_signed_out();
    if (!is_gathering_ && realm_.journal.flush(service_now)) {
        commit_began_ = now;
        overdue_at_ = now + commit_overdue;
        clock_.stop_at(now + commit_patience);
    }

    const bool has_news = realm_.rooms.has_unannounced_spectators() || realm_.lobby.has_unannounced_changes() ||
                          realm_.feeds.has_unannounced_changes();
    if (!announce_at_ && has_news) announce_at_ = service_now + gathering_time;
    const bool is_announcing = realm_.lobby.is_announcing() || realm_.feeds.is_announcing();
    const bool has_lasting_deadline = realm_.rooms.next_due() || realm_.players.next_due();
    if (!mark_time_at_ && has_lasting_deadline) mark_time_at_ = service_now + time_mark_interval;

    auto due = earliest({is_announcing ? service_now : announce_at_, mark_time_at_});
    for (const Timed* part : realm_.timed) due = earliest({due, part->next_due()});
    const auto next = earliest({realm_.journal.is_stalled() ? std::nullopt : clock_.real_time_of(due), overdue_at_,
                                retry_at_, sessions_.hello_deadlines().next(),
                                realm_.part.is_shard() ? std::nullopt : archive_sweeper_.next_due()});
    if (next && (!alarm_ || *next < *alarm_)) {
        alarm_ = next;
        realm_.effects.wake_at(*next);
    }
}

}  // namespace gomoku::server
