// Which visits a client needs, and the way of its request to one.

#include "server/cluster/relay.hpp"

namespace gomoku::server {
namespace {

proto::Error out_of_reach() {
    return {proto::ErrorCode::unavailable, "the server in charge of that is out of reach; try again"};
}

proto::Error fate_unknown() {
    return {proto::ErrorCode::unavailable, "the server in charge of that has failed; see whether it was done"};
}

}  // namespace

void Relay::advance(ConnectionId connection) {
    Client& client = by_connection_.at(connection);
    if (client.pending && client.pending->sent_to && client.pending->deadline <= wire_.now()) {
        send(client.visits.at(*client.pending->sent_to), note::Leave{.is_forced = true});
        client.pending->route.is_repeatable = false;
        end_visit(client, *client.pending->sent_to, false);
    }
    std::bitset<shard_count> needed;
    bool is_settled = true;
    for (const auto& [interest, stake] : client.stakes) {
        needed.set(index_of(stake.shard));
        if (visit_at(client, stake.shard) == nullptr) is_settled = false;
    }
    const std::optional<Outcome> outcome = client.pending ? send_pending(client) : std::nullopt;
    if (outcome) client.pending.reset();
    if (client.pending && client.pending->sent_to) needed.set(index_of(*client.pending->sent_to));
    close_all_but(client, needed);

    if (client.pending || !is_settled) {
        unsettled_.insert(connection);
    } else {
        unsettled_.erase(connection);
    }
    if (!outcome) return;
    if (const auto* refusal = std::get_if<proto::Error>(&*outcome)) {
        clients_.reply(connection, *refusal);
    } else {
        clients_.serve_here(connection);
    }
}

std::optional<Relay::Outcome> Relay::send_pending(Client& client) {
    Pending& pending = client.pending.value();
    if (pending.is_in_doubt) return fate_unknown();
    if (pending.sent_to) return std::nullopt;
    const auto* interest = std::get_if<Interest>(&pending.route.place);
    if (interest != nullptr && !client.stakes.contains(*interest)) return Route::AtTheFront();
    if (pending.deadline <= wire_.now()) return out_of_reach();

    const std::optional<Shard> shard = place_of(client, pending.route);
    Visit* visit = shard ? visit_at(client, *shard) : nullptr;
    if (visit == nullptr || !courier_.hears(visit->owner.node)) return std::nullopt;
    pending.sent_to = shard;
    visit->awaited.emplace_back();
    if (visit->owner.node != courier_.self()) ++requests_to_others_;
    send(*visit, note::Ask{pending.request, pending.upload});
    return std::nullopt;
}

std::optional<Shard> Relay::place_of(const Client& client, const Route& route) {
    if (const auto* shard = std::get_if<Shard>(&route.place)) return *shard;
    if (const auto* interest = std::get_if<Interest>(&route.place)) return client.stakes.at(*interest).shard;

    // This server's own in turn, which spares one player the relay, and spreads rooms as clients are spread.
    std::optional<Shard> other;
    for (std::size_t tried = 0; tried < shard_count; ++tried) {
        const auto shard = static_cast<Shard>(++last_choice_ % shard_count);
        const auto owner = replica_.owner_of(shard);
        if (owner && owner->node == courier_.self()) return shard;
        if (owner && !other && courier_.hears(owner->node)) other = shard;
    }
    ++last_choice_;
    return other;
}

Relay::Visit* Relay::visit_at(Client& client, Shard shard) {
    if (const auto found = client.visits.find(shard); found != client.visits.end()) return &found->second;
    const auto owner = replica_.owner_of(shard);
    if (!owner || !courier_.hears(owner->node) || !clients_.is_serving()) return nullptr;

    const Caller& caller = *client.caller;
    Visit& visit = client.visits[shard] = {VisitId{++last_visit_}, *owner};
    visits_[visit.id] = {caller.connection, shard};
    send(visit, note::Open{caller.connection, caller.address, *caller.player, news_.last()});
    for (const auto& [interest, stake] : client.stakes) {
        if (stake.shard != shard) continue;
        visit.awaited.emplace_back(interest);
        if (interest == Interest::room) {
            send(visit, note::Return{stake.memo});
        } else {
            send(visit, note::Ask{stake.memo});
        }
    }
    return &visit;
}

void Relay::send(const Visit& visit, decltype(note::ToShard::content) content) {
    courier_.send(visit.owner.node, note::ToShard{visit.owner.lease, visit.id, std::move(content)});
}

void Relay::end_visit(Client& client, Shard shard, bool is_certain) {
    visits_.erase(client.visits.extract(shard).mapped().id);
    unsettled_.insert(client.caller->connection);
    if (!client.pending || client.pending->sent_to != shard) return;
    client.pending->sent_to.reset();
    client.pending->is_in_doubt = !is_certain && !client.pending->route.is_repeatable;
}

void Relay::close_all_but(Client& client, std::bitset<shard_count> needed) {
    std::erase_if(client.visits, [&](const auto& entry) {
        if (needed.test(index_of(entry.first))) return false;
        send(entry.second, note::Leave{});
        visits_.erase(entry.second.id);
        return true;
    });
}

}  // namespace gomoku::server
