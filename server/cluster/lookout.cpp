#include "server/cluster/lookout.hpp"

namespace gomoku::server {

void Lookout::run_due() {
    std::vector<NodeId> nodes;
    for (const auto& [node, peer] : means_.courier.peers()) nodes.push_back(node);
    for (const NodeId node : nodes) {
        const bool is_heard = means_.courier.hears(node);
        if (!is_heard && steward_.has_lease() && !steward_.roll().is_fit.contains(node)) {
            forget(node);
        } else {
            watch(node, !is_heard || !means_.courier.peers().at(node).is_serving);
        }
    }
    // The front refuses moves while it cannot store, and a shard that has nothing to store knows nothing of that.
    watch(means_.courier.self(), !front_.is_serving());

    if (!is_outdone()) {
        expel_at_.reset();
    } else if (!expel_at_) {
        expel_at_ = means_.wire.now() + longest_hindrance;
    } else if (fires(expel_at_, means_.wire.now())) {
        front_.expel_everyone();
    }
}

void Lookout::sever(NodeId node) {
    front_.abandon_visits(node);
    means_.news.when_current([this, node] {  // Behind that server's earlier notes.
        steward_.shards().for_each([node](ShardHub& hub) { hub.end_visits_of(node); });
    });
}

void Lookout::forget(NodeId node) {
    means_.courier.forget(node);
    reminders_.erase(node);
    sever(node);
    front_.forget_presences(node);
}

std::size_t Lookout::count_silent() const {
    return std::ranges::count_if(steward_.roll().is_fit,
                                 [this](const auto& node) { return !means_.courier.hears(node.first); });
}

std::string Lookout::hindrance() const {
    if (steward_.is_stopping()) return "stopping";
    if (!steward_.has_lease()) return "no lease from the database";
    if (!means_.courier.has_link() && steward_.count_fit_others() > 0) return "no link to NATS";
    if (!front_.replica().knows_every_shard()) return "waiting to hear of every shard";
    return {};
}

/// When the trouble ends, the pings that go with this start the clocks again.
void Lookout::watch(NodeId node, bool is_in_trouble) {
    const Instant now = means_.wire.now();
    const auto reminder = reminders_.find(node);
    const bool was_in_trouble = reminder != reminders_.end();
    if (is_in_trouble == was_in_trouble && (!is_in_trouble || now < reminder->second)) return;
    if (is_in_trouble) {
        reminders_[node] = now + reminder_interval;
    } else {
        reminders_.erase(node);
    }
    steward_.shards().for_each([node](ShardHub& hub) { hub.await_clients_of(node); });
}

bool Lookout::is_outdone() const {
    const Courier& courier = means_.courier;
    if (!courier.has_link()) return steward_.has_lease() && steward_.count_fit_others() > 0;
    const auto serves = [&courier](const auto& peer) { return courier.hears(peer.first) && peer.second.is_serving; };
    return !front_.is_serving() && std::ranges::any_of(courier.peers(), serves);
}

}  // namespace gomoku::server
