#include "server/cluster/relay.hpp"

namespace gomoku::server {

std::optional<std::string> Relay::room_of(ConnectionId connection) const {
    const auto client = by_connection_.find(connection);
    if (client == by_connection_.end() || !client->second.stakes.contains(Interest::room)) return std::nullopt;
    return client->second.stakes.at(Interest::room).memo;
}

std::optional<ConnectionId> Relay::connection_of(VisitId visit) const {
    const auto found = visits_.find(visit);
    return found != visits_.end() ? std::optional(found->second.first) : std::nullopt;
}

void Relay::pass_on(Caller& caller, const Route& route, std::string request) {
    Client& client = by_connection_[caller.connection];
    client.caller = &caller;
    client.pending = {route, std::move(request), route.takes_upload ? std::exchange(caller.upload, {}) : "",
                      wire_.now() + patience};
    advance(caller.connection);
}

void Relay::pass_on_pong(ConnectionId connection, Duration round_trip) {
    if (!room_of(connection)) return;
    const Client& client = by_connection_.at(connection);
    const auto visit = client.visits.find(client.stakes.at(Interest::room).shard);
    if (visit != client.visits.end()) send(visit->second, note::Pong{round_trip});
}

void Relay::forget(ConnectionId connection) {
    const auto client = by_connection_.extract(connection);
    if (!client) return;
    unsettled_.erase(connection);
    for (const auto& [shard, visit] : client.mapped().visits) {
        send(visit, note::Leave{});
        visits_.erase(visit.id);
    }
}

void Relay::hear(VisitId visit, const note::Answer& answer) {
    const auto [connection, shard] = visits_.at(visit);
    Client& client = by_connection_.at(connection);
    auto& awaited = client.visits.at(shard).awaited;
    const std::optional<Interest> renewed = awaited.at(0);
    awaited.erase(awaited.begin());
    if (renewed) {
        const auto stake = client.stakes.find(*renewed);
        const bool still_matters = stake != client.stakes.end() && stake->second.shard == shard;
        if (answer.verdict && still_matters) give_up(client, *renewed);
        advance(connection);
        return;
    }
    Pending done = std::exchange(client.pending, std::nullopt).value();
    if (!answer.verdict && done.route.begins) hold(client, *done.route.begins, {shard, std::move(done.request)});
    if (!answer.verdict && done.route.ends) client.stakes.erase(*done.route.ends);
    advance(connection);
    clients_.reply(connection, answer.verdict);
}

void Relay::hear(VisitId visit, const note::Following& following) {
    const auto [connection, shard] = visits_.at(visit);
    Client& client = by_connection_.at(connection);
    const bool is_renewal = following.room && room_of(connection) == following.room &&
                            std::ranges::count(client.visits.at(shard).awaited, Interest::room) > 0;
    if (is_renewal) return;
    if (following.room) {
        // Entering a room ends a seek, be it the one that is being answered.
        if (client.pending && client.pending->sent_to == shard && client.pending->route.begins == Interest::seek)
            client.pending->route.begins.reset();
        drop(client, Interest::seek);
        hold(client, Interest::room, {shard, *following.room});
    } else {
        client.stakes.erase(Interest::room);
    }
    clients_.note_room(*client.caller);
    advance(connection);
}

/// The owner that has ended it may be the one that is known, so nothing is opened before the next retry().
void Relay::hear(VisitId visit, const note::Ended& ended) {
    const auto [connection, shard] = visits_.at(visit);
    end_visit(by_connection_.at(connection), shard, ended.is_certain);
}

void Relay::note_seek_ended(VisitId visit) {
    const auto [connection, shard] = visits_.at(visit);
    Client& client = by_connection_.at(connection);
    const auto seek = client.stakes.find(Interest::seek);
    if (seek != client.stakes.end() && seek->second.shard == shard) client.stakes.erase(seek);
    unsettled_.insert(connection);
}

void Relay::abandon(const std::function<bool(const Replica::Owner&)>& is_lost) {
    for (auto& [connection, client] : by_connection_) {
        for (auto each = client.visits.begin(); each != client.visits.end();) {
            const auto& [shard, visit] = *each++;
            if (!is_lost(visit.owner)) continue;
            send(visit, note::Leave{.is_forced = true});
            end_visit(client, shard, false);
        }
    }
}

void Relay::retry() {
    for (const ConnectionId connection : std::exchange(unsettled_, {})) advance(connection);
}

void Relay::hold(Client& client, Interest interest, Stake stake) {
    const auto earlier = client.stakes.find(interest);
    if (earlier != client.stakes.end() && earlier->second.shard != stake.shard) drop(client, interest);
    client.stakes[interest] = std::move(stake);
}

/// An update does not name its room, so those of the old one that are on their way must find no visit.
void Relay::drop(Client& client, Interest interest) {
    const auto stake = client.stakes.extract(interest);
    const auto visit = stake ? client.visits.find(stake.mapped().shard) : client.visits.end();
    if (visit == client.visits.end()) return;
    if (interest == Interest::room) {
        send(visit->second, note::Leave{});
        end_visit(client, stake.mapped().shard, false);
    } else {
        send(visit->second, note::Drop{interest});
    }
}

void Relay::give_up(Client& client, Interest interest) {
    const Stake stake = std::move(client.stakes.extract(interest).mapped());
    const ConnectionId connection = client.caller->connection;
    if (interest == Interest::seek) clients_.tell(connection, serialise(proto::SeekEnded{}));
    if (interest != Interest::room) return;
    clients_.tell(connection, serialise(proto::Closed{stake.memo, proto::CloseReason::empty}));
    clients_.note_room(*client.caller);
}

}  // namespace gomoku::server
