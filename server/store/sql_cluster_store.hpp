#pragma once

#include "server/core/base/cluster_store.hpp"
#include "server/store/driver.hpp"

namespace gomoku::server {

/// Its tables, and the view `service` with the database's time, are in PostgreSQL's schema alone.
class SqlClusterStore final : public ClusterStore {
public:
    explicit SqlClusterStore(Driver& driver) : driver_(driver) {}

    Roll renew(NodeId node, bool is_fit, Duration life) override;
    std::optional<Lease> take(Lease seen, NodeId node) override;
    void release(Lease lease) override;
    void resign(NodeId node) override;

    NewsId post_news(const std::string& body) override;
    std::vector<PostedNews> news_after(NewsId id) override;
    NewsId last_news() override;

private:
    Driver& driver_;
};

}  // namespace gomoku::server
