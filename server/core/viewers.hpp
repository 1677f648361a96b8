#pragma once

#include <optional>
#include <set>

#include "server/core/journal.hpp"

namespace gomoku::server {

/// The connections that are shown one message, and are sent it anew, whole, when it has changed.
template <typename Message>
class Viewers {
public:
    bool empty() const { return connections_.empty(); }

    void add(ConnectionId connection, const Message& current, Journal& journal) {
        if (empty()) shown_ = current;
        if (shown_ != current) shown_.reset();
        connections_.insert(connection);
        journal.send(connection, serialise(current));
    }

    void remove(ConnectionId connection) { connections_.erase(connection); }

    void refresh(Message current, Journal& journal) {
        if (empty() || shown_ == current) return;
        journal.send_to_crowd({connections_.begin(), connections_.end()}, serialise(current));
        shown_ = std::move(current);
    }

private:
    std::set<ConnectionId> connections_;
    std::optional<Message> shown_;  ///< What they all hold; nothing if they hold different versions.
};

}  // namespace gomoku::server
