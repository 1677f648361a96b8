#pragma once

#include <deque>

#include "server/core/base/effects.hpp"

namespace gomoku::server {

/// Tells the host's log who came and what was played and done, and remembers the latest for the admin page.
class ActivityLog {
public:
    static constexpr std::size_t most_remembered = 500;

    explicit ActivityLog(Effects& effects) : effects_(effects) {}

    /// A null player is left out.
    void note(proto::HappeningKind kind, std::initializer_list<const Player*> players, const std::string& detail);

    /// The store remembers these.
    void note_act(const proto::LogEntry& entry);

    void rename(PlayerId player, const std::string& name);
    proto::Activity latest() const;

private:
    struct Entry {
        proto::Happening happening;
        std::vector<PlayerId> players;  ///< One for each name.
    };

    Effects& effects_;
    std::deque<Entry> entries_;  ///< Newest first.
};

}  // namespace gomoku::server
