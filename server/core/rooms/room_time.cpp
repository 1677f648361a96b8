// The part of Room that minds time: lag, outages and deadlines.

#include "server/core/rooms/room.hpp"

namespace gomoku::server {

void Room::measure_lag(Seat seat, ConnectionId connection, Instant now) {
    if (!match_.clock() && !match_.awaits(seat, now)) return;
    lags_[seat].note_ping(now);
    match_.set_lag(seat, lags_[seat].forgivable());
    effects_.measure_lag(connection);
}

void Room::note_lag(Visitor visitor, Duration round_trip, Instant now) {
    const auto seat = seat_of(visitor.player->id);
    if (!seat) return;
    lags_[*seat].note_pong(round_trip);
    match_.set_lag(*seat, lags_[*seat].forgivable());
    if (!match_.awaits(*seat, now)) return;
    match_.set_online(*seat, true, now);
    const auto turn = match_.turn();
    if (match_.clock() && turn && turn->seat == seat) publish(proto::Event::clock, std::nullopt, now);
}

void Room::recover(Outage outage, Instant now) {
    for (const Seat seat : both_seats) {
        const auto holder = holder_of(seat);
        const bool may_be_cut_off = outage == Outage::of_process || (outage == Outage::of_storage && !is_online(seat));
        if (!holder || !may_be_cut_off) continue;
        match_.await(seat, now);
        needs_checkpoints_ = match_.clock().has_value();
        // A request proves nothing, for it may have lain in the socket since before its sender gave up. A pong does.
        for (const ConnectionId connection : audience_.connections_of(*holder)) measure_lag(seat, connection, now);
    }
    if (match_.turn() && (match_.clock() || match_.until_claim(now))) publish(proto::Event::clock, std::nullopt, now);
}

std::optional<Instant> Room::deadline() const {
    if (!facts_.deserted_since) return match_.deadline();
    if (match_.status() != Status::finished) return *facts_.deserted_since + limits_.waiting_room_life;
    return *facts_.deserted_since +
           std::min(limits_.finished_room_life, is_spent() ? spent_room_life : Duration::max());
}

std::optional<Instant> Room::next_permission() const {
    std::optional<Instant> next = match_.next_permission(shown_at_);
    for (const auto& [player, until] : facts_.barred_until) {
        if (until > shown_at_) next = earliest({next, until});
    }
    return next;
}

void Room::announce_permissions(Instant now) {
    const proto::RoomState state = current_state(now);
    if (state.may != shown_.may || state.barred != shown_.barred) publish(proto::Event::clock, std::nullopt, now);
    shown_at_ = now;
}

void Room::expire_game(Instant now) {
    const auto change = match_.expire(now);
    if (!change) return;
    if (match_.status() == Status::finished) archive_game(now);
    publish(proto::event_of(*change), std::nullopt, now);
}

}  // namespace gomoku::server
