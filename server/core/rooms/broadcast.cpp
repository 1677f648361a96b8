#include "server/core/rooms/broadcast.hpp"

namespace gomoku::server {

using proto::Event;

Broadcast::Broadcast(const Table& table, const Limits& limits, Journal& journal, const Players& players, Instant now)
    : table_(table),
      limits_(limits),
      journal_(journal),
      players_(players),
      spectators_chat_(limits.spectator_lines_per_minute, std::chrono::minutes(1)) {
    start_over(now);
}

void Broadcast::start_over(Instant now) {
    table_.describe(now, shown_);
    permissions_as_of_ = now;
    if (shown_.settings.spectator_delay > Duration::zero())
        delayed_ = std::make_unique<DelayLine>(table_.match(), shown_, now);
}

void Broadcast::set_officials(std::vector<PlayerId> officials, Instant now) {
    if (!delayed_) return;
    const std::vector<PlayerId> before = std::exchange(officials_, std::move(officials));
    for (const PlayerId player : audience_.players()) {
        if (std::ranges::count(before, player) != std::ranges::count(officials_, player))
            audience_.send(player, snapshot_for(player, now), journal_);
    }
}

/// Anything but the times comes by an update, even if its timer is a moment behind.
proto::RoomState Broadcast::read(bool live, Instant now) const {
    if (delayed_ && !live) return delayed_->read(now);
    proto::RoomState state = current_state(now);
    state.may = shown_.may;
    state.barred = shown_.barred;
    return state;
}

void Broadcast::show(Visitor visitor, Instant now) const {
    journal_.send(visitor.connection, snapshot_for(visitor.player->id, now));
}

void Broadcast::publish(Event event, std::optional<Seat> by, Instant now, std::optional<PlayerId> refreshed) {
    proto::RoomState state = current_state(now);
    if (event == Event::spectators) state.spectators = count_spectators();
    const proto::Update update = step_between(shown_, state, event, by);
    shown_ = std::move(state);
    permissions_as_of_ = now;
    if (update.status || update.seats || update.spectators || update.invited) has_new_listing_ = true;

    const auto releases = delayed_ ? delayed_->follow(shown_, event, by, now) : std::vector<DelayLine::Release>();
    if (refreshed) audience_.send(*refreshed, snapshot_for(*refreshed, now), journal_);
    send_live(serialise(update), refreshed);
    send_delayed(releases, refreshed);
}

void Broadcast::announce_players(Instant now) {
    const proto::RoomState state = current_state(now);
    if (state.seats != shown_.seats || state.invited != shown_.invited) publish(Event::player, std::nullopt, now);
    has_new_listing_ = true;  // It may belong in another circle's list.
}

void Broadcast::announce_spectators(Instant now) {
    if (has_unannounced_spectators()) publish(Event::spectators, std::nullopt, now);
}

std::optional<Instant> Broadcast::next_due() const {
    return earliest({table_.next_permission(permissions_as_of_), delayed_ ? delayed_->next_due() : std::nullopt});
}

void Broadcast::run_due(Instant now) {
    if (delayed_) send_delayed(delayed_->take_due(now));
    if (table_.next_permission(permissions_as_of_).value_or(Instant::max()) > now) return;
    const proto::RoomState state = current_state(now);
    if (state.may != shown_.may || state.barred != shown_.barred) publish(Event::clock, std::nullopt, now);
    permissions_as_of_ = now;
}

int Broadcast::count_spectators() const {
    const auto follows = [this](Seat seat) { return table_.holder_of(seat) && table_.match().is_online(seat); };
    return static_cast<int>(audience_.count_players() - std::ranges::count_if(both_seats, follows));
}

bool Broadcast::waits(PlayerId player) const {
    return delayed_ && !table_.seat_of(player) && std::ranges::count(officials_, player) == 0;
}

proto::RoomState Broadcast::current_state(Instant now) const {
    proto::RoomState state{.seq = shown_.seq, .spectators = shown_.spectators, .turn = shown_.turn};
    table_.describe(now, state);
    return state;
}

SharedText Broadcast::snapshot_for(PlayerId player, Instant now) const {
    return serialise(proto::Snapshot{.state = read(!waits(player), now), .you = table_.seat_of(player)});
}

void Broadcast::send_live(const SharedText& message, std::optional<PlayerId> except) const {
    for (const Seat seat : both_seats) {
        const auto holder = table_.holder_of(seat);
        if (holder && holder != except) audience_.send(*holder, message, journal_);
    }
    for (const PlayerId official : officials_) {
        if (official != except && !table_.seat_of(official)) audience_.send(official, message, journal_);
    }
    if (delayed_) return;
    const auto served = {table_.holder_of(Seat::first), table_.holder_of(Seat::second), except};
    journal_.send_to_crowd(audience_.all_but(served), message);
}

void Broadcast::send_delayed(const std::vector<DelayLine::Release>& releases, std::optional<PlayerId> except) const {
    const auto has_waited = [&](PlayerId player) { return player != except && waits(player); };
    for (const DelayLine::Release& release : releases) {
        if (const auto* update = std::get_if<proto::Update>(&release)) {
            journal_.send_to_crowd(audience_.those_who(has_waited), serialise(*update));
        } else {
            send_line(std::get<proto::ChatLine>(release), has_waited);
        }
    }
}

}  // namespace gomoku::server
