#include "server/core/rooms/room.hpp"

#include <cassert>
#include <utility>

#include "server/core/base/secrets.hpp"
#include "server/core/people/players.hpp"

namespace gomoku::server {
namespace {

bool outranks_stale(std::optional<Refusal> refusal) {
    return refusal == Refusal::not_playing || refusal == Refusal::paused;
}

proto::Error stale() {
    return {proto::ErrorCode::stale, "the game has moved on since that was sent"};
}

}  // namespace

using proto::ErrorCode;
using proto::Event;

Room::Room(SavedRoom saved, const Limits& limits, Journal& journal, Effects& effects, Instant now)
    : limits_(limits),
      journal_(journal),
      effects_(effects),
      facts_(std::move(saved.facts)),
      match_(std::move(saved.match)),
      log_(std::move(saved.entries), journal),
      spectators_chat_(limits.spectator_lines_per_minute, std::chrono::minutes(1)) {
    match_.resume_with_nobody_online(now);
    if (computer_at(Seat::second)) match_.set_online(Seat::second, true, now);
    needs_checkpoints_ = match_.clock().has_value();
    shown_ = current_state(now);
    shown_at_ = now;
    if (!is_empty() && note_desertion(now)) checkpoint(now);
    start_search(now);
}

std::optional<PlayerId> Room::holder_of(Seat seat) const {
    const auto& holder = facts_.holders[seat];
    return holder && !computer_at(seat) ? std::optional(holder->id) : std::nullopt;
}

std::optional<Seat> Room::seat_of(PlayerId player) const {
    for (const Seat seat : both_seats) {
        if (holder_of(seat) == player) return seat;
    }
    return std::nullopt;
}

std::optional<Seat> Room::seat_open_to(PlayerId player, Instant now) const {
    const auto bar = facts_.barred_until.find(player);
    if (bar != facts_.barred_until.end() && now < bar->second) return std::nullopt;
    for (const Seat seat : both_seats) {
        if (!facts_.holders[seat]) return seat;
    }
    return std::nullopt;
}

void Room::follow(Visitor visitor, Instant now) {
    const PlayerId player = visitor.player->id;
    const auto seat = seat_of(player);
    const bool comes_online = seat && !is_online(*seat);
    audience_.add(player, visitor.connection);
    if (comes_online) match_.set_online(*seat, true, now);
    if (seat) measure_lag(*seat, visitor.connection, now);
    if (note_desertion(now)) checkpoint(now);
    if (comes_online) {
        publish(Event::presence, seat, now, player);
    } else {
        journal_.send(visitor.connection, snapshot_for(player, now));
    }
}

void Room::sit(Visitor visitor, Seat seat, Instant now) {
    occupy(visitor, seat, now);
    checkpoint(now);
    publish(Event::start, seat, now, visitor.player->id);
}

void Room::sit_both(const PerSeat<Visitor>& visitors, Instant now) {
    for (const Seat seat : both_seats) occupy(visitors[seat], seat, now);
    checkpoint(now);
    shown_ = current_state(now);
    for (const Seat seat : both_seats)
        journal_.send(visitors[seat].connection, snapshot_for(visitors[seat].player->id, now));
}

void Room::occupy(Visitor visitor, Seat seat, Instant now) {
    assert(!facts_.holders[seat] && !seat_of(visitor.player->id));
    facts_.holders[seat] = *visitor.player;
    audience_.add(visitor.player->id, visitor.connection);
    match_.set_online(seat, true, now);
    measure_lag(seat, visitor.connection, now);
    if (facts_.holders[other(seat)]) {
        match_.start(now);
        note_new_game();
    }
}

void Room::unfollow(Visitor visitor, Instant now) {
    const PlayerId player = visitor.player->id;
    if (!audience_.includes(player)) return;
    audience_.remove(player, visitor.connection);
    if (note_desertion(now)) checkpoint(now);
    if (const auto seat = seat_of(player); seat && !is_online(*seat)) {
        match_.set_online(*seat, false, now);
        publish(Event::presence, seat, now);
    }
}

void Room::leave(Visitor visitor, Instant now) {
    const auto seat = seat_of(visitor.player->id);
    if (!seat || match_.status() == Status::playing) {
        unfollow(visitor, now);
        return;
    }
    audience_.remove(visitor.player->id, visitor.connection);
    vacate(*seat, Event::leave, *seat, now);
}

Verdict Room::unseat(Seat by, Instant now) {
    if (by != facts_.host) return proto::Error{ErrorCode::wrong_action, "only whoever sat down first can free a seat"};
    if (!facts_.holders[other(by)]) return proto::Error{ErrorCode::wrong_action, "the other seat is free"};
    if (!match_.can_vacate()) return proto::Error{ErrorCode::wrong_action, "a game is under way"};

    std::erase_if(facts_.barred_until, [now](const auto& bar) { return bar.second <= now; });
    if (const auto guest = holder_of(other(by))) facts_.barred_until[*guest] = now + unseat_bar;
    vacate(other(by), Event::unseat, by, now);
    return std::nullopt;
}

Verdict Room::play(Visitor visitor, Seat seat, const proto::request::Play& request, Instant now) {
    expire_game(now);  // The timer may be a moment behind.
    if (is_stale(request) && !outranks_stale(match_.check(seat, request.action, now))) return stale();
    Verdict verdict = act(seat, request.action, now);
    if (!verdict && lags_[seat].is_ping_due(now)) measure_lag(seat, visitor.connection, now);
    answer_for_computer(now);
    return verdict;
}

Verdict Room::abort(Seat seat, const proto::request::Abort& request, Instant now) {
    expire_game(now);
    if (match_.status() != Status::playing) return proto::Error{ErrorCode::not_playing, "no game is being played"};
    if (request.game && request.game != facts_.game_id) return stale();
    if (std::holds_alternative<Refusal>(match_.abort(now)))
        return proto::Error{ErrorCode::wrong_action, "both players have moved, so the game counts"};
    archive_game(now);
    publish(Event::abort, seat, now);
    return std::nullopt;
}

Verdict Room::act(Seat seat, const Action& action, Instant now) {
    const bool was_playing = match_.status() == Status::playing;
    const bool may_restart = was_playing && match_.offer() && match_.offer()->kind == OfferKind::rematch;
    const auto before_restart = may_restart ? std::optional(match_) : std::nullopt;

    const Outcome outcome = match_.apply(seat, action, now);
    if (const auto* refusal = std::get_if<Refusal>(&outcome)) return proto::to_error(*refusal, action);

    const Change change = std::get<Change>(outcome);
    if (change == Change::start) {
        if (before_restart) log_.archive(facts_, *before_restart, effects_.wall_time());
        note_new_game();
        checkpoint(now);
    } else if (was_playing && match_.status() == Status::finished) {
        archive_game(now);
    } else if (needs_checkpoints_) {
        checkpoint(now);
    } else {
        log_.append(facts_, match_, seat, action, now);
    }
    if (change == Change::move || change == Change::decision) {
        lags_[seat].note_turn();
        match_.set_lag(seat, lags_[seat].forgivable());
    }
    publish(proto::event_of(change), seat, now);
    return std::nullopt;
}

void Room::announce_spectators(Instant now) {
    if (has_unannounced_spectators()) publish(Event::spectators, std::nullopt, now);
}

void Room::discard() {
    if (match_.status() == Status::playing) log_.archive(facts_, match_, effects_.wall_time());
    log_.remove(facts_.code);
}

int Room::count_spectators() const {
    const auto seated = std::ranges::count_if(both_seats, [this](Seat seat) { return is_online(seat); });
    return static_cast<int>(audience_.count_players() - seated);
}

bool Room::is_online(Seat seat) const {
    const auto holder = holder_of(seat);
    return holder && audience_.includes(*holder);
}

bool Room::is_stale(const proto::request::Play& request) const {
    const auto turn = match_.turn();
    return (request.turn && turn && request.turn != turn->id) || (request.game && request.game != facts_.game_id);
}

void Room::note_new_game() {
    facts_.game_id = random_hex(effects_);
    facts_.game_began = effects_.wall_time();
    for (const Seat seat : both_seats) {
        lags_[seat].note_new_game();
        match_.set_lag(seat, lags_[seat].forgivable());
    }
}

void Room::archive_game(Instant now) {
    log_.archive(facts_, match_, effects_.wall_time());
    checkpoint(now);
}

void Room::vacate(Seat seat, Event event, Seat by, Instant now) {
    const auto player = holder_of(seat);
    facts_.holders[seat].reset();
    if (is_empty()) return;  // The room is about to close, and that is all that its followers need to hear.

    facts_.host = other(seat);
    match_.vacate(seat);
    if (match_.status() == Status::waiting) facts_.game_id.reset();
    checkpoint(now);
    publish(event, by, now, player);
}

bool Room::note_desertion(Instant now) {
    const bool deserted = audience_.count_players() == 0 && match_.status() != Status::playing;
    if (deserted == facts_.deserted_since.has_value()) return false;
    facts_.deserted_since = deserted ? std::optional(now) : std::nullopt;
    return true;
}

void Room::checkpoint(Instant now) {
    note_desertion(now);
    log_.checkpoint(facts_, match_);
    needs_checkpoints_ = match_.clock() && (match_.awaits(Seat::first, now) || match_.awaits(Seat::second, now));
}

proto::RoomState Room::current_state(Instant now) const {
    proto::RoomState state{.seq = shown_.seq,
                           .code = facts_.code,
                           .settings = facts_.settings,
                           .locked = facts_.password_hash.has_value(),
                           .game = facts_.game_id,
                           .host = facts_.host,
                           .spectators = shown_.spectators,
                           .turn = shown_.turn};
    describe_match(match_, now, state);
    for (const Seat seat : both_seats) {
        if (const auto& holder = facts_.holders[seat]) {
            const auto level = computer_at(seat);
            state.seats[seat] = {to_string(holder->id), holder->name, holder->kind, is_online(seat) || level, level};
        }
        proto::Permissions& may = state.may.value()[seat];
        if (!holder_of(seat)) may = {};
        may.set(proto::Permission::sit, !facts_.holders[seat]);
        may.set(proto::Permission::unseat, seat == facts_.host && holder_of(other(seat)) && match_.can_vacate());
    }
    for (const auto& [player, until] : facts_.barred_until) {
        if (now < until) state.barred.push_back(to_string(player));
    }
    return state;
}

SharedText Room::snapshot_for(PlayerId player, Instant now) const {
    return serialise(proto::Snapshot{.state = current_state(now), .you = seat_of(player)});
}

void Room::send_to_spectators(const SharedText& message, std::optional<PlayerId> except) const {
    journal_.send_to_crowd(audience_.all_but({holder_of(Seat::first), holder_of(Seat::second), except}), message);
}

void Room::publish(Event event, std::optional<Seat> by, Instant now, std::optional<PlayerId> refreshed) {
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
    shown_at_ = now;
    if (update.status || update.seats || update.spectators) has_new_listing_ = true;

    const SharedText text = serialise(update);
    if (refreshed) audience_.send(*refreshed, snapshot_for(*refreshed, now), journal_);
    for (const Seat seat : both_seats) {
        if (const auto holder = holder_of(seat); holder && holder != refreshed) audience_.send(*holder, text, journal_);
    }
    send_to_spectators(text, refreshed);
    start_search(now);
}

}  // namespace gomoku::server
