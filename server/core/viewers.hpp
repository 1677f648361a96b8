#pragma once

#include <optional>
#include <set>

#include "server/core/journal.hpp"

namespace gomoku::server {

/// The connections that are shown one message, and are sent it anew, whole, when it has changed.
/// The message must reveal nothing that is not stored.
template <typename Message>
class Viewers {
public:
    bool empty() const { return connections_.empty(); }

    void add(ConnectionId connection, const Message& current, Journal& journal) {
        if (empty()) shown_ = current;
        if (shown_ != current) shown_.reset();
        connections_.insert(connection);
        journal.send_unrevealing(connection, serialise(current));
    }

    void remove(ConnectionId connection) { connections_.erase(connection); }

    void refresh(Message current, Journal& journal) {
        if (empty() || shown_ == current) return;
        const SharedText text = serialise(current);
        for (const ConnectionId connection : connections_) journal.send_unrevealing(connection, text);
        shown_ = std::move(current);
    }

private:
    std::set<ConnectionId> connections_;
    std::optional<Message> shown_;  ///< What they all hold; nothing if they hold different versions.
};

}  // namespace gomoku::server
