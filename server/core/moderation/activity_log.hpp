#pragma once

#include <deque>

#include "server/core/base/cluster.hpp"

namespace gomoku::server {

/// Tells the host's log who came and what was played and done, and remembers the latest for the admin page.
class ActivityLog {
public:
    static constexpr std::size_t most_remembered = 500;

    ActivityLog(Effects& effects, Cluster& cluster) : effects_(effects), cluster_(cluster) {}

    /// A null player is left out.
    void note(proto::HappeningKind kind, std::initializer_list<const Player*> players, const std::string& detail);

    /// What another hub has noted, and logged.
    void hear(const rumour::Happened& happened);

    /// The store remembers these.
    void note_act(const proto::LogEntry& entry);

    void rename(PlayerId player, const std::string& name);
    proto::Activity latest() const;

private:
    Effects& effects_;
    Cluster& cluster_;
    std::deque<rumour::Happened> entries_;  ///< Newest first.
};

}  // namespace gomoku::server
