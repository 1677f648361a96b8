#include "server/core/requests.hpp"

#include "common/overloaded.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
namespace request = proto::request;

Error hello_first() {
    return {ErrorCode::hello_first, "send hello first"};
}

Error second_hello() {
    return {ErrorCode::bad_request, "this connection has said hello already"};
}

/// True unless the room is the caller's own or open to all: anything else may be a guess at a code or a password.
bool may_be_a_guess(const Realm& realm, const Caller& caller, const std::string& code) {
    const Room* room = realm.rooms.find(code);
    if (room == nullptr) return true;
    return !room->seat_of(caller.player->id) && (!room->state().settings.is_public || room->state().locked);
}

Verdict watch_lobby(Realm& realm, const Caller& caller, const request::WatchLobby& request) {
    const auto cursor = Lobby::parse_cursor(request.cursor);
    if (!cursor) return Error{ErrorCode::bad_request, "cursor must be the next of an earlier page"};
    realm.lobby.watch(caller.connection, *cursor, request.live);
    if (request.mine) {
        realm.feeds.watch(caller.visitor(), realm.rooms.describe_seats_of(caller.player->id));
    } else {
        realm.feeds.unwatch(caller.visitor());
    }
    return std::nullopt;
}

// After a change of network, a player's earlier connection looks alive for a while, and seeks what the new one does. So
// whatever the player does about a seek, they do about its twins too.

void end_seeks(Realm& realm, const Caller& caller, const std::vector<ConnectionId>& connections) {
    for (const ConnectionId connection : connections) {
        realm.seeks.remove(connection);
        if (connection != caller.connection) realm.journal.send(connection, serialise(proto::SeekEnded{}));
    }
}

/// Precondition: the visitor has just been seated, and has not ceased to seek.
void bring_twins(Realm& realm, Visitor visitor, Instant now) {
    const request::Join join{realm.rooms.followed_by(visitor.connection)->code()};
    for (const ConnectionId connection : realm.seeks.with_twins(visitor.connection)) {
        realm.seeks.remove(connection);
        if (connection != visitor.connection) realm.rooms.join({connection, visitor.player}, join, std::nullopt, now);
    }
}

void charge_for_room(Realm& realm, const Caller& caller, Instant now) {
    for (const Quota quota : {Quota::new_rooms, Quota::new_rooms_in_a_day})
        realm.gatekeeper.charge(caller.address, quota, now);
}

Verdict seek(Realm& realm, const Caller& caller, const proto::Settings& settings, Instant now) {
    if (auto refusal = realm.rooms.check_new_room(caller.player->id)) return refusal;
    const Visitor visitor = caller.visitor();
    if (!realm.seeks.has(caller.connection, settings)) {
        end_seeks(realm, caller, realm.seeks.with_twins(caller.connection));
        realm.seeks.add(visitor, settings);
    }
    // One who waits may have taken seats meanwhile, on other connections.
    const auto fits = [&](PlayerId other) { return other != caller.player->id && !realm.rooms.check_new_room(other); };
    const auto opponent = realm.seeks.opponent_for(settings, fits);
    if (!opponent) return std::nullopt;
    realm.rooms.pair(*opponent, visitor, settings, now);
    for (const Visitor each : {*opponent, visitor}) bring_twins(realm, each, now);
    charge_for_room(realm, caller, now);
    return std::nullopt;
}

Verdict chat(Realm& realm, const Caller& caller, const std::string& text, Instant now) {
    Room* room = realm.rooms.followed_by(caller.connection);
    if (room == nullptr) return not_in_room();
    if (!realm.config.chat) return Error{ErrorCode::chat_disabled, "this server's host has switched chat off"};
    Verdict verdict = room->say(*caller.player, text, now);
    if (!verdict) realm.players.note_chat(caller.player->id, now);
    return verdict;
}

template <typename... Types>
bool is_any_of(const proto::Request& request) {
    return (std::holds_alternative<Types>(request) || ...);
}

/// The room that the request names by its code, if any.
std::optional<std::string> code_in(const proto::Request& request) {
    if (const auto* join = std::get_if<request::Join>(&request)) return join->room;
    if (const auto* peek = std::get_if<request::Peek>(&request)) return peek->room;
    if (const auto* leave = std::get_if<request::Leave>(&request)) return leave->room;
    return std::nullopt;
}

/// True if the request offers a rematch or takes a free seat: the ways to one more game in the archive.
bool may_start_a_game(const Realm& realm, const Caller& caller, const proto::Request& request, Instant now) {
    if (const auto* play = std::get_if<request::Play>(&request)) {
        const auto* offer = std::get_if<action::MakeOffer>(&play->action);
        return offer != nullptr && offer->kind == OfferKind::rematch;
    }
    const auto* join = std::get_if<request::Join>(&request);
    const Room* room = join != nullptr && join->as != proto::Role::spectator ? realm.rooms.find(join->room) : nullptr;
    return room != nullptr && !room->seat_of(caller.player->id) && room->seat_open_to(caller.player->id, now);
}

/// The quota that this outcome of a request draws on, if any. New rooms and games are charged where they come
/// about.
std::optional<Quota> cost_of(const proto::Request& request, const Verdict& verdict) {
    if (!verdict && is_any_of<request::Qr>(request)) return Quota::qr_codes;
    if (!verdict || !code_in(request)) return std::nullopt;

    // Asking whether a room has a password is no guess. A failed leave tells whether a room exists, so it is one.
    const auto* join = std::get_if<request::Join>(&request);
    const bool missed = verdict->code == ErrorCode::no_such_room || is_any_of<request::Leave>(request) ||
                        (verdict->code == ErrorCode::bad_password && join != nullptr && join->password);
    return missed ? std::optional(Quota::failed_joins) : std::nullopt;
}

}  // namespace

Verdict screen(const Realm& realm, const Caller& caller, const proto::Request& request, Instant now) {
    if (is_any_of<request::Ping>(request)) return std::nullopt;
    if (realm.journal.is_stalled()) return Error{ErrorCode::unavailable, "the server cannot store anything just now"};
    if (caller.player == nullptr) return std::nullopt;

    const auto has_quota = [&](Quota quota) { return realm.gatekeeper.has_quota(caller.address, quota, now); };
    if (is_any_of<request::Create, request::Seek>(request) &&
        !(has_quota(Quota::new_rooms) && has_quota(Quota::new_rooms_in_a_day))) {
        return Error{ErrorCode::rate_limited, "too many new rooms from your address"};
    }
    if (may_start_a_game(realm, caller, request, now) && !has_quota(Quota::new_games)) {
        return Error{ErrorCode::rate_limited, "too many new games from your address"};
    }
    if (is_any_of<request::Qr>(request) && !has_quota(Quota::qr_codes)) {
        return Error{ErrorCode::rate_limited, "too many QR codes for your address"};
    }
    if (is_any_of<request::Chat>(request) && !realm.players.may_chat(caller.player->id, now)) {
        return Error{ErrorCode::rate_limited, "you are writing too fast"};
    }
    const auto code = code_in(request);
    if (code && !has_quota(Quota::failed_joins) && may_be_a_guess(realm, caller, *code)) return too_many_guesses();
    return std::nullopt;
}

std::optional<Job> job_for(const Realm& realm, const Caller& caller, const proto::Request& request) {
    if (caller.player == nullptr) return std::nullopt;
    if (const auto* qr = std::get_if<request::Qr>(&request)) return QrJob{qr->text};
    if (const auto* create = std::get_if<request::Create>(&request); create != nullptr && create->password) {
        return PasswordJob{*create->password};
    }
    const auto* join = std::get_if<request::Join>(&request);
    const Room* room = join != nullptr && join->password ? realm.rooms.find(join->room) : nullptr;
    if (room == nullptr || !room->password_hash() || room->seat_of(caller.player->id)) return std::nullopt;
    return PasswordJob{*join->password, room->password_hash()};
}

Verdict serve(Realm& realm, Caller& caller, const proto::Request& request, const JobResult& result, Instant now) {
    if (caller.player == nullptr && !is_any_of<request::Ping, request::Hello>(request)) return hello_first();
    if (caller.player != nullptr && is_any_of<request::Hello>(request)) return second_hello();

    const Visitor visitor = caller.visitor();
    const Overloaded handle{
        [&](const request::Ping&) { return Verdict(); },
        [&](const request::Hello& hello) { return greet(realm, caller, hello, now); },
        [&](const request::Create& create) { return realm.rooms.create(visitor, create, result.password_hash, now); },
        [&](const request::Join& join) { return realm.rooms.join(visitor, join, result.password_hash, now); },
        [&](const request::Leave& leave) { return realm.rooms.leave(visitor, leave, now); },
        [&](const request::Unseat&) { return realm.rooms.unseat(visitor, now); },
        [&](const request::Play& play) { return realm.rooms.play(visitor, play, now); },
        [&](const request::Abort& abort) { return realm.rooms.abort(visitor, abort, now); },
        [&](const request::WatchLobby& watch) { return watch_lobby(realm, caller, watch); },
        [&](const request::LeaveLobby&) {
            realm.lobby.unwatch(caller.connection);
            realm.feeds.unwatch(visitor);
            return Verdict();
        },
        [&](const request::Peek& peek) { return realm.rooms.peek(visitor, peek); },
        [&](const request::Seek& wish) { return seek(realm, caller, wish.settings, now); },
        [&](const request::CancelSeek&) {
            end_seeks(realm, caller, realm.seeks.connections_of(caller.player->id));
            return Verdict();
        },
        [&](const request::Chat& line) { return chat(realm, caller, line.text, now); },
        [&](const request::SharePlayer&) {
            share_player(realm, caller, now);
            return Verdict();
        },
        [&](const request::Qr&) {
            realm.journal.send_unrevealing(caller.connection, std::make_shared<const std::string>(result.qr_message));
            return Verdict();
        },
    };
    const bool starts_game = may_start_a_game(realm, caller, request, now);
    Verdict verdict = std::visit(handle, request);
    if (!verdict && is_any_of<request::Create>(request)) charge_for_room(realm, caller, now);
    if (!verdict && starts_game) realm.gatekeeper.charge(caller.address, Quota::new_games, now);
    if (!verdict && is_any_of<request::Create, request::Join>(request))
        end_seeks(realm, caller, realm.seeks.with_twins(caller.connection));
    if (const auto quota = cost_of(request, verdict)) realm.gatekeeper.charge(caller.address, *quota, now);
    return verdict;
}

Error rank_decoding_error(const Error& error, const Caller& caller) {
    const bool greeted = caller.player != nullptr;
    if (error.code == ErrorCode::unsupported_protocol && greeted) return second_hello();
    if (error.code == ErrorCode::bad_settings && !greeted) return hello_first();
    return error;
}

}  // namespace gomoku::server
