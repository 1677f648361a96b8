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
    if (update.status || update.seats || update.spectators || update.invited) has_new_listing_ = true;

    const SharedText text = serialise(update);
    if (refreshed) audience_.send(*refreshed, snapshot_for(*refreshed, now), journal_);
    for (const Seat seat : both_seats) {
        const auto holder = table_.holder_of(seat);
        if (holder && holder != refreshed) audience_.send(*holder, text, journal_);
    }
    send_to_spectators(text, refreshed);
}

void Broadcast::announce_players(Instant now) {
    const proto::RoomState state = current_state(now);
    if (state.seats != shown_.seats || state.invited != shown_.invited) publish(Event::player, std::nullopt, now);
    has_new_listing_ = true;  // It may belong in another circle's list.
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

Verdict Broadcast::say(const Player& speaker, const std::string& text, const Players& players, Instant now) {
    const auto seat = table_.seat_of(speaker.id);
    if (!seat && limits_.rate_limited && !spectators_chat_.admit(now)) {
        return proto::Error{proto::ErrorCode::rate_limited, "this room's spectators are writing too fast"};
    }
    const proto::ChatLine line{.sender_id = to_string(speaker.id),
                               .sender_name = seat ? table_.facts().holders[*seat]->name : speaker.name,
                               .channel = seat ? proto::Channel::players : proto::Channel::spectators,
                               .text = text,
                               .is_by_account = speaker.is_member()};
    const SharedText message = serialise(line);
    const auto reads = [&](PlayerId reader) { return may_read(*players.find(reader), speaker.id, line); };
    for (const Seat each : both_seats) {
        const auto holder = table_.holder_of(each);
        if (holder && reads(*holder)) audience_.send(*holder, message, journal_);
    }
    if (!seat) audience_.send(speaker.id, message, journal_);
    const auto is_in_crowd = [&](PlayerId each) { return each != speaker.id && !table_.seat_of(each) && reads(each); };
    journal_.send_to_crowd(audience_.those_who(is_in_crowd), message);
    chat_.add(line);
    return std::nullopt;
}

void Broadcast::recount_chat(Visitor visitor) const {
    proto::ChatHistory history;
    std::ranges::copy_if(chat_.lines(), std::back_inserter(history.lines), [&](const proto::ChatLine& line) {
        return may_read(*visitor.player, parse_player_id(line.sender_id).value(), line);
    });
    if (!history.lines.empty()) journal_.send(visitor.connection, serialise(std::move(history)));
}

void Broadcast::rename_in_chat(const std::string& sender_id, const std::string& name, const Players& players) {
    if (!chat_.rename(sender_id, name)) return;
    // Nearly all of a crowd read every line, and share one message.
    const auto reads_all = [&](PlayerId id) {
        const Player& reader = *players.find(id);
        const bool blocks = reader.account() != nullptr && !reader.account()->blocked.empty();
        return !table_.seat_of(id) && class_allows_chat(reader) && !blocks;
    };
    journal_.send_to_crowd(audience_.those_who(reads_all), serialise(proto::ChatHistory{chat_.lines()}));
    for (const PlayerId id : audience_.players()) {
        if (reads_all(id)) continue;
        for (const ConnectionId connection : audience_.connections_of(id)) recount_chat({connection, players.find(id)});
    }
}

int Broadcast::count_spectators() const {
    const auto follows = [this](Seat seat) { return table_.holder_of(seat) && table_.match().is_online(seat); };
    return static_cast<int>(audience_.count_players() - std::ranges::count_if(both_seats, follows));
}

/// Spectators cannot coach.
bool Broadcast::may_read(const Player& reader, PlayerId sender, const proto::ChatLine& line) const {
    if (!class_allows_chat(reader) || has_blocked(reader, sender)) return false;
    const bool is_playing = table_.match().status() == Status::playing && table_.seat_of(reader.id);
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
