#pragma once

#include "server/cluster/wire.hpp"
#include "server/core/base/jobs.hpp"

namespace gomoku::server {

/// Stores the batches of all this server's hubs in one transaction, so that many shards share a sync.
class GroupCommit {
public:
    using Done = std::function<void(bool stored)>;

    GroupCommit(Jobs& jobs, Effects& effects, Wire& wire) : jobs_(jobs), effects_(effects), wire_(wire) {}

    void add(std::shared_ptr<const Batch> batch, Done done) {
        gathered_.push_back({std::move(batch), std::move(done)});
    }

    /// Drops what has gathered for a shard that is gone, whose lease would fail the others too.
    void drop(Lease lease);

    /// Commits what has gathered, unless a commit is under way.
    void flush();

private:
    struct Member {
        std::shared_ptr<const Batch> batch;
        Done done;
    };

    void finish(const std::string& failure);

    Jobs& jobs_;
    Effects& effects_;
    Wire& wire_;
    std::vector<Member> gathered_;
    std::vector<Member> committing_;
    bool has_failed_ = false;
};

}  // namespace gomoku::server
