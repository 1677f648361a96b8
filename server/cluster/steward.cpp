#include "server/cluster/steward.hpp"

namespace gomoku::server {
namespace {

std::size_t share_among(std::size_t servers) {
    return (shard_count + servers - 1) / servers;
}

/// What fails here is mended by a later round, whose renewal logs the reason.
Work<bool> attempt(std::function<void(ClusterStore&)> change) {
    return {Lane::leasing, [change = std::move(change)](Workbench& bench) {
                try {
                    change(bench.store().cluster());
                    return true;
                } catch (const StoreError&) {
                    return false;
                }
            }};
}

}  // namespace

Steward::Steward(const Means& means, Front& front)
    : means_(means), front_(front), shards_(means, front, std::bind_front(&Steward::release, this)) {}

Duration Steward::lease_left() const {
    if (!valid_until_) return {};
    return std::max(std::chrono::floor<Duration>(*valid_until_ - means_.wire.unbroken_time()), Duration::zero());
}

void Steward::check_lease() {
    if (!valid_until_ || has_lapsed_ || has_lease()) return;
    has_lapsed_ = true;
    means_.wire.warn("this server's lease has run out, so it gives up its shards");
    for (const Lease lease : shards_.leases()) shards_.lose(lease.shard);
    front_.abandon_visits(std::nullopt);
    hurry();
}

void Steward::run_due() {
    if (!is_busy_ && renew_at_ <= means_.wire.now()) renew();
}

void Steward::hurry() {
    renew_at_ = {};
    run_due();
}

void Steward::shed() {
    const bool has_heirs = count_fit_others() > 0 && means_.courier.has_link();
    const bool is_hurried =
        stopping_since_ && (!has_heirs || means_.wire.now() >= *stopping_since_ + longest_orderly_stop);
    // Without a link it would never hear that they are taken up.
    const std::size_t ownerless = means_.courier.has_link() ? front_.replica().count_ownerless() : 0;
    while (shards_.leases().size() - shards_.count_closing() > share_to_keep()) {
        const bool must_wait = !is_hurried && shards_.count_closing() + ownerless >= most_in_transit;
        if (must_wait || !shards_.hand_over_one()) return;
    }
}

/// The others must know that their shares have grown before they see a shard go free.
void Steward::stop() {
    stopping_since_ = means_.wire.now();
    const NodeId self = means_.courier.self();
    means_.jobs.start(attempt([self](ClusterStore& store) { store.renew(self, false, lease_life); }), [](auto...) {});
    shed();
}

void Steward::resign(const std::function<void()>& done) {
    is_busy_ = true;  // For good.
    const NodeId self = means_.courier.self();
    means_.jobs.start(attempt([self](ClusterStore& store) { store.resign(self); }), [done](auto...) { done(); });
}

std::size_t Steward::count_fit_others() const {
    return std::ranges::count_if(
        roll_.is_fit, [this](const auto& node) { return node.second && node.first != means_.courier.self(); });
}

/// Where no server has NATS, each can still serve its own clients.
std::size_t Steward::share_to_take() const {
    const std::size_t others = count_fit_others();
    if (is_fit()) return share_among(others + 1);
    return is_stopping() || others > 0 ? 0 : share_among(std::max<std::size_t>(roll_.is_fit.size(), 1));
}

std::size_t Steward::share_to_keep() const {
    if (is_fit()) return share_to_take();
    const bool is_outdone = outdone_since_ && means_.wire.now() >= *outdone_since_ + patience_without_link;
    return is_stopping() || is_outdone ? 0 : shard_count;
}

void Steward::renew() {
    is_busy_ = true;
    renew_at_ = means_.wire.now() + renewal_interval;
    const auto ask = [self = means_.courier.self(), fit = is_fit()](Workbench& bench) -> Renewal {
        try {
            return {bench.store().cluster().renew(self, fit, lease_life)};
        } catch (const StoreError& error) {
            return {.failure = error.what()};
        }
    };
    const auto conclude = [this, asked_at = means_.wire.unbroken_time()](std::optional<Renewal> renewal, Instant) {
        if (renewal && renewal->roll) {
            if (std::exchange(has_failed_, false) || has_lapsed_) means_.effects.log("this server has its lease again");
            valid_until_ = asked_at + lease_life;
            has_lapsed_ = !has_lease();
            follow(std::move(*renewal->roll));
            return;
        }
        if (renewal && !std::exchange(has_failed_, true))
            means_.wire.warn("cannot renew the lease: " + renewal->failure);
        front_.doubt_the_database();
        is_busy_ = false;
    };
    means_.jobs.start(Work<Renewal>{Lane::leasing, ask}, conclude);
}

void Steward::follow(Roll roll) {
    roll_ = std::move(roll);
    front_.follow(roll_);
    const NodeId self = means_.courier.self();
    for (const Lease lease : shards_.leases()) {
        const Roll::Ownership& stored = roll_.shards.at(index_of(lease.shard));
        if (stored.owner != self || stored.epoch != lease.epoch) shards_.lose(lease.shard);
    }
    const bool is_outdone = !is_fit() && count_fit_others() > 0;
    outdone_since_ = is_outdone ? std::optional(outdone_since_.value_or(means_.wire.now())) : std::nullopt;

    // From a random start, so that those who take at the same time seldom want the same.
    std::vector<Lease> wanted;
    const std::size_t held = shards_.leases().size();
    const std::size_t start = means_.effects.random() % shard_count;
    for (std::size_t step = 0; step < shard_count; ++step) {
        const auto shard = static_cast<Shard>((start + step) % shard_count);
        const Roll::Ownership& stored = roll_.shards.at(index_of(shard));
        if (shards_.holds(shard) || stored.owner.value_or(self) != self) continue;
        if (has_lease() && held + wanted.size() < share_to_take()) {
            wanted.push_back({shard, stored.epoch});
        } else if (stored.owner) {
            release({shard, stored.epoch});
        }
    }
    if (wanted.empty()) {
        finish_round();
    } else {
        take(std::move(wanted));
    }
}

void Steward::take(std::vector<Lease> wanted) {
    const auto taken = std::make_shared<std::vector<Lease>>();
    const std::size_t count = wanted.size();
    const auto ask = [taken, wanted = std::move(wanted), self = means_.courier.self()](ClusterStore& store) {
        for (const Lease seen : wanted) {
            if (const auto lease = store.take(seen, self)) taken->push_back(*lease);
        }
    };
    means_.jobs.start(attempt(ask), [this, taken, count](std::optional<bool> has_worked, Instant) {
        if (has_lease()) std::ranges::for_each(*taken, std::bind_front(&Shards::load, &shards_));
        if (has_worked == true && taken->size() < count)
            renew_at_ = {};  // Another was quicker, and others may be left.
        finish_round();
    });
}

void Steward::release(Lease lease) {
    means_.jobs.start(attempt([lease](ClusterStore& store) { store.release(lease); }),
                      [this](auto...) { means_.courier.broadcast(note::Vacancy{}); });
}

void Steward::finish_round() {
    is_busy_ = false;
    shed();
    run_due();
}

}  // namespace gomoku::server
