#include "server/core/people/hello_handler.hpp"

#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
using Greeter = Handler<request::Hello>;

/// Ids are random, so that no counter has to be shared, and short enough for an admin to type.
constexpr std::uint64_t id_range = 1'000'000'000'000;

PlayerId find_free_id(Store& store, std::uint64_t random_bits) {
    const auto id_of = [](std::uint64_t number) { return static_cast<PlayerId>(number % id_range); };
    while (store.find_player(id_of(random_bits))) ++random_bits;
    return id_of(random_bits);
}

template <Named Enum>
std::vector<proto::Open<Enum>> all_values() {
    std::vector<proto::Open<Enum>> values;
    values.reserve(names<Enum>.size());
    for (const auto& name : names<Enum>) values.emplace_back(name.value);
    return values;
}

}  // namespace

Costs Greeter::costs() const {
    if (request.device_code) return {{quota::wrong_guesses, Cost::if_refused_as<ErrorCode::bad_device_code>}};
    return request.token ? Costs() : Costs{{quota::new_players}};
}

std::optional<Work<Greeter::Found>> Greeter::job() const {
    const auto handover = find_handover();
    if (const auto token = handover ? handover->token : request.token) {
        return {{Lane::lookup, [hash = hash_secret(*token)](Workbench& bench) {
                     return Found{.holder = bench.store().find_player_by_token(hash)};
                 }}};
    }
    if (request.device_code) return std::nullopt;
    return {{Lane::lookup, [bits = realm.effects.random()](Workbench& bench) {
                 return Found{.free_id = find_free_id(bench.store(), bits)};
             }}};
}

Verdict Greeter::serve(const Found& found) const {
    const auto known = request.token && found.holder ? std::optional(found.holder->player.id) : std::nullopt;
    if (auto refusal = realm.gatekeeper.check_access(caller.address, known, request.access, now)) return refusal;
    if (request.device_code) return greet_by_device_code(found.holder);
    return request.token ? greet_by_token(found.holder, *request.token) : greet_newcomer(found.free_id);
}

std::optional<DeviceCodes::Handover> Greeter::find_handover() const {
    if (!request.device_code) return std::nullopt;
    return realm.device_codes.find(*request.device_code, realm.effects.wall_time());
}

Verdict Greeter::greet_newcomer(PlayerId id) const {
    // The store does not know the ids of other newcomers until they are committed.
    if (realm.players.contains(id) || !realm.players.has_room_for(id))
        return Error{ErrorCode::unavailable, "the server has no space for a new player"};
    welcome({.id = id}, random_hex(realm.effects) + random_hex(realm.effects), std::nullopt);
    return std::nullopt;
}

Verdict Greeter::greet_by_device_code(const std::optional<KnownPlayer>& holder) const {
    const auto handover = find_handover();
    if (!handover) return Error{ErrorCode::bad_device_code, "that code is wrong, used or too old"};
    if (auto refusal = greet_by_token(holder, handover->token)) return refusal;
    realm.device_codes.revoke(handover->player);
    realm.journal.send(handover->asker, serialise(proto::DeviceLinked{}));
    return std::nullopt;
}

Verdict Greeter::greet_by_token(const std::optional<KnownPlayer>& holder, const std::string& token) const {
    if (!holder) return Error{ErrorCode::bad_token, "this server does not know that token"};
    const PlayerId id = holder->player.id;
    if (realm.gatekeeper.bans().contains(to_string(id))) return banned_error();
    if (!realm.players.has_room_for(id))
        return Error{ErrorCode::unavailable, "the server is too busy for that; try again"};
    welcome(holder->player, token, holder);
    return std::nullopt;
}

void Greeter::welcome(Player player, const std::string& token, const std::optional<KnownPlayer>& stored) const {
    if (request.name) player.name = *request.name;
    player.kind = request.bot ? proto::PlayerKind::bot : proto::PlayerKind::human;
    caller.player = &realm.players.connect({player, hash_secret(token), now}, stored);
    caller.token = token;

    proto::Welcome message{.player = to_string(player.id), .name = player.name, .token = token};
    message.rooms = realm.players.seats_of(player.id);
    message.rules = all_values<Rule>();
    message.openings = all_values<Opening>();
    message.public_url = realm.config.public_url;
    message.chat = realm.config.chat;
    send(message);
    // This passes the welcome, since it explains why that is held.
    if (realm.is_halted) realm.effects.send(caller.connection, serialise(proto::StorageStatus{.working = false}));
}

}  // namespace gomoku::server
