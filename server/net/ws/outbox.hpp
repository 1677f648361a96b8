#pragma once

#include <utility>
#include <vector>

#include "server/core/base/connection_id.hpp"

namespace gomoku::server {

/// The messages on their way to one peer.
class Outbox {
public:
    explicit Outbox(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    bool empty() const { return messages_.empty(); }
    const std::vector<SharedText>& messages() const { return messages_; }

    /// False, with nothing queued, if the message would take the outbox over its limit.
    [[nodiscard]] bool push(SharedText message) {
        if (bytes_ + message->size() > max_bytes_) return false;
        bytes_ += message->size();
        messages_.push_back(std::move(message));
        return true;
    }

    void clear() {
        messages_.clear();
        if (messages_.capacity() > usual_length) messages_.shrink_to_fit();
        bytes_ = 0;
    }

private:
    static constexpr std::size_t usual_length = 2;  // An update and a reply.

    std::vector<SharedText> messages_;
    std::size_t bytes_ = 0;
    std::size_t max_bytes_;
};

}  // namespace gomoku::server
