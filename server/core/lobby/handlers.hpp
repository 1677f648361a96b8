#pragma once

#include "server/core/handler.hpp"

namespace gomoku::server {

template <>
struct Handler<request::WatchLobby> : Serving<request::WatchLobby> {
    static constexpr Sender sender = Sender::player;

    Verdict serve() const {
        const auto cursor = Lobby::parse_cursor(request.cursor);
        if (!cursor) return proto::Error{proto::ErrorCode::bad_request, "cursor must be the next of an earlier page"};
        realm.lobby.watch(caller.connection, circle_of(player()), *cursor, request.live);
        if (request.mine) {
            realm.feeds.watch(caller.visitor(), realm.directory.describe_seats_of(me()));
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
        const bool pairs = realm.matchmaker.opponent_for({caller.visitor(), request.settings, now}, now).has_value();
        const Cost::Condition if_paired = pairs ? Cost::if_served : Cost::never;
        return {{quota::new_rooms, if_paired}, {quota::new_rooms_in_a_day, if_paired}};
    }

    Verdict serve() const {
        if (request.settings.rated && !player().is_member()) return account_needed();
        if (auto refusal = realm.rooms.check_new_room(me())) return refusal;
        realm.matchmaker.seek(caller.visitor(), request.settings, now);
        return std::nullopt;
    }
};

template <>
struct Handler<request::CancelSeek> : Serving<request::CancelSeek> {
    static constexpr Sender sender = Sender::player;

    Verdict serve() const {
        realm.seeks.end_all_of(me(), caller.connection);
        realm.cluster.spread(rumour::SeeksCancelled{me()});
        return std::nullopt;
    }
};

}  // namespace gomoku::server
