#include "server/core/base/journal.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::server {

Journal::Journal(const Part& part, EntryId last_entry, const Limits& limits, Effects& effects)
    : part_(part),
      stride_(part.is_shard() ? std::int64_t{shard_count} : 1),
      last_entry_(static_cast<std::int64_t>(last_entry) / stride_ * stride_ +
                  static_cast<std::int64_t>(part.lease.shard)),
      limits_(limits),
      effects_(effects) {}

void Journal::send(ConnectionId connection, const SharedText& message) {
    if (is_idle()) {
        effects_.send(connection, message);
    } else {
        hold(connection, message);
    }
}

void Journal::send_to_crowd(Crowd crowd, const SharedText& message) {
    if (crowd.empty()) return;
    after_commit([this, crowd = std::move(crowd), message] { effects_.send_to_crowd(crowd, message); });
}

void Journal::send_unrevealing(ConnectionId connection, const SharedText& message) {
    if (held_bytes_.contains(connection)) {
        hold(connection, message);
    } else {
        effects_.send(connection, message);
    }
}

void Journal::send_unrevealing_to_crowd(Crowd crowd, const SharedText& message) {
    const auto must_wait = [this](ConnectionId connection) { return held_bytes_.contains(connection); };
    const auto waiting = std::ranges::partition(crowd, std::not_fn(must_wait));
    for (const ConnectionId connection : waiting) hold(connection, message);
    crowd.erase(waiting.begin(), waiting.end());
    effects_.send_to_crowd(crowd, message);
}

void Journal::after_commit(std::function<void()> task) {
    if (is_idle()) {
        task();
    } else {
        held_.push_back({.batch = newest_batch(), .task = std::move(task)});
    }
}

bool Journal::flush(Instant now) {
    if (committing_ || gathered_.empty()) return false;
    committing_ = std::make_shared<const Batch>(Batch{now, std::exchange(gathered_, {}), part_});
    gathered_.reserve(committing_->writes.size());
    ++batches_begun_;
    effects_.commit(committing_);
    return true;
}

void Journal::on_committed() {
    committing_.reset();
    stalled_ = false;
    for (; !held_.empty() && held_.front().batch <= batches_begun_; held_.pop_front()) release(held_.front());
}

void Journal::hold(ConnectionId connection, const SharedText& message) {
    std::size_t& bytes = held_bytes_[connection];
    if (bytes > limits_.queued_bytes) {
        effects_.expel(connection, "too much is waiting to be sent");
        return;
    }
    bytes += message->size();
    held_.push_back({.batch = newest_batch(), .connection = connection, .message = message});
}

void Journal::release(const Held& held) {
    if (held.task) {
        held.task();
        return;
    }
    const auto bytes = held_bytes_.find(held.connection);
    bytes->second -= held.message->size();
    if (bytes->second == 0) held_bytes_.erase(bytes);
    effects_.send(held.connection, held.message);
}

}  // namespace gomoku::server
