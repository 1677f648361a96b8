#pragma once

#include <list>
#include <utility>

#include "server/core/effects.hpp"

namespace gomoku::server {

/// The messages on their way to one peer.
class Outbox {
public:
    explicit Outbox(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    bool empty() const { return messages_.empty(); }
    const std::string& front() const { return *messages_.front(); }

    /// False, with nothing queued, if the message would take the outbox over its limit.
    [[nodiscard]] bool push(SharedText message) {
        if (bytes_ + message->size() > max_bytes_) return false;
        bytes_ += message->size();
        messages_.push_back(std::move(message));
        return true;
    }

    void pop() {
        bytes_ -= front().size();
        messages_.pop_front();
    }

private:
    std::list<SharedText> messages_;  // Unlike a deque, an empty list holds no memory.
    std::size_t bytes_ = 0;
    std::size_t max_bytes_;
};

}  // namespace gomoku::server
