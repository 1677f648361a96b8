#include "server/core/people/hello_handler.hpp"

#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
using Greeter = Handler<request::Hello>;
using PlayerLookup = Work<std::optional<KnownPlayer>>;

/// Ids are random, so that no counter has to be shared, and short enough for an admin to type.
constexpr std::uint64_t id_range = 1'000'000'000'000;

KnownPlayer find_free_id(Store& store, std::uint64_t random_bits) {
    const auto id_of = [](std::uint64_t number) { return static_cast<PlayerId>(number % id_range); };
    while (store.find_player(id_of(random_bits))) ++random_bits;
    return {.player = {.id = id_of(random_bits)}};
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

std::optional<PlayerLookup> Greeter::job() const {
    if (const auto token = given_token()) {
        return {{Lane::lookup,
                 [hash = hash_secret(*token)](Workbench& bench) { return bench.store().find_player_by_token(hash); }}};
    }
    if (request.device_code) return std::nullopt;
    return {{Lane::lookup,
             [bits = realm.effects.random()](Workbench& bench) { return find_free_id(bench.store(), bits); }}};
}

Verdict Greeter::serve(std::optional<KnownPlayer> found) const {
    const auto token_holder = request.token && found ? std::optional(found->player.id) : std::nullopt;
    if (auto refusal = realm.gatekeeper.check_access(caller.address, token_holder, request.access, now)) return refusal;
    if (auto refusal = check_player(found)) return refusal;

    if (request.name) found->player.name = *request.name;
    found->player.kind = request.bot ? proto::PlayerKind::bot : proto::PlayerKind::human;
    welcome(*found);
    if (const auto handover = find_handover()) {
        realm.device_codes.revoke(handover->player);
        realm.journal.send(handover->asker, serialise(proto::DeviceLinked{}));
    }
    return std::nullopt;
}

std::optional<DeviceCodes::Handover> Greeter::find_handover() const {
    if (!request.device_code) return std::nullopt;
    return realm.device_codes.find(*request.device_code, realm.effects.wall_time());
}

std::optional<std::string> Greeter::given_token() const {
    if (!request.device_code) return request.token;
    const auto handover = find_handover();
    return handover ? std::optional(handover->token) : std::nullopt;
}

Verdict Greeter::check_player(const std::optional<KnownPlayer>& found) const {
    if (request.device_code && !(found && find_handover()))
        return Error{ErrorCode::bad_device_code, "that code is wrong, used or too old"};
    if (!found) return Error{ErrorCode::bad_token, "this server does not know that token"};

    const PlayerId id = found->player.id;
    if (realm.gatekeeper.bans().contains(to_string(id))) return banned_error();
    // The store does not know the ids of other newcomers until they are committed.
    const bool lost_its_id = !request.token && !request.device_code && realm.players.contains(id);
    if (lost_its_id || !realm.players.has_room_for(id))
        return Error{ErrorCode::unavailable, "the server has no space for a new player"};
    return std::nullopt;
}

void Greeter::welcome(const KnownPlayer& who) const {
    proto::Welcome message{.player = to_string(who.player.id), .name = who.player.name};
    const auto token = given_token();
    message.token = caller.token = token ? *token : random_hex(realm.effects) + random_hex(realm.effects);
    message.rooms = realm.players.seats_of(who.player.id);
    message.rules = all_values<Rule>();
    message.openings = all_values<Opening>();
    message.public_url = realm.config.public_url;
    message.chat = realm.config.chat;
    caller.player = &realm.players.connect(who, hash_secret(message.token), now);
    send(message);
    // This passes the welcome, since it explains why that is held.
    if (realm.is_halted) realm.effects.send(caller.connection, serialise(proto::StorageStatus{.working = false}));
}

}  // namespace gomoku::server
