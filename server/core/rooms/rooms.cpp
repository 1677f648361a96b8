#include "server/core/rooms/rooms.hpp"

#include <utility>

#include "common/overloaded.hpp"
#include "proto/codes.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;

/// Where more rooms than this are due at once, other inputs get their turn in between.
constexpr int rooms_per_wake = 200;

}  // namespace

void Rooms::restore(std::vector<SavedRoom> saved, std::vector<DamagedRoom> damaged, Instant now) {
    for (DamagedRoom& each : damaged) damaged_.emplace(std::move(each.code), std::move(each.entries));
    for (SavedRoom& each : saved) settle(add(std::move(each), now), now);
    // Only now is anything recorded, so that no room has to wait for a commit to be listed.
    for (auto& [code, room] : by_code_) {
        room.run_due(now);
        settle(room, now);
    }
}

void Rooms::discard_damaged(const std::string& code) {
    around_.journal.record(RemovedRoom{code, std::move(damaged_.extract(code).mapped())});
}

const Room* Rooms::find(const std::string& typed_code) const {
    const auto code = proto::parse_room_code(typed_code);
    const auto found = code ? by_code_.find(*code) : by_code_.end();
    return found == by_code_.end() ? nullptr : &found->second;
}

Room* Rooms::find(const std::string& typed_code) {
    const Room* room = std::as_const(*this).find(typed_code);
    return room != nullptr ? &by_code_.at(room->code()) : nullptr;
}

Error Rooms::no_such_room(const std::string& typed_code) const {
    const bool is_damaged = damaged_.contains(proto::parse_room_code(typed_code).value_or(""));
    return {ErrorCode::no_such_room,
            is_damaged ? "what was stored of that room is damaged; tell the host" : "there is no room with that code"};
}

Room* Rooms::followed_by(ConnectionId connection) const {
    const auto found = followed_.find(connection);
    return found == followed_.end() ? nullptr : found->second;
}

proto::HeldSeats Rooms::describe_seats_of(PlayerId player) const {
    proto::HeldSeats seats;
    for (const std::string& code : around_.players.seats_of(player)) {
        const Room& room = by_code_.at(code);
        if (room.table().is_spent()) continue;
        const proto::RoomState& state = room.state();
        const auto to_act = state.turn && !state.paused ? std::optional(state.turn->seat) : std::nullopt;
        seats.rooms.push_back({listing_of(state), room.table().seat_of(player).value(), to_act});
    }
    return seats;
}

Verdict Rooms::check_seat_limit(PlayerId player) const {
    if (!around_.limits.rate_limited) return std::nullopt;
    const std::size_t most = around_.limits.seats_per_player;
    const auto counts = [&](const std::string& code) { return !by_code_.at(code).table().is_spent(); };
    if (std::cmp_less(std::ranges::count_if(around_.players.seats_of(player), counts), most)) return std::nullopt;
    return Error{ErrorCode::too_many_seats, "you hold " + std::to_string(most) + " seats already; leave a room first"};
}

Verdict Rooms::check_new_room(PlayerId player) const {
    if (!has_space_for(1)) return Error{ErrorCode::unavailable, "the server has no space for a room"};
    return check_seat_limit(player);
}

Room& Rooms::open(const RoomPlan& plan, std::span<const Visitor> present, Instant now) {
    const auto random = [this] { return around_.effects.random(); };
    RoomFacts facts{.code = proto::make_room_code(random()),
                    .settings = plan.settings,
                    .policy = plan.policy,
                    .password_hash = plan.password_hash,
                    .invited = plan.invited,
                    .circle = plan.circle};
    if (plan.tournament) facts.fixture = {*plan.tournament, now + plan.tournament->no_show};
    if (plan.settings.rated) facts.policy.restarts = false;
    while (by_code_.contains(facts.code) || damaged_.contains(facts.code)) facts.code = proto::make_room_code(random());
    Room& room =
        add({std::move(facts), Match(rules_of(plan.settings), opener_for(plan.first_seats_color, random))}, now);
    for (const Visitor visitor : present) {
        unfollow(visitor, now);
        followed_[visitor.connection] = &room;
    }
    room.open_with(plan.players, present, now);
    settle(room, now);
    return room;
}

void Rooms::enter(Visitor visitor, Room& room, std::optional<Seat> new_seat, Instant now) {
    if (followed_by(visitor.connection) != &room) unfollow(visitor, now);
    followed_[visitor.connection] = &room;
    if (new_seat) {
        room.sit(visitor, *new_seat, now);
    } else {
        room.follow(visitor, now);
    }
    room.broadcast().recount_chat(visitor);
    settle(room, now);
}

void Rooms::leave(Visitor visitor, Room& room, Instant now) {
    if (followed_by(visitor.connection) == &room) followed_.erase(visitor.connection);
    room.leave(visitor, now);
    settle(room, now);
}

void Rooms::unfollow(Visitor visitor, Instant now) {
    const auto followed = followed_.extract(visitor.connection);
    if (!followed) return;
    followed.mapped()->unfollow(visitor, now);
    settle(*followed.mapped(), now);
}

void Rooms::note_lag(Visitor visitor, Duration round_trip, Instant now) {
    Room* room = followed_by(visitor.connection);
    if (room == nullptr) return;
    room->note_lag(visitor, round_trip, now);
    keep_deadline(*room);
}

void Rooms::settle(Room& room, Instant now) {
    if (room.table().is_empty()) {
        close(room.code(), proto::CloseReason::empty);
        return;
    }
    pass_on_events(room);
    start_search(room, now);
    keep_deadline(room);
    if (room.broadcast().has_unannounced_spectators()) with_unannounced_spectators_.insert(room.code());
    tell_lobby(room);
}

void Rooms::close(const std::string& code, proto::CloseReason reason) {
    auto entry = by_code_.extract(code);  // It keeps the room alive, and `code` may be the room's own.
    Room& room = entry.mapped();
    room.discard();
    pass_on_events(room);
    const Crowd followers = room.broadcast().audience().all_but({});
    for (const ConnectionId connection : followers) followed_.erase(connection);
    around_.journal.send_to_crowd(followers, serialise(proto::Closed{.room = code, .reason = reason}));
    with_unannounced_spectators_.erase(code);
    deadlines_.remove(code);
    around_.lobby.unlist(code);
    around_.invitations.remove(code);
}

void Rooms::rename_in_chat(PlayerId player, const std::string& name) {
    const std::string id = to_string(player);
    for (auto& [code, room] : by_code_) room.broadcast().rename_in_chat(id, name);
}

void Rooms::announce_spectators(Instant now) {
    announcement_round_ = (announcement_round_ + 1) % rounds_per_big_announcement;
    for (const std::string& code : std::exchange(with_unannounced_spectators_, {})) {
        Room& room = by_code_.at(code);
        if (announcement_round_ == 0 || room.broadcast().audience().count_players() < big_audience)
            room.broadcast().announce_spectators(now);
        settle(room, now);  // One that was passed over is noted again.
    }
}

void Rooms::recover(Outage outage, Instant now) {
    for (auto& [code, room] : by_code_) {
        room.recover(outage, now);
        settle(room, now);
    }
}

void Rooms::run_due(Instant now) {
    for (int count = 0; count < rooms_per_wake; ++count) {
        const auto code = deadlines_.take_due(now);
        if (!code) return;
        Room& room = by_code_.at(*code);
        if (room.expiry().value_or(Instant::max()) <= now) {
            close(*code, proto::CloseReason::expired);
        } else {
            room.run_due(now);
            settle(room, now);
        }
    }
}

Room& Rooms::add(SavedRoom&& saved, Instant now) {
    const std::string code = saved.facts.code;
    return by_code_
        .try_emplace(code, std::move(saved), around_.limits, around_.journal, around_.players, around_.effects, now)
        .first->second;
}

void Rooms::pass_on_events(Room& room) {
    const Overloaded pass_on{
        [&](const SeatTaken& taken) { around_.players.add_seat(taken.player, room.code()); },
        [&](const SeatFreed& freed) {
            around_.players.remove_seat(freed.player, room.code());
            around_.feeds.note_room_of(freed.player);
        },
        [&](const FirstStone& stone) { around_.players.note_debut(stone.player); },
        [&](GameEnded&& ended) { around_.on_game_end(std::move(ended)); },
    };
    for (TableEvent& event : room.take_events()) std::visit(pass_on, std::move(event));
}

void Rooms::start_search(Room& room, Instant now) {
    auto search = room.begin_search(now);
    if (!search) return;
    const auto play = [this, code = room.code(), turn = room.table().match().turn().value().id](
                          const std::optional<Deed>& deed, Instant then) {
        Room* still_open = find(code);
        if (still_open == nullptr) return;
        still_open->finish_search(turn, deed.value(), then);  // A search has no way to fail.
        settle(*still_open, then);
    };
    around_.jobs.start(std::move(*search), play, {}, now);
}

void Rooms::keep_deadline(const Room& room) {
    if (const auto due = room.next_due()) deadlines_.set_no_later_than(room.code(), *due);
}

void Rooms::tell_lobby(Room& room) const {
    for (const Seat seat : both_seats) {
        if (const auto holder = room.table().holder_of(seat)) around_.feeds.note_room_of(*holder);
    }
    const RoomFacts& facts = room.table().facts();
    if (facts.settings.is_public) around_.lobby.note_play();
    if (!room.broadcast().take_listing_change()) return;
    if (facts.invited) {
        around_.invitations.update(facts.invited->id, listing_of(room.state()));
        return;
    }
    around_.invitations.remove(room.code());
    if (!facts.settings.is_public) return;
    if (room.table().is_spent()) {
        around_.lobby.unlist(room.code());
    } else {
        around_.lobby.list(room.broadcast().shown_to_spectators(), facts.circle);
    }
}

}  // namespace gomoku::server
