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

std::vector<std::string> Rooms::damaged_codes() const {
    std::vector<std::string> codes;
    codes.reserve(damaged_.size());
    for (const auto& [code, entries] : damaged_) codes.push_back(code);
    return codes;
}

void Rooms::discard_damaged(const std::string& code) {
    around_.journal.record(RemovedRoom{code, std::move(damaged_.extract(code).mapped())});
    around_.cluster.note_closed(code);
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

Verdict Rooms::check_seat_limit(PlayerId player) const {
    if (!around_.limits.rate_limited) return std::nullopt;
    const std::size_t most = around_.limits.seats_per_player;
    if (around_.directory.describe_seats_of(player).rooms.size() < most) return std::nullopt;
    return Error{ErrorCode::too_many_seats, "you hold " + std::to_string(most) + " seats already; leave a room first"};
}

Verdict Rooms::check_new_room(PlayerId player) const {
    if (!has_space_for(1)) return Error{ErrorCode::unavailable, "the server has no space for a room"};
    return check_seat_limit(player);
}

Room& Rooms::open(const RoomPlan& plan, std::span<const Visitor> present, Instant now) {
    const auto random = [this] { return around_.effects.random(); };
    RoomFacts facts{.code = free_code_for(plan),
                    .settings = plan.settings,
                    .policy = plan.policy,
                    .password_hash = plan.password_hash,
                    .invited = plan.invited,
                    .circle = plan.circle};
    if (plan.tournament) facts.fixture = {*plan.tournament, now + plan.tournament->no_show};
    if (plan.settings.rated) facts.policy.restarts = false;
    Room& room =
        add({std::move(facts), Match(rules_of(plan.settings), opener_for(plan.first_seats_color, random))}, now);
    for (const Visitor visitor : present) {
        unfollow(visitor, now);
        set_followed(visitor.connection, &room);
    }
    room.open_with(plan.players, present, now);
    settle(room, now);
    return room;
}

void Rooms::enter(Visitor visitor, Room& room, std::optional<Seat> new_seat, Instant now) {
    if (followed_by(visitor.connection) != &room) unfollow(visitor, now);
    set_followed(visitor.connection, &room);
    if (new_seat) {
        room.sit(visitor, *new_seat, now);
    } else {
        room.follow(visitor, now);
    }
    room.broadcast().recount_chat(visitor);
    settle(room, now);
}

void Rooms::leave(Visitor visitor, Room& room, Instant now) {
    if (followed_by(visitor.connection) == &room) set_followed(visitor.connection, nullptr);
    room.leave(visitor, now);
    settle(room, now);
}

void Rooms::unfollow(Visitor visitor, Instant now) {
    Room* room = followed_by(visitor.connection);
    if (room == nullptr) return;
    followed_.erase(visitor.connection);
    room->unfollow(visitor, now);
    settle(*room, now);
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
    around_.journal.send_to_crowd(followers, serialise(proto::Closed{.room = code, .reason = reason}));
    for (const ConnectionId connection : followers) set_followed(connection, nullptr);
    with_unannounced_spectators_.erase(code);
    deadlines_.remove(code);
    around_.lobby.unlist(code);
    around_.invitations.remove(code);
    around_.cluster.note_closed(code);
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

void Rooms::await_the_cut_off(const IsCutOff& is_cut_off, Instant now) {
    for (auto& [code, room] : by_code_) {
        if (room.await_the_cut_off(is_cut_off, now)) settle(room, now);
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

/// A tournament's rooms are in its shard even on a server by itself, which may yet become one of several.
std::string Rooms::free_code_for(const RoomPlan& plan) const {
    while (true) {
        std::string code = proto::make_room_code(around_.effects.random());
        if (around_.part.is_shard()) code.front() = initial_of(around_.part.lease.shard);
        if (plan.tournament) code.front() = initial_of(shard_of_key(plan.tournament->id));
        if (!by_code_.contains(code) && !damaged_.contains(code)) return code;
    }
}

void Rooms::set_followed(ConnectionId connection, Room* room) {
    if (room != nullptr) {
        followed_[connection] = room;
    } else {
        followed_.erase(connection);
    }
    around_.cluster.note_following(connection, room);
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
    const bool has_new_listing = room.broadcast().take_listing_change();
    around_.cluster.note_change(room, has_new_listing);
    if (!has_new_listing) return;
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
