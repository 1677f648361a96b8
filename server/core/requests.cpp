#include "server/core/requests.hpp"

#include "common/overloaded.hpp"
#include "server/core/secrets.hpp"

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

template <proto::Named Enum>
std::vector<proto::Open<Enum>> all_values() {
    std::vector<proto::Open<Enum>> values;
    values.reserve(proto::names<Enum>.size());
    for (const auto& name : proto::names<Enum>) values.emplace_back(name.value);
    return values;
}

/// True unless the room is the caller's own or open to all: anything else may be a guess at a code or a password.
bool may_be_a_guess(const Realm& realm, const Caller& caller, const std::string& code) {
    const Room* room = realm.rooms.find(code);
    if (room == nullptr) return true;
    return !room->seat_of(caller.player->id) && (!room->state().settings.is_public || room->state().locked);
}

Verdict check_newcomer(const Realm& realm, const Caller& caller, Instant now) {
    if (!realm.gatekeeper.has_quota(caller.address, Quota::new_players, now)) {
        return Error{ErrorCode::rate_limited, "too many new players from your address"};
    }
    if (realm.players.size() >= realm.config.limits.players) {
        return Error{ErrorCode::unavailable, "the server has no space for a new player"};
    }
    return std::nullopt;
}

void welcome(Realm& realm, const Caller& caller, const std::string& token) {
    proto::Welcome message{.player = to_string(caller.player->id), .name = caller.player->name, .token = token};
    message.rooms = realm.rooms.seats_of(caller.player->id);
    message.rules = all_values<Rule>();
    message.openings = all_values<proto::Opening>();
    message.public_url = realm.config.public_url;
    realm.journal.send(caller.connection, serialise(message));
}

Verdict greet(Realm& realm, Caller& caller, const request::Hello& hello, Instant now) {
    if (caller.player != nullptr) return second_hello();
    if (auto refusal = realm.gatekeeper.check_access(caller.address, hello.access, now)) return refusal;
    if (auto refusal = hello.token ? std::nullopt : check_newcomer(realm, caller, now)) return refusal;

    const std::string token = hello.token ? *hello.token : random_hex(realm.effects) + random_hex(realm.effects);
    const auto id = hello.token ? realm.players.find(token) : realm.players.add(token, now);
    if (!id) return Error{ErrorCode::bad_token, "this server does not know that token"};
    if (realm.gatekeeper.bans().contains(to_string(*id))) return banned_error();
    if (!hello.token) realm.gatekeeper.charge(caller.address, Quota::new_players, now);

    Player& player = realm.players.connect(*id);
    player.name = hello.name;
    player.kind = hello.bot ? proto::PlayerKind::bot : proto::PlayerKind::human;
    caller.player = &player;
    welcome(realm, caller, token);
    return std::nullopt;
}

Verdict watch_lobby(Realm& realm, const Caller& caller, const request::WatchLobby& request) {
    const auto cursor = Lobby::parse_cursor(request.cursor);
    if (!cursor) return Error{ErrorCode::bad_request, "cursor must be the next of an earlier page"};
    realm.lobby.watch(caller.connection, *cursor);
    return std::nullopt;
}

/// The quota that this outcome of a request draws on, if any.
std::optional<Quota> cost_of(const proto::Request& request, const Verdict& verdict) {
    if (!verdict)
        return std::holds_alternative<request::Create>(request) ? std::optional(Quota::new_rooms) : std::nullopt;
    const auto* join = std::get_if<request::Join>(&request);
    const auto* leave = std::get_if<request::Leave>(&request);
    // Asking whether a room has a password is no guess. A failed leave tells whether a room exists, so it is one.
    const bool missed = verdict->code == ErrorCode::no_such_room || (leave != nullptr && leave->room) ||
                        (verdict->code == ErrorCode::bad_password && join != nullptr && join->password);
    return missed ? std::optional(Quota::failed_joins) : std::nullopt;
}

}  // namespace

Verdict screen(const Realm& realm, const Caller& caller, const proto::Request& request, Instant now) {
    if (std::holds_alternative<request::Ping>(request)) return std::nullopt;
    if (realm.journal.is_stalled()) return Error{ErrorCode::unavailable, "the server cannot store anything just now"};
    if (caller.player == nullptr) return std::nullopt;

    const auto has_quota = [&](Quota quota) { return realm.gatekeeper.has_quota(caller.address, quota, now); };
    if (std::holds_alternative<request::Create>(request) && !has_quota(Quota::new_rooms)) {
        return Error{ErrorCode::rate_limited, "too many new rooms from your address"};
    }
    std::optional<std::string> code;
    if (const auto* join = std::get_if<request::Join>(&request)) code = join->room;
    if (const auto* leave = std::get_if<request::Leave>(&request)) code = leave->room;
    if (code && !has_quota(Quota::failed_joins) && may_be_a_guess(realm, caller, *code)) {
        return Error{ErrorCode::rate_limited, "too many wrong codes or passwords from your address"};
    }
    return std::nullopt;
}

std::optional<PasswordJob> password_job_for(const Realm& realm, const Caller& caller, const proto::Request& request) {
    if (caller.player == nullptr) return std::nullopt;
    if (const auto* create = std::get_if<request::Create>(&request); create != nullptr && create->password) {
        return PasswordJob{*create->password};
    }
    const auto* join = std::get_if<request::Join>(&request);
    const Room* room = join != nullptr && join->password ? realm.rooms.find(join->room) : nullptr;
    if (room == nullptr || !room->password_hash() || room->seat_of(caller.player->id)) return std::nullopt;
    return PasswordJob{*join->password, room->password_hash()};
}

Verdict serve(Realm& realm, Caller& caller, const proto::Request& request,
              const std::optional<std::string>& password_hash, Instant now) {
    const bool needs_hello =
        !std::holds_alternative<request::Ping>(request) && !std::holds_alternative<request::Hello>(request);
    if (needs_hello && caller.player == nullptr) return hello_first();

    const Visitor visitor{caller.connection, caller.player};
    const Overloaded handle{
        [&](const request::Ping&) { return Verdict(); },
        [&](const request::Hello& hello) { return greet(realm, caller, hello, now); },
        [&](const request::Create& create) { return realm.rooms.create(visitor, create, password_hash, now); },
        [&](const request::Join& join) { return realm.rooms.join(visitor, join, password_hash, now); },
        [&](const request::Leave& leave) { return realm.rooms.leave(visitor, leave, now); },
        [&](const request::Unseat&) { return realm.rooms.unseat(visitor, now); },
        [&](const request::Play& play) { return realm.rooms.play(visitor, play, now); },
        [&](const request::WatchLobby& watch) { return watch_lobby(realm, caller, watch); },
        [&](const request::LeaveLobby&) {
            realm.lobby.unwatch(caller.connection);
            return Verdict();
        },
    };
    Verdict verdict = std::visit(handle, request);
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
