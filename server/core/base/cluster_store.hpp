#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/time.hpp"
#include "server/core/base/shard.hpp"

namespace gomoku::server {

/// Who is alive and who owns what, by the database's clock.
struct Roll {
    struct Ownership {
        std::optional<NodeId> owner;  ///< Nothing if the shard was released, or its owner is not alive.
        std::int64_t epoch = 0;
    };

    std::map<NodeId, bool> is_fit;  ///< For each server that is alive: whether it should own shards.
    std::array<Ownership, shard_count> shards;
};

/// Counts up from 1, in the order of the commits.
using NewsId = std::int64_t;

struct PostedNews {
    NewsId id = 0;
    std::string body;
};

/// What several servers agree on.
class ClusterStore {
public:
    /// How long a server can be cut off from the news, and still catch up.
    static constexpr Duration life_of_news = std::chrono::hours(1);

    virtual ~ClusterStore() = default;

    /// Keeps this server alive for so long, and strikes off those whose time is up.
    virtual Roll renew(NodeId node, bool is_fit, Duration life) = 0;

    /// Nothing if the epoch has changed, or another owner is alive. It waits for the last owner's commits.
    virtual std::optional<Lease> take(Lease seen, NodeId node) = 0;

    /// Does nothing if the epoch has changed.
    virtual void release(Lease lease) = 0;

    /// Ends this server's life at once.
    virtual void resign(NodeId node) = 0;

    /// Precondition: within Store::transact().
    virtual NewsId post_news(const std::string& body) = 0;

    /// Oldest first.
    virtual std::vector<PostedNews> news_after(NewsId id) = 0;
    virtual NewsId last_news() = 0;
};

}  // namespace gomoku::server
