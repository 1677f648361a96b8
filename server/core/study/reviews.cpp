#include "server/core/study/reviews.hpp"

namespace gomoku::server {

Verdict Reviews::watch(ConnectionId connection, const std::string& address, Subject subject) {
    const auto is_wanted = [&](const Entry& each) {
        return subject.id && each.progress.game == subject.id && !each.stop.stop_requested();
    };
    auto entry = std::ranges::find_if(queue_, is_wanted);
    if (entry == queue_.end() && !has_room(address)) return too_busy();
    if (entry == queue_.end() || !entry->watchers.contains(connection)) unwatch(connection);
    if (entry == queue_.end()) {
        auto reviewer = std::make_shared<analysis::Reviewer>(std::move(subject.game), subject.first);
        const auto ahead =
            std::max<std::ptrdiff_t>(0, std::ssize(queue_) + 1 - static_cast<std::ptrdiff_t>(limits_.analysis_threads));
        const proto::ReviewProgress progress{subject.id, static_cast<int>(ahead), 0, reviewer->positions()};
        entry = queue_.insert(queue_.end(), {progress, address, std::move(reviewer)});
    }
    entry->watchers.insert(connection);
    watched_.emplace(connection, entry);
    journal_.send(connection, serialise(entry->progress));
    move_up();
    return std::nullopt;
}

void Reviews::unwatch(ConnectionId connection) {
    const auto watching = watched_.extract(connection);
    if (!watching) return;
    const auto entry = watching.mapped();
    entry->watchers.erase(connection);
    if (!entry->watchers.empty()) return;
    entry->stop.request_stop();
    if (!entry->has_begun) remove(entry);
}

bool Reviews::has_room(const std::string& address) const {
    const auto own = static_cast<std::size_t>(std::ranges::count(queue_, address, &Entry::address));
    return queue_.size() < limits_.waiting_reviews && (!limits_.rate_limited || 2 * own < limits_.waiting_reviews);
}

/// Begins those whose turn has come, and tells the others of their places.
void Reviews::move_up() {
    int ahead = 1 - static_cast<int>(limits_.analysis_threads);
    for (auto entry = queue_.begin(); entry != queue_.end(); ++entry, ++ahead) {
        if (std::exchange(entry->progress.ahead, std::max(ahead, 0)) != entry->progress.ahead) announce(*entry);
        if (ahead <= 0 && !std::exchange(entry->has_begun, true)) start_slice(entry);
    }
}

/// A slice is bounded by its nodes, and heeds no clock: a review is stored, and must be no worse for a busy hour.
void Reviews::start_slice(Place entry) {
    const auto run = [reviewer = entry->reviewer, stop = entry->stop.get_token(),
                      nodes = static_cast<int>(limits_.analysis_nodes)](Workbench& bench) {
        const analysis::Effort effort{nodes, [&stop] { return stop.stop_requested(); }, bench.adviser()};
        for (int count = 0; count < positions_per_slice && !reviewer->is_done() && !stop.stop_requested(); ++count)
            reviewer->advance(effort);
        return true;
    };
    jobs_.start(Work<bool>{Lane::analysing, run, time_for_analysis},
                [this, entry](std::optional<bool> done, Instant /*now*/) { finish_slice(entry, done.has_value()); });
}

void Reviews::finish_slice(Place entry, bool succeeded) {
    if (!succeeded || entry->stop.stop_requested()) {
        remove(entry);
    } else if (!entry->reviewer->is_done()) {
        entry->progress.done = entry->reviewer->positions_done();
        announce(*entry);
        start_slice(entry);
    } else if (entry->progress.game) {
        store(entry);
    } else {
        conclude(entry);
    }
}

/// Its watchers get it even if it cannot be stored.
void Reviews::store(Place entry) {
    const auto keep = [game = *entry->progress.game, review = entry->reviewer->review()](Workbench& bench) {
        bench.store().transact([&] { bench.store().studies().keep_review(game, review); });
        return true;
    };
    jobs_.start(Work<bool>{Lane::writing, keep, time_for_analysis},
                [this, entry](std::optional<bool> /*stored*/, Instant /*now*/) { conclude(entry); });
}

void Reviews::conclude(Place entry) {
    entry->progress.done = entry->progress.total;
    entry->progress.review = entry->reviewer->review();
    announce(*entry);
    remove(entry);
}

void Reviews::remove(Place entry) {
    for (const ConnectionId watcher : entry->watchers) watched_.erase(watcher);
    queue_.erase(entry);
    move_up();
}

void Reviews::announce(const Entry& entry) {
    journal_.send_to_crowd({entry.watchers.begin(), entry.watchers.end()}, serialise(entry.progress));
}

}  // namespace gomoku::server
