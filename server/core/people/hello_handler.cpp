#include "server/core/people/hello_handler.hpp"

#include "proto/credentials.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
using Greeter = Handler<request::Hello>;

/// Beyond this many, the token of an account that was used longest ago ends.
constexpr std::size_t most_tokens = 50;

template <Named Enum>
std::vector<proto::Open<Enum>> all_values() {
    std::vector<proto::Open<Enum>> values;
    values.reserve(names<Enum>.size());
    for (const auto& name : names<Enum>) values.emplace_back(name.value);
    return values;
}

Error bad_device_code() {
    return {ErrorCode::bad_device_code, "that code is wrong, used or too old"};
}

/// An engine under a person's account would play for that person's rating, unmarked.
Verdict check_holder(const Player& player, bool is_bot, WallTime today) {
    if (const auto ban = player.ban_at(today)) return banned_error(*ban);
    if (is_bot && player.account() != nullptr && player.kind != proto::PlayerKind::bot)
        return Error{ErrorCode::not_permitted, "an engine needs an account of its own; make its token on the page"};
    return std::nullopt;
}

/// Signs a device in to an account, within a transaction.
struct NewToken {
    std::string text;
    std::string device;
    bool is_bot = false;

    void operator()(Ledger& ledger, const Player& owner) const {
        if (auto refusal = check_holder(owner, is_bot, ledger.today())) throw Refused(*refusal);
        AccountStore& accounts = ledger.store().accounts();
        const std::vector<Token> tokens = accounts.tokens_of(owner.id);
        if (tokens.size() >= most_tokens) ledger.end_token(owner.id, tokens.back().hash);
        accounts.add_token(owner.id, {hash_secret(text), device, ledger.today(), ledger.today()});
        ledger.result.found = {owner, true};
        ledger.result.token = text;
    }
};

Errand recover(const Call& call, const request::Recovery& recovery, const NewToken& token) {
    if (auto refusal = proto::check_password(recovery.password, recovery.name)) throw Refused(*refusal);
    const RecoveryCode next_code(call.realm.effects);
    const auto reset = [=](Ledger& ledger, const Player& owner, const std::string& password_hash) {
        ledger.store().accounts().set_credentials(owner.id, {password_hash, next_code.hash});
        ledger.end_tokens(owner.id);
        token(ledger, owner);
        ledger.result.message = proto::AccountChanged{owner.name, account_info_of(owner), false, next_code.text};
    };
    return behind_recovery_code(call, recovery, reset);
}

}  // namespace

Costs Greeter::costs() const {
    if (request.device_code) return {{quota::wrong_guesses, Cost::if_refused_as<ErrorCode::bad_device_code>}};
    return is_newcomer() ? Costs{{quota::new_players}} : Costs();
}

Errand Greeter::errand() const {
    if (request.token) {
        return {Lane::lookup, [token = *request.token](Ledger& ledger) {
                    ledger.result.found = ledger.store().find_player_by_token(hash_secret(token));
                    ledger.result.token = token;
                }};
    }
    if (auto refusal = check_access(std::nullopt)) throw Refused(*refusal);
    if (request.device_code) return link_device();
    const NewToken token{make_token(realm.effects), request.device.value_or(""), request.bot};
    if (request.login) return behind_password(*this, request.login->name, request.login->password, token);
    if (request.recover) return recover(*this, *request.recover, token);
    return {Lane::lookup, [bits = realm.effects.random(), text = token.text](Ledger& ledger) {
                ledger.result.found = {{.id = ledger.free_id(bits)}};
                ledger.result.token = text;
            }};
}

/// A guest's other device gets the same token. An account's gets its own, which can be ended by itself.
Errand Greeter::link_device() const {
    const auto handover = find_handover();
    if (!handover) throw Refused(bad_device_code());
    const NewToken own{make_token(realm.effects), request.device.value_or(""), request.bot};
    return transaction([shared = handover->token, own](Ledger& ledger) {
        ledger.result.found = ledger.store().find_player_by_token(hash_secret(shared));
        ledger.result.token = shared;
        if (ledger.result.found && ledger.result.found->player.account() != nullptr)
            own(ledger, Player(ledger.result.found->player));
    });
}

Verdict Greeter::conclude(ErrandResult& result) const {
    if (auto refusal = check_entry(result)) return refusal;
    welcome(*result.found, result.token);
    if (const auto handover = find_handover()) realm.device_codes.use_up(handover->player);
    if (auto* account = result.message ? std::get_if<proto::AccountChanged>(&*result.message) : nullptr)
        account->chat = realm.allows_chat(player());
    return std::nullopt;
}

std::optional<DeviceCodes::Handover> Greeter::find_handover() const {
    return request.device_code ? realm.device_codes.find(*request.device_code, today()) : std::nullopt;
}

Verdict Greeter::check_access(std::optional<PlayerId> player) const {
    return realm.gatekeeper.check_access(caller.address, player, request.access, now, today());
}

Verdict Greeter::check_entry(const ErrandResult& result) const {
    if (realm.journal.is_stalled()) return cannot_store();
    const auto id = result.found ? std::optional(result.found->player.id) : std::nullopt;
    if (auto refusal = check_access(request.token ? id : std::nullopt)) return refusal;
    if (request.device_code && !find_handover()) return bad_device_code();
    if (!id) return Error{ErrorCode::bad_token, "this server does not know that token"};
    if (auto refusal = check_holder(result.found->player, request.bot, today())) return refusal;
    // The store does not know the ids of other newcomers until they are committed.
    if (is_newcomer() && (realm.players.contains(*id) || !realm.players.has_room_for(*id)))
        return Error{ErrorCode::unavailable, "the server has no space for a new player"};
    if (!realm.players.has_room_for(*id))
        return Error{ErrorCode::unavailable, "the server is too busy for that; try again"};
    return std::nullopt;
}

void Greeter::welcome(const KnownPlayer& found, const std::string& token) const {
    Player arriving{found.player.id, request.name.value_or(found.player.name),
                    request.bot ? proto::PlayerKind::bot : proto::PlayerKind::human};
    arriving.follow(found.player, today());
    const Arrival arrival{arriving, hash_secret(token), now, is_newcomer(), request.device.value_or(""), today()};
    realm.players.connect(caller, arrival, is_newcomer() ? std::nullopt : std::optional(found));
    caller.token = token;
    realm.cluster.note_presence(caller);
    realm.activity.note(proto::HappeningKind::arrival, {caller.player}, caller.address);

    proto::Welcome message{.player = to_string(me()), .name = player().name, .token = token};
    const std::vector<RoomCard> rooms = realm.directory.rooms_of(me());
    for (const RoomCard& room : rooms) message.rooms.push_back(room.listing.code);
    message.rules = all_values<Rule>();
    message.openings = all_values<Opening>();
    message.public_url = realm.config.public_url;
    message.chat = realm.allows_chat(player());
    message.account = account_info_of(player());
    message.registration = realm.config.registration;
    message.guests = realm.config.guests;
    message.analysis = realm.config.analysis;
    send(message);
    if (realm.notice) send(proto::Notice{realm.notice});
    if (const auto challenges = realm.invitations.describe(me()); !challenges.rooms.empty()) send(challenges);
    for (const RoomCard& room : rooms) {
        if (room.tournament && room.is_playing()) send(call_to(room));
    }
    // This passes the welcome, since it explains why that is held.
    if (realm.is_halted) realm.effects.send(caller.connection, serialise(proto::StorageStatus{.working = false}));
}

}  // namespace gomoku::server
