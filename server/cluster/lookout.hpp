#pragma once

#include "server/cluster/steward.hpp"

namespace gomoku::server {

/// Watches the servers, so that no player loses time by trouble between them.
class Lookout {
public:
    /// Players are awaited for a minute, so while the trouble lasts that is begun anew this often.
    static constexpr Duration reminder_interval = std::chrono::seconds(20);

    /// A server that cannot serve while others can closes its clients after this, so that they dial another.
    static constexpr Duration longest_hindrance = std::chrono::seconds(10);

    Lookout(const Means& means, Front& front, Steward& steward) : means_(means), front_(front), steward_(steward) {}

    void run_due();

    /// Ends the visits between that server and this one, in both directions.
    void sever(NodeId node);

    /// It has stopped or died.
    void forget(NodeId node);

    std::size_t count_silent() const;

    /// Why this server should be sent no clients; empty if there is no reason.
    std::string hindrance() const;

private:
    void watch(NodeId node, bool is_in_trouble);
    bool is_outdone() const;

    const Means& means_;
    Front& front_;
    Steward& steward_;
    std::map<NodeId, Instant> reminders_;  ///< For each server that is in trouble.
    std::optional<Instant> expel_at_;
};

}  // namespace gomoku::server
