#include "server/core/rooms.hpp"

#include <utility>

#include "proto/room_code.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;

Error no_such_room() {
    return {ErrorCode::no_such_room, "there is no room with that code"};
}

Seat pick_opener(proto::ColorChoice creators_color, Effects& effects) {
    if (creators_color == proto::ColorChoice::random) return both_seats.at(effects.random() % both_seats.size());
    return creators_color == proto::ColorChoice::black ? Seat::first : Seat::second;
}

}  // namespace

std::vector<std::string> Rooms::seats_of(PlayerId player) const {
    const auto found = seats_.find(player);
    if (found == seats_.end()) return {};
    return {found->second.begin(), found->second.end()};
}

std::optional<std::string> Rooms::lock_on(const std::string& typed_code, PlayerId player) {
    const Room* room = find(typed_code);
    if (room == nullptr || room->seat_of(player)) return std::nullopt;
    return room->password_hash();
}

Verdict Rooms::create(Visitor visitor, const proto::request::Create& request,
                      const std::optional<std::string>& password_hash) {
    if (by_code_.size() >= limits_.rooms) return Error{ErrorCode::unavailable, "the server has no space for a room"};
    if (request.password && !password_hash) return Error{ErrorCode::unavailable, "the password could not be hashed"};
    if (auto refusal = check_seat_limit(visitor.player->id)) return refusal;

    std::string code = proto::make_room_code(effects_.random());
    while (by_code_.contains(code)) code = proto::make_room_code(effects_.random());
    const Seat opener = pick_opener(request.color, effects_);
    Room& room = by_code_.try_emplace(code, code, request.settings, password_hash, opener, effects_).first->second;
    enter(visitor, room, Seat::first);
    return std::nullopt;
}

Verdict Rooms::join(Visitor visitor, const proto::request::Join& request,
                    const std::optional<std::string>& password_hash, Instant now) {
    Room* room = find(request.room);
    if (room == nullptr) return no_such_room();

    const PlayerId player = visitor.player->id;
    std::optional<Seat> new_seat;
    if (!room->seat_of(player)) {
        if (room->password_hash() && room->password_hash() != password_hash) {
            return Error{ErrorCode::bad_password, request.password ? "wrong password" : "this room needs a password"};
        }
        if (request.as != proto::Role::spectator) new_seat = room->seat_open_to(player, now);
        if (request.as == proto::Role::player && !new_seat)
            return Error{ErrorCode::room_full, "no seat is open to you"};
        if (auto refusal = new_seat ? check_seat_limit(player) : std::nullopt) return refusal;
    }
    enter(visitor, *room, new_seat);
    return std::nullopt;
}

Verdict Rooms::leave(Visitor visitor, const proto::request::Leave& request) {
    Room* const followed = followed_by(visitor.connection);
    Room* const room = request.room ? find(*request.room) : followed;
    if (room == nullptr && request.room) return no_such_room();

    const PlayerId player = visitor.player->id;
    if (room == nullptr || (room != followed && !room->seat_of(player))) {
        return Error{ErrorCode::not_in_room, "you are not in that room"};
    }
    if (room == followed) followed_.erase(visitor.connection);
    room->leave(visitor);
    if (!room->seat_of(player)) forget_seat(player, *room);
    settle(*room);
    return std::nullopt;
}

template <typename Act>
Verdict Rooms::as_player(Visitor visitor, Act act) {
    Room* room = followed_by(visitor.connection);
    if (room == nullptr) return Error{ErrorCode::not_in_room, "create or join a room first"};
    const auto seat = room->seat_of(visitor.player->id);
    if (!seat) return Error{ErrorCode::not_a_player, "spectators can only watch"};
    Verdict verdict = act(*room, *seat);
    if (!verdict) settle(*room);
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
    return as_player(visitor, [&](Room& room, Seat seat) { return room.play(seat, request, now); });
}

void Rooms::unfollow(Visitor visitor) {
    const auto followed = followed_.extract(visitor.connection);
    if (!followed) return;
    followed.mapped()->unfollow(visitor);
    settle(*followed.mapped());
}

void Rooms::announce_spectators() {
    for (const std::string& code : std::exchange(with_unannounced_spectators_, {})) {
        Room& room = by_code_.at(code);
        room.announce_spectators();
        settle(room);
    }
}

Room* Rooms::find(const std::string& typed_code) {
    const auto code = proto::parse_room_code(typed_code);
    const auto found = code ? by_code_.find(*code) : by_code_.end();
    return found == by_code_.end() ? nullptr : &found->second;
}

Room* Rooms::followed_by(ConnectionId connection) const {
    const auto found = followed_.find(connection);
    return found == followed_.end() ? nullptr : found->second;
}

Verdict Rooms::check_seat_limit(PlayerId player) const {
    if (!limits_.rate_limited || seats_of(player).size() < limits_.seats_per_player) return std::nullopt;
    return Error{ErrorCode::too_many_seats,
                 "you hold " + std::to_string(limits_.seats_per_player) + " seats already; leave a room first"};
}

void Rooms::enter(Visitor visitor, Room& room, std::optional<Seat> new_seat) {
    if (followed_by(visitor.connection) != &room) unfollow(visitor);
    followed_[visitor.connection] = &room;
    if (new_seat) {
        room.sit(visitor, *new_seat);
        seats_[visitor.player->id].insert(room.code());
    } else {
        room.follow(visitor);
    }
    settle(room);
}

void Rooms::forget_seat(PlayerId player, const Room& room) {
    const auto found = seats_.find(player);
    if (found == seats_.end()) return;
    found->second.erase(room.code());
    if (found->second.empty()) seats_.erase(found);
}

void Rooms::settle(Room& room) {
    if (room.is_empty()) {
        close(room);
        return;
    }
    if (room.is_public()) lobby_.list(room.listing());
    if (room.has_unannounced_spectators()) with_unannounced_spectators_.insert(room.code());
}

void Rooms::close(Room& room) {
    const proto::Closed closed{.room = room.code(), .reason = proto::CloseReason::empty};
    const SharedText message = serialise(closed);
    for (const auto& [player, connections] : room.audience().by_player()) {
        for (const ConnectionId connection : connections) {
            effects_.send(connection, message);
            followed_.erase(connection);
        }
    }
    lobby_.unlist(closed.room);
    with_unannounced_spectators_.erase(closed.room);
    by_code_.erase(closed.room);
}

}  // namespace gomoku::server
