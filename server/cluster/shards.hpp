#pragma once

#include "server/cluster/shard_hub.hpp"

namespace gomoku::server {

/// The shards whose leases this server holds, from loading each to letting it go.
class Shards {
public:
    /// A shard that is not quiet by then is handed over all the same.
    static constexpr Duration longest_closing = std::chrono::seconds(2);

    /// Is told of each lease that is given up, once nothing more will be stored under it.
    using OnRelease = std::function<void(Lease)>;

    Shards(const Means& means, Front& front, OnRelease on_release)
        : means_(means), front_(front), on_release_(std::move(on_release)) {}

    std::vector<Lease> leases() const;
    bool holds(Shard shard) const { return held_.contains(shard); }
    std::size_t count_closing() const;

    void load(Lease lease);

    /// Begins to close one that is open. False if there is none.
    bool hand_over_one();

    /// Forgets it at once, with all that it has not stored.
    void lose(Shard shard);

    void hear(NodeId front, note::ToShard note);

    /// Releases those that have closed.
    void finish_closing();

    void for_each(const std::invocable<ShardHub&> auto& visit) const {
        for (const auto& [shard, held] : held_) {
            if (held.hub) visit(*held.hub);
        }
    }

    void add_to(ClusterReport& report) const;

private:
    struct Held {
        Lease lease;
        std::unique_ptr<ShardHub> hub;  ///< Null while it is loaded.
    };

    void start(Saved saved, NewsId as_of);
    void remove(Shard shard);

    const Means& means_;
    Front& front_;
    OnRelease on_release_;
    std::map<Shard, Held> held_;
    ClusterReport past_;  ///< Its counts, and the stats of the hubs that are gone.
};

}  // namespace gomoku::server
