#include "server/core/people/greeting.hpp"

#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;

template <Named Enum>
std::vector<proto::Open<Enum>> all_values() {
    std::vector<proto::Open<Enum>> values;
    values.reserve(names<Enum>.size());
    for (const auto& name : names<Enum>) values.emplace_back(name.value);
    return values;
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

/// Makes the caller this player, and says so.
void welcome(Realm& realm, Caller& caller, Player who, std::string token) {
    Player& player = realm.players.connect(who.id);
    player = std::move(who);
    caller.player = &player;
    caller.token = std::move(token);

    proto::Welcome message{.player = to_string(player.id), .name = player.name, .token = caller.token};
    message.rooms = realm.rooms.seats_of(player.id);
    message.rules = all_values<Rule>();
    message.openings = all_values<Opening>();
    message.public_url = realm.config.public_url;
    message.chat = realm.config.chat;
    realm.journal.send(caller.connection, serialise(message));
}

proto::PlayerKind kind_of(const proto::request::Hello& hello) {
    return hello.bot ? proto::PlayerKind::bot : proto::PlayerKind::human;
}

Verdict greet_newcomer(Realm& realm, Caller& caller, const proto::request::Hello& hello, Instant now) {
    if (auto refusal = check_newcomer(realm, caller, now)) return refusal;
    realm.gatekeeper.charge(caller.address, Quota::new_players, now);
    const std::string token = random_hex(realm.effects) + random_hex(realm.effects);
    welcome(realm, caller, {realm.players.add(token, now), hello.name.value(), kind_of(hello)}, token);
    return std::nullopt;
}

Verdict greet_by_token(Realm& realm, Caller& caller, const proto::request::Hello& hello) {
    const auto id = realm.players.find(hello.token.value());
    if (!id) return Error{ErrorCode::bad_token, "this server does not know that token"};
    if (realm.gatekeeper.bans().contains(to_string(*id))) return banned_error();
    welcome(realm, caller, {*id, hello.name.value(), kind_of(hello)}, *hello.token);
    return std::nullopt;
}

Verdict greet_by_device_code(Realm& realm, Caller& caller, proto::request::Hello hello, Instant now) {
    if (!realm.gatekeeper.has_quota(caller.address, Quota::failed_joins, now)) return too_many_guesses();
    const auto handover = realm.device_codes.find(hello.device_code.value(), realm.effects.wall_time());
    if (!handover) {
        realm.gatekeeper.charge(caller.address, Quota::failed_joins, now);
        return Error{ErrorCode::bad_device_code, "that code is wrong, used or too old"};
    }
    hello.token = handover->token;
    hello.name = hello.name.value_or(handover->name);
    if (auto refusal = greet_by_token(realm, caller, hello)) return refusal;
    realm.device_codes.revoke(handover->player);
    realm.journal.send(handover->asker, serialise(proto::DeviceLinked{}));
    return std::nullopt;
}

}  // namespace

Verdict greet(Realm& realm, Caller& caller, const proto::request::Hello& hello, Instant now) {
    const auto known = hello.token ? realm.players.find(*hello.token) : std::nullopt;
    if (auto refusal = realm.gatekeeper.check_access(caller.address, known, hello.access, now)) return refusal;
    if (hello.device_code) return greet_by_device_code(realm, caller, hello, now);
    return hello.token ? greet_by_token(realm, caller, hello) : greet_newcomer(realm, caller, hello, now);
}

void share_player(Realm& realm, const Caller& caller, Instant now) {
    const DeviceCodes::Handover handover{caller.player->id, caller.player->name, caller.token, caller.connection,
                                         realm.effects.wall_time()};
    const std::string code = realm.device_codes.issue(handover, realm.effects, now);
    realm.journal.send(caller.connection, serialise(proto::DeviceCode{code, DeviceCodes::life}));
}

}  // namespace gomoku::server
