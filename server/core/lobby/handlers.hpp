#pragma once

#include "server/core/handler.hpp"

namespace gomoku::server {

template <>
struct Handler<request::WatchLobby> : Serving<request::WatchLobby> {
    static constexpr Sender sender = Sender::player;

    Verdict serve() const {
        const auto cursor = Lobby::parse_cursor(request.cursor);
        if (!cursor) return proto::Error{proto::ErrorCode::bad_request, "cursor must be the next of an earlier page"};
        realm.lobby.watch(caller.connection, *cursor, request.live);
        if (request.mine) {
            realm.feeds.watch(caller.visitor(), realm.rooms.describe_seats_of(me()));
        } else {
            realm.feeds.unwatch(caller.visitor());
        }
        return std::nullopt;
    }
};

template <>
struct Handler<request::LeaveLobby> : Serving<request::LeaveLobby> {
    static constexpr Sender sender = Sender::player;

    Verdict serve() const {
        realm.lobby.unwatch(caller.connection);
        realm.feeds.unwatch(caller.visitor());
        return std::nullopt;
    }
};

template <>
struct Handler<request::Seek> : Serving<request::Seek> {
    static constexpr Sender sender = Sender::player;

    /// Whoever completes a pair pays for its room.
    Costs costs() const {
        const Cost::Condition if_paired = find_opponent() ? Cost::if_served : Cost::never;
        return {{quota::new_rooms, if_paired}, {quota::new_rooms_in_a_day, if_paired}};
    }

    Verdict serve() const {
        if (auto refusal = realm.rooms.check_new_room(me())) return refusal;
        realm.seeks.add(caller.visitor(), request.settings);
        const auto opponent = find_opponent();
        if (!opponent) return std::nullopt;
        const std::array pair{*opponent, caller.visitor()};
        const RoomPlan plan{request.settings, {*opponent->player, *caller.player}, proto::ColorChoice::random};
        Room& room = realm.rooms.open(plan, pair, now);
        for (const Visitor each : pair) bring_twins(each, room);
        return std::nullopt;
    }

private:
    std::optional<Visitor> find_opponent() const {
        // One who waits may have taken seats meanwhile, on other connections.
        const auto fits = [this](PlayerId other) { return other != me() && !realm.rooms.check_new_room(other); };
        return realm.seeks.opponent_for(request.settings, fits);
    }

    void bring_twins(Visitor visitor, Room& room) const {
        for (const ConnectionId connection : realm.seeks.with_twins(visitor.connection)) {
            realm.seeks.remove(connection);
            if (connection != visitor.connection) realm.rooms.enter({connection, visitor.player}, room, {}, now);
        }
    }
};

template <>
struct Handler<request::CancelSeek> : Serving<request::CancelSeek> {
    static constexpr Sender sender = Sender::player;

    Verdict serve() const {
        realm.seeks.end_all_of(caller.visitor());
        return std::nullopt;
    }
};

}  // namespace gomoku::server
