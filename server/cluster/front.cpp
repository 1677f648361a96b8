#include "server/cluster/front.hpp"

#include <cassert>

#include "common/overloaded.hpp"
#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

void note_holders(const RoomCard& room, Feeds& feeds) {
    for (const Seat seat : both_seats) {
        if (const auto holder = room.holder_of(seat)) feeds.note_room_of(*holder);
    }
}

void call_players(const RoomCard& room, const Players& players) {
    const SharedText call = serialise(call_to(room));
    for (const Seat seat : both_seats) players.tell(room.holder_of(seat).value(), call);
}

/// As Rooms does it on a server by itself.
void show_card(const note::Card* before, const note::Card* after, Realm& realm) {
    assert(before != nullptr || after != nullptr);
    if (before != nullptr) note_holders(before->room, realm.feeds);
    const RoomCard& room = (after != nullptr ? after : before)->room;
    const std::string& code = room.listing.code;
    note_holders(room, realm.feeds);
    if (after != nullptr && room.invited) {
        realm.invitations.update(*room.invited, room.listing);
    } else {
        realm.invitations.remove(code);
    }
    if (after != nullptr && !room.invited && !room.is_spent && room.listing.settings.is_public) {
        realm.lobby.put(after->delayed.value_or(room.listing), room.circle, after->place);
    } else {
        realm.lobby.erase(code);
    }
    if (before == nullptr && room.tournament && room.is_playing()) call_players(room, realm.players);
}

}  // namespace

Front::Front(const Means& means, Saved saved, Health health)
    : HubMount(means, saved.part),
      health_(std::move(health)),
      relay_(*this, replica_, means.courier, means.news, means.wire, means.effects.random()),
      ignorant_until_(means.wire.now() + longest_ignorance) {
    start_hub(std::move(saved));
}

void Front::disconnect(ConnectionId connection) {
    catching_up_.erase(connection);
    relay_.forget(connection);
    hub().disconnect(connection, means().wire.now());
    means().courier.broadcast(note::Absent{connection});
}

/// A pong would start the clock of a player whose moves this server could not take.
void Front::note_lag(ConnectionId connection, Duration round_trip) {
    if (is_serving()) relay_.pass_on_pong(connection, round_trip);
}

bool Front::is_to_act(ConnectionId connection) const {
    const auto code = relay_.room_of(connection);
    const note::Card* card = code ? replica_.find(*code) : nullptr;
    // Whose turn it is comes too late, so it counts while the game is on.
    return card != nullptr && card->room.is_playing() && card->room.seats(hub().caller_of(connection).player->id);
}

void Front::when_caught_up(std::function<void()> task) {
    if (!replica_.knows_every_shard() && means().wire.now() < ignorant_until_) {
        awaiting_shards_.push_back(std::move(task));
    } else {
        means().courier.after_echo([&news = means().news, task = std::move(task)] { news.when_current(task); });
    }
}

void Front::hear(const note::ToFront& note) {
    const auto connection = relay_.connection_of(note.visit);
    if (!connection) return;
    const Overloaded take{
        [&](const note::Ping& /*ping*/) { measure_lag(*connection); },
        [&](const note::Expel& /*expel*/) { expel(*connection, "by a shard"); },
        [&](const auto& other) { relay_.hear(note.visit, other); },
    };
    std::visit(take, note.content);
}

void Front::hear(const note::Deliver& delivery) {
    static const SharedText seek_ended = serialise(proto::SeekEnded{});
    const bool ends_seek = *delivery.message == *seek_ended;
    Crowd crowd;
    for (const VisitId visit : delivery.visits) {
        const auto connection = relay_.connection_of(visit);
        if (!connection) continue;
        crowd.push_back(*connection);
        if (ends_seek) relay_.note_seek_ended(visit);
    }
    if (delivery.is_for_crowd) {
        hub().journal().send_unrevealing_to_crowd(std::move(crowd), delivery.message);
    } else {
        for (const ConnectionId connection : crowd) tell(connection, delivery.message);
    }
}

void Front::hear(NodeId from, const note::FromShard& news) {
    if (!replica_.hear(from, news)) return;
    if (const auto* digest = std::get_if<note::Digest>(&news.content)) {
        act([&](Realm& realm, Sessions&, Instant) {
            if (digest->shown) realm.lobby.set_shown_games(news.lease.shard, *digest->shown);
            if (!realm.feeds.is_watched()) return;
            for (const note::Progress& game : digest->games) {
                if (const note::Card* card = replica_.find(game.room)) note_holders(card->room, realm.feeds);
            }
        });
    } else if (std::holds_alternative<note::Holding>(news.content)) {
        abandon_outdated_visits();
        retry();
    }
}

void Front::introduce_to(NodeId node) {
    Courier& courier = means().courier;
    courier.send(node, note::Introduction{});
    for (const note::Present& present : replica_.presences_on(courier.self())) courier.send(node, present);
    if (const auto code = hub().setup_code())
        courier.send(node, note::Hearsay{part(), rumour::SetupCode{hash_secret(*code)}});
}

void Front::follow(const Roll& roll) {
    const std::size_t ownerless = replica_.count_ownerless();
    replica_.follow(roll);
    if (replica_.count_ownerless() > ownerless) abandon_outdated_visits();
}

void Front::abandon_visits(std::optional<NodeId> node) {
    relay_.abandon([node](const Replica::Owner& owner) { return !node || owner.node == node; });
}

void Front::retry() {
    relay_.retry();
    for (std::function<void()>& task : std::exchange(awaiting_shards_, {})) when_caught_up(std::move(task));
}

void Front::doubt_the_database() {
    act([](Realm& realm, Sessions&, Instant) {
        if (realm.journal.is_idle()) realm.journal.record(TimeMark{});
    });
}

void Front::expel_everyone() {
    for (const Caller* caller : hub().realm().players.callers()) expel(caller->connection, "try another server");
}

bool Front::flush() {
    const bool has_announced = means().courier.take_announced();
    if (gathered_.empty()) return false;
    if (held_.empty() && !has_announced) {
        for (const Output& effect : gathered_) effect(means().effects);
    } else if (!has_announced) {
        std::ranges::move(gathered_, std::back_inserter(held_.back()));
    } else {
        held_.push_back(std::move(gathered_));
        means().courier.after_echo([this] {
            for (const Output& effect : held_.front()) effect(means().effects);
            held_.pop_front();
        });
    }
    gathered_.clear();
    return true;
}

void Front::send(ConnectionId connection, const SharedText& message) {
    output([=](Effects& effects) { effects.send(connection, message); });
}

void Front::send_to_crowd(const Crowd& crowd, const SharedText& message) {
    output([=](Effects& effects) { effects.send_to_crowd(crowd, message); });
}

void Front::expel(ConnectionId connection, const char* reason) {
    output([=](Effects& effects) { effects.expel(connection, reason); });
}

void Front::measure_lag(ConnectionId connection) {
    output([=](Effects& effects) { effects.measure_lag(connection); });
}

/// A shard's messages must not overtake the welcome, nor its writes the player's arrival.
void Front::relay(Caller& caller, const proto::Request& request, const std::string& text) {
    const Route route = caller.player != nullptr ? route_of(request, *caller.player) : Route();
    const auto go_on = [this, connection = caller.connection, route, text] {
        const auto waiting = catching_up_.extract(connection);
        if (!waiting) return;
        if (waiting.mapped()->is_signed_out || std::holds_alternative<Route::AtTheFront>(route.place)) {
            serve_here(connection);
        } else {
            relay_.pass_on(*waiting.mapped(), route, text);
        }
    };
    catching_up_.emplace(caller.connection, &caller);
    if (route.is_urgent) {
        urgent_.emplace_back(go_on);
        means().wire.flush_soon();
    } else if (std::holds_alternative<Route::AtTheFront>(route.place)) {
        when_caught_up(go_on);
    } else {
        after_commit([this, go_on] { when_caught_up(go_on); });
    }
}

bool Front::pass_on_the_urgent() {
    const auto tasks = std::exchange(urgent_, {});
    for (const auto& task : tasks) task();
    return !tasks.empty();
}

void Front::note_presence(const Caller& caller) {
    if (is_host(*caller.player)) return;
    const proto::Presence presence{person_of(*caller.player), caller.address, relay_.room_of(caller.connection)};
    means().courier.announce(note::Present{caller.connection, caller.player->id, hash_secret(caller.token), presence});
}

void Front::serve_here(ConnectionId connection) {
    act([&](Realm&, Sessions& sessions, Instant now) { sessions.take_back(connection, now); });
}

void Front::reply(ConnectionId connection, const Verdict& verdict) {
    act([&](Realm&, Sessions& sessions, Instant now) { sessions.answer(connection, verdict, now); });
}

void Front::tell(ConnectionId connection, const SharedText& message) {
    hub().journal().send_unrevealing(connection, message);
}

void Front::output(Output effect) {
    gathered_.push_back(std::move(effect));
    means().wire.flush_soon();
}

void Front::follow_card(const note::Card* before, const note::Card* after) {
    act([&](Realm& realm, Sessions&, Instant) { show_card(before, after, realm); });
}

void Front::abandon_outdated_visits() {
    relay_.abandon([this](const Replica::Owner& owner) { return replica_.owner_of(owner.lease.shard) != owner; });
}

}  // namespace gomoku::server
