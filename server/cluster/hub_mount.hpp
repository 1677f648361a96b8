#pragma once

#include "server/cluster/group_commit.hpp"
#include "server/cluster/news_feed.hpp"
#include "server/core/hub.hpp"

namespace gomoku::server {

/// What all hubs of one server share.
struct Means {
    const HubConfig& config;
    Effects& effects;
    Wire& wire;
    Jobs& jobs;
    Courier& courier;
    NewsFeed& news;
    GroupCommit& commits;
};

/// The world of a hub that is one of several: the side of it that is the same for a front and a shard.
class HubMount : public Effects, public Cluster {
public:
    HubMount(const Means& means, const Part& part) : means_(means), part_(part) {}
    HubMount(const HubMount&) = delete;
    HubMount& operator=(const HubMount&) = delete;

    const Part& part() const { return part_; }
    Hub& hub() { return *hub_; }
    const Hub& hub() const { return *hub_; }

    /// When the hub wants to be woken.
    std::optional<Instant> alarm() const { return alarm_; }
    void wake_if_due();

    void take_rumour(const Rumour& rumour);
    void take_news(const std::vector<News>& news, std::optional<ConnectionId> asker);

protected:
    const Means& means() const { return means_; }

    /// The last step of a constructor, since the hub calls back at once.
    void start_hub(Saved saved);
    bool has_hub() const { return hub_ != nullptr; }

    /// Runs the act as an input of the hub's.
    void act(const std::invocable<Realm&, Sessions&, Instant> auto& act) { hub_->take(means_.wire.now(), act); }

    /// Runs the task once all that the hub has recorded so far is stored. It may be called within an input.
    void after_commit(std::function<void()> task) { hub_->journal().after_commit(std::move(task)); }

private:
    void commit(std::shared_ptr<const Batch> batch) final;
    void wake_at(Instant time) final;
    void start_job(JobId id, Job job) final;
    void log(const std::string& line) final { means_.effects.log(line); }
    std::uint64_t random() final { return means_.effects.random(); }
    WallTime wall_time() final { return means_.effects.wall_time(); }
    Herald herald(std::optional<ConnectionId> asker) const final;

    const Means& means_;
    Part part_;
    std::shared_ptr<const bool> life_ = std::make_shared<const bool>();  ///< Commits and jobs may outlast the hub.
    std::unique_ptr<Hub> hub_;
    std::optional<Instant> alarm_;
};

}  // namespace gomoku::server
