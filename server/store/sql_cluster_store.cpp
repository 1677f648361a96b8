#include "server/store/sql_cluster_store.hpp"

#include "server/store/columns.hpp"

namespace gomoku::server {

Roll SqlClusterStore::renew(NodeId node, bool is_fit, Duration life) {
    driver_.change(
        "INSERT INTO nodes (id, fit, expires_ms) VALUES ($1, $2, (SELECT now_ms FROM service) + $3) "
        "ON CONFLICT (id) DO UPDATE SET fit = excluded.fit, expires_ms = excluded.expires_ms",
        {number_of(node), number_of(is_fit), life.count()});
    driver_.change("DELETE FROM nodes WHERE expires_ms <= (SELECT now_ms FROM service)", {});

    // The shards first, so that an owner who has just come is not taken for one who has gone.
    Roll roll;
    driver_.select("SELECT id, owner, epoch FROM shards", {}, [&roll](const Row& row) {
        const auto owner = row.is_null(1) ? std::nullopt : std::optional(NodeId{row.integer(1)});
        roll.shards.at(row.integer(0)) = {owner, row.integer(2)};
    });
    driver_.select("SELECT id, fit FROM nodes", {},
                   [&roll](const Row& row) { roll.is_fit[NodeId{row.integer(0)}] = row.integer(1) == 1; });
    for (Roll::Ownership& shard : roll.shards) {
        if (shard.owner && !roll.is_fit.contains(*shard.owner)) shard.owner.reset();
    }
    return roll;
}

std::optional<Lease> SqlClusterStore::take(Lease seen, NodeId node) {
    const std::size_t changed = driver_.change(
        "UPDATE shards SET owner = $3, epoch = epoch + 1 WHERE id = $1 AND epoch = $2 "
        "AND NOT EXISTS (SELECT 1 FROM nodes WHERE nodes.id = shards.owner AND nodes.id <> $3)",
        {number_of(seen.shard), seen.epoch, number_of(node)});
    return changed > 0 ? std::optional(Lease{seen.shard, seen.epoch + 1}) : std::nullopt;
}

void SqlClusterStore::release(Lease lease) {
    driver_.change("UPDATE shards SET owner = NULL WHERE id = $1 AND epoch = $2",
                   {number_of(lease.shard), lease.epoch});
}

void SqlClusterStore::resign(NodeId node) {
    driver_.change("UPDATE nodes SET expires_ms = 0 WHERE id = $1", {number_of(node)});
}

/// The transaction's lock makes the order of the ids that of the commits, so a reader can ask for those after its last.
NewsId SqlClusterStore::post_news(const std::string& body) {
    const NewsId id = last_news() + 1;
    driver_.post("DELETE FROM news WHERE time_ms < (SELECT now_ms FROM service) - $1", {life_of_news.count()});
    driver_.post("INSERT INTO news (id, time_ms, body) VALUES ($1, (SELECT now_ms FROM service), $2)",
                 {id, bytes_in(body)});
    return id;
}

std::vector<PostedNews> SqlClusterStore::news_after(NewsId id) {
    std::vector<PostedNews> news;
    driver_.select("SELECT id, body FROM news WHERE id > $1 ORDER BY id", {id},
                   [&news](const Row& row) { news.push_back({row.integer(0), std::string(row.text(1))}); });
    return news;
}

NewsId SqlClusterStore::last_news() {
    return select_ids<NewsId>(driver_, "SELECT coalesce(max(id), 0) FROM news", {}).at(0);
}

}  // namespace gomoku::server
