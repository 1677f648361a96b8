#pragma once

#include "server/core/handler.hpp"

// The requests that name a room, or make one.

namespace gomoku::server {

/// A hash that the request's password is known to match.
using MatchingHash = std::optional<std::string>;

inline proto::Error needs_password() {
    return {proto::ErrorCode::bad_password, "this room needs a password"};
}

/// Naming a room may be a guess at its code or its password, unless it is the caller's own or open to all.
inline Costs cost_of_naming(const std::string& code, const Call& call, Cost::Condition is_a_miss) {
    const Room* room = call.realm.rooms.find(code);
    const bool is_no_secret = room != nullptr && (room->table().seat_of(call.me()) ||
                                                  (room->state().settings.is_public && !room->state().locked));
    return is_no_secret ? Costs() : Costs{{quota::wrong_guesses, is_a_miss}};
}

template <>
struct Handler<request::Create> : Serving<request::Create> {
    static constexpr Sender sender = Sender::player;

    static Costs costs() { return {{quota::new_rooms}, {quota::new_rooms_in_a_day}}; }

    std::optional<Work<MatchingHash>> job() const {
        if (!request.password) return std::nullopt;
        return {{Lane::hashing,
                 [password = *request.password](Workbench& bench) { return bench.hash_password(password); }}};
    }

    Verdict serve(const MatchingHash& hash) const {
        if (request.settings.rated && !player().is_member()) return account_needed();
        RoomPlan plan{request.settings, {.first = player()}, request.color, {}, hash};
        if (request.class_id) plan.circle = ClassId{*request.class_id};
        if (plan.circle && !belongs_to(player(), plan.circle))
            return proto::Error{proto::ErrorCode::no_such_class, "you have no such class"};
        if (auto refusal = realm.rooms.check_new_room(me())) return refusal;
        if (request.computer) plan.players.second = computer_of_level(*request.computer);
        realm.rooms.open(plan, std::array{caller.visitor()}, now);
        realm.seeks.end_with_twins(caller.connection);
        return std::nullopt;
    }
};

template <>
struct Handler<request::Join> : Serving<request::Join> {
    static constexpr Sender sender = Sender::player;

    /// Asking whether a room has a password is no guess.
    Costs costs() const {
        using enum proto::ErrorCode;
        Costs costs = cost_of_naming(
            request.room, *this,
            request.password ? Cost::if_refused_as<no_such_room, bad_password> : Cost::if_refused_as<no_such_room>);
        const Room* room = realm.rooms.find(request.room);
        if (room != nullptr && seat_to_take(room->table())) costs.push_back({quota::new_games});
        return costs;
    }

    std::optional<Work<MatchingHash>> job() const {
        const Room* room = realm.rooms.find(request.room);
        if (room == nullptr || !request.password || !room->table().needs_password_of(player())) return std::nullopt;
        const auto check = [password = *request.password, hash = room->table().facts().password_hash](
                               Workbench& bench) { return bench.matches(password, *hash) ? hash : std::nullopt; };
        return {{Lane::hashing, check}};
    }

    Verdict serve(const MatchingHash& hash) const {
        Room* room = realm.rooms.find(request.room);
        if (room == nullptr) return realm.rooms.no_such_room(request.room);
        const Table& table = room->table();
        if (!table.admits(player())) return kept_to_class();
        if (table.needs_password_of(player()) && hash != table.facts().password_hash)
            return request.password ? proto::Error{proto::ErrorCode::bad_password, "wrong password"} : needs_password();

        const auto new_seat = seat_to_take(table);
        if (request.as == proto::Role::player && !new_seat && !table.seat_of(me()))
            return std::get<proto::Error>(table.seat_open_to(player(), now));
        if (auto refusal = new_seat ? realm.rooms.check_seat_limit(me()) : std::nullopt) return refusal;
        realm.rooms.enter(caller.visitor(), *room, new_seat, now);
        realm.seeks.end_with_twins(caller.connection);
        return std::nullopt;
    }

private:
    std::optional<Seat> seat_to_take(const Table& table) const {
        if (request.as == proto::Role::spectator || table.seat_of(me())) return std::nullopt;
        const auto open = table.seat_open_to(player(), now);
        return std::holds_alternative<Seat>(open) ? std::optional(std::get<Seat>(open)) : std::nullopt;
    }
};

template <>
struct Handler<request::Peek> : Serving<request::Peek> {
    static constexpr Sender sender = Sender::player;

    Costs costs() const {
        return cost_of_naming(request.room, *this, Cost::if_refused_as<proto::ErrorCode::no_such_room>);
    }

    Verdict serve() const {
        const Room* room = realm.rooms.find(request.room);
        if (room == nullptr) return realm.rooms.no_such_room(request.room);
        if (!room->table().admits(player())) return kept_to_class();
        const proto::Listing listing = listing_of(room->state());
        if (!listing.settings.is_public && room->table().needs_password_of(player())) return needs_password();
        send(proto::Peeked{listing});
        return std::nullopt;
    }
};

template <>
struct Handler<request::Leave> : Serving<request::Leave> {
    static constexpr Sender sender = Sender::player;

    /// A refusal tells whether the room exists.
    Costs costs() const { return request.room ? cost_of_naming(*request.room, *this, Cost::if_refused) : Costs(); }

    Verdict serve() const {
        Room* room = request.room ? realm.rooms.find(*request.room) : followed;
        if (room == nullptr && request.room) return realm.rooms.no_such_room(*request.room);
        if (room == nullptr || (room != followed && !room->table().seat_of(me())))
            return proto::Error{proto::ErrorCode::not_in_room, "you are not in that room"};
        realm.rooms.leave(caller.visitor(), *room, now);
        return std::nullopt;
    }
};

}  // namespace gomoku::server
