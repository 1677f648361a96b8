#include "server/core/rooms/broadcast.hpp"

namespace gomoku::server {

using proto::Event;

Broadcast::Broadcast(const Table& table, const Limits& limits, Journal& journal, Instant now)
    : table_(table),
      limits_(limits),
      journal_(journal),
      spectators_chat_(limits.spectator_lines_per_minute, std::chrono::minutes(1)) {
    start_over(now);
}

void Broadcast::start_over(Instant now) {
    table_.describe(now, shown_);
    permissions_as_of_ = now;
}

void Broadcast::show(Visitor visitor, Instant now) const {
    journal_.send(visitor.connection, snapshot_for(visitor.player->id, now));
}

void Broadcast::publish(Event event, std::optional<Seat> by, Instant now, std::optional<PlayerId> refreshed) {
    proto::RoomState state = current_state(now);
    ++state.seq;
    if (event == Event::spectators) state.spectators = count_spectators();
    proto::Update update = diff(shown_, state);
    if (event == Event::clock) {  // Followers have counted these down, even if they equal what was last sent.
        update.clock.emplace(state.clock);
        update.until_claim.emplace(state.until_claim);
    }
    update.event = event;
    update.by = by;
    shown_ = std::move(state);
    permissions_as_of_ = now;
    if (update.status || update.seats || update.spectators) has_new_listing_ = true;

    const SharedText text = serialise(update);
    if (refreshed) audience_.send(*refreshed, snapshot_for(*refreshed, now), journal_);
    for (const Seat seat : both_seats) {
        const auto holder = table_.holder_of(seat);
        if (holder && holder != refreshed) audience_.send(*holder, text, journal_);
    }
    send_to_spectators(text, refreshed);
}

void Broadcast::announce_spectators(Instant now) {
    if (has_unannounced_spectators()) publish(Event::spectators, std::nullopt, now);
}

void Broadcast::announce_permissions(Instant now) {
    if (next_permission().value_or(Instant::max()) > now) return;
    const proto::RoomState state = current_state(now);
    if (state.may != shown_.may || state.barred != shown_.barred) publish(Event::clock, std::nullopt, now);
    permissions_as_of_ = now;
}

Verdict Broadcast::say(const Player& speaker, const std::string& text, Instant now) {
    const auto seat = table_.seat_of(speaker.id);
    if (!seat && limits_.rate_limited && !spectators_chat_.admit(now)) {
        return proto::Error{proto::ErrorCode::rate_limited, "this room's spectators are writing too fast"};
    }
    const proto::ChatLine line{.sender_id = to_string(speaker.id),
                               .sender_name = seat ? table_.facts().holders[*seat]->name : speaker.name,
                               .channel = seat ? proto::Channel::players : proto::Channel::spectators,
                               .text = text};
    const SharedText message = serialise(line);
    for (const Seat each : both_seats) {
        const auto holder = table_.holder_of(each);
        if (holder && may_read(*holder, line)) audience_.send(*holder, message, journal_);
    }
    if (!seat) audience_.send(speaker.id, message, journal_);
    send_to_spectators(message, speaker.id);
    chat_.add(line);
    return std::nullopt;
}

void Broadcast::recount_chat(Visitor visitor) const {
    proto::ChatHistory history;
    std::ranges::copy_if(chat_.lines(), std::back_inserter(history.lines),
                         [&](const proto::ChatLine& line) { return may_read(visitor.player->id, line); });
    if (!history.lines.empty()) journal_.send(visitor.connection, serialise(std::move(history)));
}

int Broadcast::count_spectators() const {
    const auto follows = [this](Seat seat) { return table_.holder_of(seat) && table_.match().is_online(seat); };
    return static_cast<int>(audience_.count_players() - std::ranges::count_if(both_seats, follows));
}

/// Spectators cannot coach.
bool Broadcast::may_read(PlayerId player, const proto::ChatLine& line) const {
    const bool is_playing = table_.match().status() == Status::playing && table_.seat_of(player);
    return line.channel == proto::Channel::players || !is_playing;
}

proto::RoomState Broadcast::current_state(Instant now) const {
    proto::RoomState state{.seq = shown_.seq, .spectators = shown_.spectators, .turn = shown_.turn};
    table_.describe(now, state);
    return state;
}

/// Only the times have run on. Anything else comes by an update, even if its timer is a moment behind.
SharedText Broadcast::snapshot_for(PlayerId player, Instant now) const {
    proto::Snapshot snapshot{.state = current_state(now), .you = table_.seat_of(player)};
    snapshot.state.may = shown_.may;
    snapshot.state.barred = shown_.barred;
    return serialise(std::move(snapshot));
}

void Broadcast::send_to_spectators(const SharedText& message, std::optional<PlayerId> except) const {
    const auto players = {table_.holder_of(Seat::first), table_.holder_of(Seat::second), except};
    journal_.send_to_crowd(audience_.all_but(players), message);
}

}  // namespace gomoku::server
