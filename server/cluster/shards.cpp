#include "server/cluster/shards.hpp"

namespace gomoku::server {

std::vector<Lease> Shards::leases() const {
    std::vector<Lease> leases;
    leases.reserve(held_.size());
    for (const auto& [shard, held] : held_) leases.push_back(held.lease);
    return leases;
}

std::size_t Shards::count_closing() const {
    return std::ranges::count_if(held_,
                                 [](const auto& each) { return each.second.hub && each.second.hub->is_closing(); });
}

void Shards::load(Lease lease) {
    held_[lease.shard] = {lease};
    ++past_.shards_taken;
    const auto read = [lease](Workbench& bench) { return bench.store().load_part(Part::of_shard(lease)); };
    const auto conclude = [this, lease, as_of = means_.news.last()](std::optional<Saved> saved, Instant) {
        if (!holds(lease.shard) || held_.at(lease.shard).lease != lease) return;
        if (saved) {
            start(std::move(*saved), as_of);
        } else {
            lose(lease.shard);
        }
    };
    means_.jobs.start(Work<Saved>{Lane::browsing, read}, conclude);
}

bool Shards::hand_over_one() {
    for (const auto& [shard, held] : held_) {
        if (!held.hub || held.hub->is_closing()) continue;
        held.hub->begin_closing();
        return true;
    }
    return false;
}

void Shards::lose(Shard shard) {
    ++past_.shards_lost;
    remove(shard);
}

void Shards::hear(NodeId front, note::ToShard note) {
    const auto held = held_.find(note.lease.shard);
    if (held != held_.end() && held->second.lease == note.lease && held->second.hub) {
        held->second.hub->hear(front, std::move(note));
    } else if (std::holds_alternative<note::Open>(note.content)) {
        means_.courier.send(front, note::ToFront{note.visit, note::Ended{.is_certain = true}});
    }
}

void Shards::finish_closing() {
    std::vector<Lease> closed;
    for_each([&](const ShardHub& hub) {
        if (hub.is_closing() && (hub.is_quiet() || hub.time_spent_closing() >= longest_closing))
            closed.push_back(hub.lease());
    });
    for (const Lease lease : closed) {
        ++past_.shards_released;
        remove(lease.shard);
        on_release_(lease);
    }
}

void Shards::add_to(ClusterReport& report) const {
    report.shards = held_.size();
    report.shards_taken = past_.shards_taken;
    report.shards_released = past_.shards_released;
    report.shards_lost = past_.shards_lost;
    report.stats = past_.stats;
    for_each([&report](const ShardHub& shard) {
        const Census census = shard.hub().census();
        report.census.connections += census.connections;
        report.census.rooms += census.rooms;
        report.census.seeks += census.seeks;
        report.census.timers += census.timers;
        report.stats.merge(shard.hub().realm().stats);
    });
}

/// What was read may be older than the news. And an account may have been deleted while the shard had no owner.
void Shards::start(Saved saved, NewsId as_of) {
    for (const std::string& damage : saved.damage) means_.wire.warn(damage);
    Held& held = held_.at(saved.part.lease.shard);
    held.hub = std::make_unique<ShardHub>(means_, std::move(saved), front_);
    std::vector<News> deletions = means_.news.since(0);
    std::erase_if(deletions, [](const News& news) { return !std::holds_alternative<AccountDeleted>(news); });
    held.hub->take_news(means_.news.since(as_of), std::nullopt);
    held.hub->take_news(deletions, std::nullopt);
}

void Shards::remove(Shard shard) {
    const auto held = held_.extract(shard);
    const std::unique_ptr<ShardHub>& hub = held.mapped().hub;
    if (!hub) return;
    hub->close();
    past_.stats.merge(hub->hub().realm().stats);
}

}  // namespace gomoku::server
