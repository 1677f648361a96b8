#include "server/core/base/journal.hpp"

#include <utility>

namespace gomoku::server {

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

void Journal::after_commit(std::function<void()> task) {
    if (is_idle()) {
        task();
    } else {
        held_.push_back({.batch = newest_batch(), .task = std::move(task)});
    }
}

bool Journal::flush(Instant now) {
    if (committing_ || gathered_.empty()) return false;
    committing_ = std::make_shared<const Batch>(Batch{now, std::exchange(gathered_, {})});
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
