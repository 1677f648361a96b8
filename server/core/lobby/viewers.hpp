#pragma once

#include <set>

#include "server/core/base/journal.hpp"

namespace gomoku::server {

/// The connections that are shown one message, and are sent it anew, whole, when it has changed.
class Viewers {
public:
    bool empty() const { return connections_.empty(); }
    std::size_t size() const { return connections_.size(); }
    Crowd crowd() const { return {connections_.begin(), connections_.end()}; }

    void add(ConnectionId connection, const SharedText& current, Journal& journal) {
        if (empty()) shown_ = current;
        if (!all_hold(current)) shown_.reset();
        connections_.insert(connection);
        journal.send(connection, shown_ ? shown_ : current);
    }

    void remove(ConnectionId connection) { connections_.erase(connection); }

    void refresh(const SharedText& current, Journal& journal) {
        if (all_hold(current)) return;
        shown_ = current;
        journal.send_to_crowd(crowd(), current);
    }

private:
    bool all_hold(const SharedText& message) const { return shown_ && *shown_ == *message; }

    std::set<ConnectionId> connections_;
    SharedText shown_;  ///< What they all hold; null if they hold different versions.
};

}  // namespace gomoku::server
