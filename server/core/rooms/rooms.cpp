#include "server/core/rooms/rooms.hpp"

#include <utility>

#include "proto/codes.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;

Error needs_password() {
    return {ErrorCode::bad_password, "this room needs a password"};
}

}  // namespace

void Rooms::restore(std::vector<SavedRoom> saved, std::vector<DamagedRoom> damaged, Instant now) {
    for (DamagedRoom& each : damaged) damaged_.emplace(std::move(each.code), std::move(each.entries));
    for (SavedRoom& each : saved) {
        Room& room = open(std::move(each), now);
        for (const Seat seat : both_seats) {
            if (const auto holder = room.holder_of(seat)) seats_[*holder].insert(room.code());
        }
        settle(room);
    }
}

void Rooms::discard_damaged(const std::string& code) {
    journal_.record(RemovedRoom{code, std::move(damaged_.extract(code).mapped())});
}

const Room* Rooms::find(const std::string& typed_code) const {
    const auto code = proto::parse_room_code(typed_code);
    const auto found = code ? by_code_.find(*code) : by_code_.end();
    return found == by_code_.end() ? nullptr : &found->second;
}

Verdict Rooms::create(Visitor visitor, const proto::request::Create& request,
                      const std::optional<std::string>& password_hash, Instant now) {
    if (request.password && !password_hash) return Error{ErrorCode::unavailable, "the password could not be hashed"};
    if (auto refusal = check_new_room(visitor.player->id)) return refusal;
    Room& room = open_new(request, password_hash, now);
    if (request.computer) room.seat_computer(*request.computer);
    enter(visitor, room, Seat::first, now);
    return std::nullopt;
}

Verdict Rooms::join(Visitor visitor, const proto::request::Join& request,
                    const std::optional<std::string>& password_hash, Instant now) {
    Room* room = find_to_change(request.room);
    if (room == nullptr) return no_such_room(request.room);

    const PlayerId player = visitor.player->id;
    std::optional<Seat> new_seat;
    if (!room->seat_of(player)) {
        if (room->password_hash() && room->password_hash() != password_hash) {
            return request.password ? Error{ErrorCode::bad_password, "wrong password"} : needs_password();
        }
        if (request.as != proto::Role::spectator) new_seat = room->seat_open_to(player, now);
        if (request.as == proto::Role::player && !new_seat)
            return Error{ErrorCode::room_full, "no seat is open to you"};
        if (auto refusal = new_seat ? check_seat_limit(player) : std::nullopt) return refusal;
    }
    enter(visitor, *room, new_seat, now);
    return std::nullopt;
}

void Rooms::pair(Visitor first, Visitor second, const proto::Settings& settings, Instant now) {
    Room& room = open_new({.settings = settings, .color = proto::ColorChoice::random}, std::nullopt, now);
    for (const Visitor visitor : {first, second}) {
        unfollow(visitor, now);
        followed_[visitor.connection] = &room;
        seats_[visitor.player->id].insert(room.code());
    }
    room.sit_both({first, second}, now);
    settle(room);
}

Verdict Rooms::check_new_room(PlayerId player) const {
    if (by_code_.size() >= limits_.rooms) return Error{ErrorCode::unavailable, "the server has no space for a room"};
    return check_seat_limit(player);
}

Verdict Rooms::peek(Visitor visitor, const proto::request::Peek& request) const {
    const Room* room = find(request.room);
    if (room == nullptr) return no_such_room(request.room);
    const proto::Listing listing = listing_of(room->state());
    if (listing.locked && !listing.settings.is_public && !room->seat_of(visitor.player->id)) return needs_password();
    journal_.send(visitor.connection, serialise(proto::Peeked{listing}));
    return std::nullopt;
}

Verdict Rooms::leave(Visitor visitor, const proto::request::Leave& request, Instant now) {
    Room* const followed = followed_by(visitor.connection);
    Room* const room = request.room ? find_to_change(*request.room) : followed;
    if (room == nullptr && request.room) return no_such_room(*request.room);

    const PlayerId player = visitor.player->id;
    if (room == nullptr || (room != followed && !room->seat_of(player))) {
        return Error{ErrorCode::not_in_room, "you are not in that room"};
    }
    if (room == followed) followed_.erase(visitor.connection);
    room->leave(visitor, now);
    if (!room->seat_of(player)) forget_seat(player, *room);
    settle(*room);
    return std::nullopt;
}

template <typename Act>
Verdict Rooms::as_player(Visitor visitor, Act act) {
    Room* room = followed_by(visitor.connection);
    if (room == nullptr) return not_in_room();
    const auto seat = room->seat_of(visitor.player->id);
    if (!seat) return Error{ErrorCode::not_a_player, "spectators can only watch"};
    const std::int64_t seq = room->state().seq;
    Verdict verdict = act(*room, *seat);
    if (!verdict || room->state().seq != seq) settle(*room);  // A move can be refused for having let the flag fall.
    return verdict;
}

Verdict Rooms::unseat(Visitor visitor, Instant now) {
    return as_player(visitor, [&](Room& room, Seat seat) {
        const auto guest = room.holder_of(other(seat));
        Verdict verdict = room.unseat(seat, now);
        if (guest && !verdict) forget_seat(*guest, room);
        return verdict;
    });
}

Verdict Rooms::play(Visitor visitor, const proto::request::Play& request, Instant now) {
    return as_player(visitor, [&](Room& room, Seat seat) {
        Verdict verdict = room.play(visitor, seat, request, now);
        if (!verdict) note_first_stone(room);
        return verdict;
    });
}

Verdict Rooms::abort(Visitor visitor, const proto::request::Abort& request, Instant now) {
    return as_player(visitor, [&](Room& room, Seat seat) { return room.abort(seat, request, now); });
}

void Rooms::finish_search(const std::string& code, TurnId turn, const Deed& deed, Instant now) {
    Room* room = find_to_change(code);
    if (room == nullptr) return;
    room->finish_search(turn, deed, now);
    note_first_stone(*room);
    settle(*room);
}

void Rooms::note_lag(Visitor visitor, Duration round_trip, Instant now) {
    Room* room = followed_by(visitor.connection);
    if (room == nullptr) return;
    room->note_lag(visitor, round_trip, now);
    if (const auto deadline = room->deadline()) deadlines_.set_no_later_than(room->code(), *deadline);
}

void Rooms::unfollow(Visitor visitor, Instant now) {
    const auto followed = followed_.extract(visitor.connection);
    if (!followed) return;
    followed.mapped()->unfollow(visitor, now);
    settle(*followed.mapped());
}

void Rooms::close(const std::string& code, proto::CloseReason reason) {
    auto entry = by_code_.extract(code);  // It keeps the room alive, and `code` may be the room's own.
    Room& room = entry.mapped();
    room.discard();
    tell_feeds(room);
    const Crowd followers = room.audience().all_but({});
    for (const ConnectionId connection : followers) followed_.erase(connection);
    journal_.send_to_crowd(followers, serialise(proto::Closed{.room = code, .reason = reason}));
    for (const Seat seat : both_seats) {
        if (const auto holder = room.holder_of(seat)) forget_seat(*holder, room);
    }
    with_unannounced_spectators_.erase(code);
    deadlines_.remove(code);
    lobby_.unlist(code);
}

void Rooms::announce_spectators(Instant now) {
    announcement_round_ = (announcement_round_ + 1) % rounds_per_big_announcement;
    for (const std::string& code : std::exchange(with_unannounced_spectators_, {})) {
        Room& room = by_code_.at(code);
        if (announcement_round_ == 0 || room.audience().count_players() < big_audience) room.announce_spectators(now);
        settle(room);  // One that was passed over is noted again.
    }
}

void Rooms::recover(Outage outage, Instant now) {
    for (auto& [code, room] : by_code_) {
        room.recover(outage, now);
        settle(room);
    }
}

bool Rooms::expire_next(Instant now) {
    const auto code = deadlines_.take_due(now);
    if (!code) return false;
    Room& room = by_code_.at(*code);
    const bool is_due = room.deadline().value_or(Instant::max()) <= now;
    if (is_due && room.state().status != Status::playing) {
        close(*code, proto::CloseReason::expired);
        return true;
    }
    room.expire_game(now);
    room.announce_permissions(now);
    settle(room);
    return true;
}

Room* Rooms::find_to_change(const std::string& typed_code) {
    const Room* room = find(typed_code);
    return room != nullptr ? &by_code_.at(room->code()) : nullptr;
}

Room* Rooms::followed_by(ConnectionId connection) const {
    const auto found = followed_.find(connection);
    return found == followed_.end() ? nullptr : found->second;
}

Error Rooms::no_such_room(const std::string& typed_code) const {
    const bool is_damaged = damaged_.contains(proto::parse_room_code(typed_code).value_or(""));
    return {ErrorCode::no_such_room,
            is_damaged ? "what was stored of that room is damaged; tell the host" : "there is no room with that code"};
}

Room& Rooms::open(SavedRoom&& saved, Instant now) {
    const std::string code = saved.facts.code;
    return by_code_.try_emplace(code, std::move(saved), limits_, journal_, effects_, now).first->second;
}

Room& Rooms::open_new(const proto::request::Create& request, const std::optional<std::string>& password_hash,
                      Instant now) {
    RoomFacts facts{
        .code = proto::make_room_code(effects_.random()), .settings = request.settings, .password_hash = password_hash};
    while (by_code_.contains(facts.code) || damaged_.contains(facts.code))
        facts.code = proto::make_room_code(effects_.random());
    Match match(rules_of(request.settings), opener_for(request.color, [this] { return effects_.random(); }));
    return open({std::move(facts), std::move(match)}, now);
}

void Rooms::enter(Visitor visitor, Room& room, std::optional<Seat> new_seat, Instant now) {
    if (followed_by(visitor.connection) != &room) unfollow(visitor, now);
    followed_[visitor.connection] = &room;
    if (new_seat) {
        room.sit(visitor, *new_seat, now);
        seats_[visitor.player->id].insert(room.code());
    } else {
        room.follow(visitor, now);
    }
    room.recount_chat(visitor);
    settle(room);
}

void Rooms::note_first_stone(const Room& room) {
    if (room.state().status != Status::playing || room.state().moves.size() != 1) return;
    for (const Seat seat : both_seats) {
        if (const auto holder = room.holder_of(seat)) players_.note_game(*holder);
    }
}

void Rooms::settle(Room& room) {
    if (room.is_empty()) {
        close(room.code(), proto::CloseReason::empty);
        return;
    }
    if (const auto deadline = earliest({room.deadline(), room.next_permission()}))
        deadlines_.set_no_later_than(room.code(), *deadline);
    if (room.has_unannounced_spectators()) with_unannounced_spectators_.insert(room.code());
    tell_feeds(room);
    if (!room.state().settings.is_public) return;
    lobby_.note_play();
    if (!room.take_listing_change()) return;
    if (room.is_spent()) {
        lobby_.unlist(room.code());
    } else {
        lobby_.list(room.state());
    }
}

}  // namespace gomoku::server
