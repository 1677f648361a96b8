#include "server/core/room.hpp"

#include <cassert>
#include <utility>

namespace gomoku::server {

using proto::ErrorCode;
using proto::Event;

Room::Room(std::string code, const proto::Settings& settings, std::optional<std::string> password_hash, Seat opener,
           Effects& effects)
    : effects_(effects),
      password_hash_(std::move(password_hash)),
      match_(rules_of(settings), opener),
      shown_{.code = std::move(code), .settings = settings, .locked = password_hash_.has_value()} {}

proto::Listing Room::listing() const {
    return {shown_.code, shown_.status, shown_.settings, shown_.seats, shown_.spectators, shown_.locked};
}

std::optional<PlayerId> Room::holder_of(Seat seat) const {
    const auto& holder = holders_[seat];
    return holder ? std::optional(holder->id) : std::nullopt;
}

std::optional<Seat> Room::seat_of(PlayerId player) const {
    for (const Seat seat : both_seats) {
        if (holder_of(seat) == player) return seat;
    }
    return std::nullopt;
}

std::optional<Seat> Room::seat_open_to(PlayerId player, Instant now) const {
    const auto bar = barred_until_.find(player);
    if (bar != barred_until_.end() && now < bar->second) return std::nullopt;
    for (const Seat seat : both_seats) {
        if (!holders_[seat]) return seat;
    }
    return std::nullopt;
}

void Room::follow(Visitor visitor) {
    const PlayerId player = visitor.player->id;
    const bool comes_online = seat_of(player) && !audience_.includes(player);
    audience_.add(player, visitor.connection);
    if (comes_online) {
        publish(Event::presence, seat_of(player), player);
    } else {
        effects_.send(visitor.connection, snapshot_for(player));
    }
}

void Room::sit(Visitor visitor, Seat seat) {
    assert(!holders_[seat] && !seat_of(visitor.player->id));
    holders_[seat] = *visitor.player;
    audience_.add(visitor.player->id, visitor.connection);
    if (holders_[other(seat)]) {
        match_.start();
        game_id_ = random_hex(effects_);
    }
    publish(Event::start, seat, visitor.player->id);
}

void Room::unfollow(Visitor visitor) {
    const PlayerId player = visitor.player->id;
    if (!audience_.includes(player)) return;
    audience_.remove(player, visitor.connection);
    if (seat_of(player) && !audience_.includes(player)) publish(Event::presence, seat_of(player));
}

void Room::leave(Visitor visitor) {
    const auto seat = seat_of(visitor.player->id);
    if (!seat || match_.status() == Status::playing) {
        unfollow(visitor);
        return;
    }
    audience_.remove(visitor.player->id, visitor.connection);
    vacate(*seat, Event::leave, *seat);
}

Verdict Room::unseat(Seat by, Instant now) {
    const auto guest = holder_of(other(by));
    if (by != host_) return proto::Error{ErrorCode::wrong_action, "only the player who sat down first can free a seat"};
    if (!guest) return proto::Error{ErrorCode::wrong_action, "the other seat is free"};
    if (!match_.can_vacate()) return proto::Error{ErrorCode::wrong_action, "a game is under way"};

    std::erase_if(barred_until_, [now](const auto& bar) { return bar.second <= now; });
    barred_until_[*guest] = now + unseat_bar;
    vacate(other(by), Event::unseat, by);
    return std::nullopt;
}

Verdict Room::play(Seat seat, const proto::request::Play& request, Instant now) {
    // Of the match's refusals, only not_playing ranks above stale.
    if (is_stale(request) && match_.check(seat, request.action, now) != Refusal::not_playing) {
        return proto::Error{ErrorCode::stale, "the game has moved on since that was sent"};
    }
    const Outcome outcome = match_.apply(seat, request.action, now);
    if (const auto* refusal = std::get_if<Refusal>(&outcome)) return proto::to_error(*refusal, request.action);

    const Change change = std::get<Change>(outcome);
    if (change == Change::start) game_id_ = random_hex(effects_);
    publish(proto::event_of(change), seat);
    return std::nullopt;
}

void Room::announce_spectators() {
    if (has_unannounced_spectators()) publish(Event::spectators, std::nullopt);
}

int Room::count_spectators() const {
    int count = static_cast<int>(audience_.by_player().size());
    for (const Seat seat : both_seats) {
        const auto holder = holder_of(seat);
        if (holder && audience_.includes(*holder)) --count;
    }
    return count;
}

bool Room::is_stale(const proto::request::Play& request) const {
    const auto turn = match_.turn();
    return (request.turn && turn && request.turn != turn->id) || (request.game && request.game != game_id_);
}

void Room::vacate(Seat seat, Event event, Seat by) {
    const auto player = holder_of(seat);
    holders_[seat].reset();
    if (is_empty()) return;  // The room is about to close, and that is all that its followers need to hear.

    host_ = other(seat);
    match_.vacate(seat);
    if (match_.status() == Status::waiting) game_id_.reset();
    publish(event, by, player);
}

proto::RoomState Room::current_state() const {
    proto::RoomState state = shown_;
    describe_match(match_, state);
    state.game = game_id_;
    state.host = host_;
    state.seats = {};
    for (const Seat seat : both_seats) {
        if (const auto& holder = holders_[seat]) {
            state.seats[seat] = {to_string(holder->id), holder->name, holder->kind, audience_.includes(holder->id)};
        }
    }
    return state;
}

SharedText Room::snapshot_for(PlayerId player) const {
    return serialise(proto::Snapshot{.state = shown_, .you = seat_of(player)});
}

void Room::publish(Event event, std::optional<Seat> by, std::optional<PlayerId> refreshed) {
    proto::RoomState state = current_state();
    ++state.seq;
    if (event == Event::spectators) state.spectators = count_spectators();
    proto::Update update = diff(shown_, state);
    update.event = event;
    update.by = by;
    shown_ = std::move(state);

    const SharedText text = serialise(std::move(update));
    const auto message_for = [&](PlayerId player) { return player == refreshed ? snapshot_for(player) : text; };
    // Players come first: they are the ones who wait for it.
    for (const Seat seat : both_seats) {
        if (const auto holder = holder_of(seat)) audience_.send(*holder, message_for(*holder), effects_);
    }
    for (const auto& [player, connections] : audience_.by_player()) {
        if (seat_of(player)) continue;
        const SharedText message = message_for(player);
        for (const ConnectionId connection : connections) effects_.send(connection, message);
    }
}

}  // namespace gomoku::server
