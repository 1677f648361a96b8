#include "server/cluster/node.hpp"

#include "common/overloaded.hpp"

namespace gomoku::server {

Node::Node(NodeId id, HubConfig config, Saved saved, Effects& effects, Wire& wire)
    : config_(std::move(config)),
      jobs_(config_.limits, effects),
      courier_(id, wire, std::bind_front(&Node::take_note, this)),
      news_(saved.last_news, courier_, jobs_, std::bind_front(&Node::take_bulletin, this)),
      commits_(jobs_, effects, wire),
      means_{config_, effects, wire, jobs_, courier_, news_, commits_},
      front_(means_, std::move(saved), {[this] { return steward_.has_lease(); }, [this] { return report(); }}) {}

void Node::connect(ConnectionId connection, std::string address, Instant now) {
    front().connect(connection, std::move(address), now);
}

void Node::connect_console(ConnectionId connection, Instant now) {
    front().connect_console(connection, now);
}

void Node::receive(ConnectionId connection, std::string_view text, Instant now) {
    front().receive(connection, text, now);
}

void Node::disconnect(ConnectionId connection, Instant /*now*/) {
    front_.disconnect(connection);
}

void Node::note_lag(ConnectionId connection, Duration round_trip, Instant /*now*/) {
    front_.note_lag(connection, round_trip);
}

void Node::finish_job(JobId id, std::any result, Instant now) {
    steward_.check_lease();
    jobs_.finish(id, std::move(result), now);
    means_.wire.flush_soon();
}

void Node::wake(Instant now) {
    alarm_.reset();
    steward_.check_lease();
    if (pulse_at_ <= now) {
        pulse_at_ = now + pulse;
        if (!has_left_) beat();
    }
    front_.wake_if_due();
    steward_.shards().for_each([](ShardHub& hub) { hub.wake_if_due(); });
    means_.wire.flush_soon();
}

void Node::recover_from_freeze(Instant now) {
    steward_.check_lease();
    steward_.shards().for_each([now](ShardHub& shard) { shard.hub().recover_from_freeze(now); });
}

void Node::hear(const std::string& message) {
    steward_.check_lease();
    const bool has_warned = courier_.counts().unreadable > 0;
    courier_.hear(message);
    if (!has_warned && courier_.counts().unreadable > 0)
        means_.wire.warn("a message through NATS cannot be read: is another release running?");
    means_.wire.flush_soon();
}

void Node::flush() {
    steward_.check_lease();
    bool has_done_something = true;
    while (has_done_something) {
        steward_.shards().finish_closing();
        if (stop_by_) go_on_stopping();
        // The sockets come last, since any of the others may announce what they must wait for.
        has_done_something = front_.pass_on_the_urgent() || courier_.deliver_own() || front_.flush();
    }
    commits_.flush();
    courier_.flush();
    set_alarm();
}

void Node::stop(std::function<void()> done) {
    on_stopped_ = std::move(done);
    stop_by_ = means_.wire.now() + longest_stop;
    steward_.stop();
    means_.wire.flush_soon();
}

void Node::take_note(NodeId from, Note&& note) {
    const bool is_own = from == courier_.self();
    const Overloaded take{
        [&](note::ToShard&& wish) {
            if (news_.is_current()) {
                steward_.shards().hear(from, std::move(wish));
            } else {
                news_.when_current([this, from, wish = std::move(wish)] { steward_.shards().hear(from, wish); });
            }
        },
        [&](note::ToFront&& word) { front_.hear(word); },
        [&](note::Deliver&& delivery) { front_.hear(delivery); },
        [&](note::FromShard&& news) {
            front_.hear(from, news);
            if (std::holds_alternative<note::Holding>(news.content)) steward_.shed();
        },
        [&](note::Present&& present) { front_.hear(from, present); },
        [&](note::Absent&& absent) { front_.hear(from, absent); },
        [&](note::Introduction&& /*note*/) { front_.forget_presences(from); },
        [&](note::NewsPosted&& posted) { news_.expect(posted.id); },
        [&](note::Hearsay&& hearsay) { take_rumour(from, hearsay); },
        [&](note::Vacancy&& /*note*/) {
            if (!is_own) steward_.hurry();
        },
        [&](note::Beat&& /*beat*/) {},
        [&](note::Want&& /*note*/) {
            front_.introduce_to(from);
            steward_.shards().for_each([from](ShardHub& hub) { hub.introduce_to(from); });
        },
        [&](note::Reset&& /*note*/) { lookout_.sever(from); },
        [&](note::Farewell&& /*note*/) {
            if (!is_own) lookout_.forget(from);
        },
    };
    std::visit(take, std::move(note));
}

void Node::take_rumour(NodeId from, const note::Hearsay& hearsay) {
    const auto tell = [&](HubMount& hub) {
        if (from != courier_.self() || hub.part() != hearsay.source) hub.take_rumour(hearsay.rumour);
    };
    if (std::holds_alternative<rumour::SeeksCancelled>(hearsay.rumour)) {
        steward_.shards().for_each(tell);
    } else {
        tell(front_);
    }
}

void Node::take_bulletin(const Bulletin& bulletin, const std::optional<Part>& except) {
    if (front_.part() != except) front_.take_news(bulletin.news, std::nullopt);
    steward_.shards().for_each([&](ShardHub& hub) {
        if (hub.part() != except) hub.take_bulletin(bulletin);
    });
}

void Node::beat() {
    ++pulses_;
    // Until its first lease it has no players to be in trouble.
    courier_.beat(front_.is_serving() || !steward_.has_ever_had_lease());
    steward_.run_due();
    steward_.shed();
    lookout_.run_due();
    front_.retry();
    if (pulses_ % pulses_per_poll == 0) news_.poll();
    if (pulses_ % pulses_per_digest == 0) steward_.shards().for_each([](ShardHub& hub) { hub.send_digest(); });
}

void Node::go_on_stopping() {
    const auto finish = [this] {
        if (on_stopped_) std::exchange(on_stopped_, {})();
    };
    const bool is_late = means_.wire.now() >= stop_by_;
    if (!has_left_ && (steward_.has_let_go() || is_late)) {
        has_left_ = true;
        courier_.broadcast(note::Farewell{});
        courier_.leave();
        steward_.resign(finish);
    }
    if (is_late) finish();
}

void Node::set_alarm() {
    std::optional<Instant> next = earliest({pulse_at_, front_.alarm()});
    steward_.shards().for_each([&next](const ShardHub& hub) { next = earliest({next, hub.alarm()}); });
    if (alarm_ && alarm_ <= next) return;
    alarm_ = next;
    means_.effects.wake_at(next.value());
}

ClusterReport Node::report() const {
    const Courier::Counts& counts = courier_.counts();
    ClusterReport report{.hindrance = lookout_.hindrance(),
                         .servers = steward_.roll().is_fit.size(),
                         .silent_servers = lookout_.count_silent(),
                         .ownerless_shards = front_.replica().count_ownerless(),
                         .lease_left = steward_.lease_left(),
                         .relayed_requests = front_.requests_to_others(),
                         .messages_sent = counts.sent,
                         .messages_received = counts.received,
                         .gaps = counts.gaps};
    steward_.shards().add_to(report);
    return report;
}

}  // namespace gomoku::server
