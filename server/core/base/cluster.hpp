#pragma once

#include "server/core/base/caller.hpp"
#include "server/core/base/directory.hpp"
#include "server/core/base/errand.hpp"
#include "server/core/base/quotas.hpp"
#include "server/core/base/rumour.hpp"
#include "server/core/stats.hpp"

namespace gomoku::server {

class Room;

/// All that a hub wants of the other hubs of its service. This class itself is for a server that has no others, and
/// server/cluster has the rest. No call may come back into the same hub before it returns.
class Cluster {
public:
    static Cluster& none() {
        static Cluster alone;
        return alone;
    }

    virtual ~Cluster() = default;

    /// Null if the hub's own players and rooms are all there are.
    virtual const Directory* directory() const { return nullptr; }

    /// For the transactions that this connection asks for, if any does.
    virtual Herald herald(std::optional<ConnectionId> /*asker*/) const { return {}; }

    /// To all other hubs, once all that was recorded so far is stored.
    virtual void spread(const Rumour& /*rumour*/) {}

    // For a front.

    /// Sessions::take_back or Sessions::answer follows, unless the connection closes first.
    virtual void relay(Caller& /*caller*/, const proto::Request& /*request*/, const std::string& /*text*/) {}

    /// The caller has said hello, or its player has changed.
    virtual void note_presence(const Caller& /*caller*/) {}
    virtual std::optional<ClusterReport> report() const { return std::nullopt; }

    // For a shard, whose connections are visits from fronts.

    /// Instead of a reply.
    virtual void answer(ConnectionId /*visit*/, const Verdict& /*verdict*/) {}

    /// It comes before the first message of a room, and after the last of one that has closed.
    virtual void note_following(ConnectionId /*visit*/, const Room* /*room*/) {}
    virtual void note_change(const Room& /*room*/, bool /*has_new_listing*/) {}
    virtual void note_closed(const std::string& /*code*/) {}

    /// The server's front keeps the quotas for all its shards.
    virtual Verdict check_quota(const std::string& /*payer*/, const Quota& /*quota*/) const { return std::nullopt; }
    virtual void charge(const std::string& /*payer*/, const Quota& /*quota*/) {}
};

}  // namespace gomoku::server
