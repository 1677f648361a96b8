#include "server/core/accounts/handlers.hpp"

#include "proto/credentials.hpp"
#include "server/core/accounts/enrolment.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

using proto::ErrorCode;

Refused has_account() {
    return wrong_action("you have an account already", "has_account");
}

Refused bad_setup_code() {
    return {ErrorCode::bad_login, "that link is used or out of date"};
}

void check_setup_code(const std::string& code, const Realm& realm) {
    if (!realm.setup_code) throw bad_setup_code();
    const SecretHash hash = hash_secret(code);
    if (hash != hash_secret(*realm.setup_code) && !realm.other_setup_codes.contains(hash)) throw bad_setup_code();
}

/// Two may have sent the code at once.
void require_no_admin(const Ledger& ledger) {
    if (ledger.store().accounts().count_admins() > 0) throw bad_setup_code();
}

/// Fills in all of an `account` message but its recovery code.
Verdict describe_beside_code(ErrandResult& result, const Call& call) {
    auto& message = std::get<proto::AccountChanged>(*result.message);
    const std::optional<std::string> code = message.recovery_code;
    message = call.realm.describe_account(call.player());
    message.recovery_code = code;
    return std::nullopt;
}

/// The start of the token's hash, from which the token cannot be had.
std::string device_id(const SecretHash& hash) {
    std::uint64_t bits = 0;
    for (const unsigned char byte : std::span(hash).first<sizeof bits>()) bits = bits * 256 + byte;
    return std::to_string(bits);
}

}  // namespace

Errand Handler<request::Register>::errand() const {
    if (player().account() != nullptr) throw has_account();
    if (request.setup) check_setup_code(*request.setup, realm);
    const proto::Registration registration = request.setup ? proto::Registration::open : realm.config.registration;
    if (registration == proto::Registration::closed)
        throw Refused(ErrorCode::registration_closed, "only this server's admins and teachers make accounts");
    if (auto refusal = proto::check_password(request.password, request.name)) throw Refused(*refusal);

    const Account account{.role = request.setup ? proto::AccountRole::admin : proto::AccountRole::member,
                          .is_pending = registration == proto::Registration::approval};
    const auto enrol = [account, name = request.name, code = RecoveryCode(realm.effects)](const std::string& hash,
                                                                                          Ledger& ledger) {
        const Player guest = ledger.player(ledger.actor().id);
        if (guest.account() != nullptr) throw has_account();
        if (guest.has_fixed_name(ledger.today()) && guest.name != name)
            throw Refused(ErrorCode::not_permitted, "a moderator has set your name", "name_fixed");
        if (account.role == proto::AccountRole::admin) require_no_admin(ledger);
        const Player member = open_account(ledger, {guest.id, name, ledger.actor().kind}, account, {hash, code.hash});
        if (is_admin(member)) ledger.log(proto::Act::set_role, member, {}, "admin");
        ledger.result.message = proto::AccountChanged{.recovery_code = code.text};
    };
    return {Lane::hashing, [enrol, password = request.password](Ledger& ledger) {
                ledger.result.next = transaction(std::bind_front(enrol, hash_password(ledger, password)));
            }};
}

Verdict Handler<request::Register>::conclude(ErrandResult& result) const {
    realm.activity.note(proto::HappeningKind::registration, {caller.player}, caller.address);
    return describe_beside_code(result, *this);
}

Errand Handler<request::ClaimAdmin>::errand() const {
    check_setup_code(request.setup, realm);
    return transaction([](Ledger& ledger) {
        require_no_admin(ledger);
        const Player claimant = ledger.account_holder(to_string(ledger.actor().id));
        require_independent_person(claimant);
        Account account = *claimant.account();
        account.role = proto::AccountRole::admin;
        account.is_pending = false;
        ledger.store().accounts().update(claimant.id, account);
        ledger.touch(claimant.id);
        ledger.log(proto::Act::set_role, claimant, {}, "admin");
    });
}

Errand Handler<request::Logout>::errand() const {
    return transaction(
        [token = hash_secret(caller.token)](Ledger& ledger) { ledger.end_token(ledger.actor().id, token); });
}

Errand Handler<request::ChangePassword>::errand() const {
    if (auto refusal = proto::check_password(request.new_password, player().name)) throw Refused(*refusal);
    const auto change = [mine = hash_secret(caller.token)](Ledger& ledger, const Player& owner,
                                                           const std::string& hash) {
        AccountStore& accounts = ledger.store().accounts();
        accounts.set_credentials(owner.id, {hash, accounts.credentials_of(owner.id).recovery_hash});
        ledger.end_tokens(owner.id, mine);
    };
    return behind_password(*this, request, change);
}

Errand Handler<request::RenewRecoveryCode>::errand() const {
    const auto renew = [code = RecoveryCode(realm.effects)](Ledger& ledger, const Player& owner) {
        AccountStore& accounts = ledger.store().accounts();
        accounts.set_credentials(owner.id, {accounts.credentials_of(owner.id).password_hash, code.hash});
        ledger.result.message = proto::AccountChanged{.recovery_code = code.text};
    };
    return behind_password(*this, player().name, request.password, renew);
}

Verdict Handler<request::RenewRecoveryCode>::conclude(ErrandResult& result) const {
    return describe_beside_code(result, *this);
}

Errand Handler<request::DeleteAccount>::errand() const {
    if (class_of(player()) != nullptr) throw wrong_action("a pupil's account is the teacher's to delete", "is_pupil");
    return behind_password(*this, player().name, request.password, close_account);
}

proto::AccountDetails details_of(const Player& player, Store& store, WallTime today) {
    proto::AccountDetails details{.mute = player.mute_at(today)};
    for (const Token& token : store.accounts().tokens_of(player.id))
        details.devices.push_back({device_id(token.hash), token.device, token.made, token.seen});
    const auto add = [&](PlayerId id, std::vector<proto::Person>& list) {
        const auto known = store.find_player(id);
        if (!known) return;
        list.push_back(person_of(known->player));
        if (!may_see(&player, known->player)) list.back().name = hidden_pupil_name;
    };
    for (const PlayerId engine : store.accounts().engines_of(player.id)) add(engine, details.engines);
    for (const PlayerId blocked : player.account()->blocked) add(blocked, details.blocked);
    return details;
}

void Handler<request::GetAccount>::run(const request::GetAccount& /*request*/, Ledger& ledger) {
    ledger.result.message = details_of(ledger.actor(), ledger.store(), ledger.today());
}

Verdict Handler<request::GetAccount>::conclude(ErrandResult& result) const {
    std::set<std::string> online;
    for (const SecretHash& token : realm.directory.tokens_in_use_by(me())) online.insert(device_id(token));
    for (proto::Device& device : std::get<proto::AccountDetails>(*result.message).devices) {
        device.online = online.contains(device.id);
        device.is_current = device.id == device_id(hash_secret(caller.token));
    }
    return std::nullopt;
}

Errand Handler<request::EndDevice>::errand() const {
    return transaction([device = request.device, mine = hash_secret(caller.token)](Ledger& ledger) {
        const PlayerId owner = ledger.actor().id;
        if (!device) {
            ledger.end_tokens(owner, mine);
            return;
        }
        const std::vector<Token> tokens = ledger.store().accounts().tokens_of(owner);
        const auto token = std::ranges::find(tokens, *device, [](const Token& each) { return device_id(each.hash); });
        if (token == tokens.end()) throw Refused(ErrorCode::no_such_device, "that device is signed out already");
        ledger.end_token(owner, token->hash);
    });
}

Errand Handler<request::MakeEngineToken>::errand() const {
    require_independent_person(player());
    return transaction(
        [name = request.name, bits = realm.effects.random(), token = make_token(realm.effects)](Ledger& ledger) {
            AccountStore& accounts = ledger.store().accounts();
            const std::vector<PlayerId> engines = accounts.engines_of(ledger.actor().id);
            auto engine = accounts.find(name);
            if (!engine || std::ranges::count(engines, *engine) == 0) {
                if (engines.size() >= most_engines) throw too_many(most_engines, "engines");
                const Player made{ledger.free_id(bits), name, proto::PlayerKind::bot};
                engine = open_account(ledger, made, {.owner = ledger.actor().id}, {}).id;
            }
            ledger.end_tokens(*engine);
            accounts.add_token(*engine, {.hash = hash_secret(token), .made = ledger.today()});
            ledger.result.message = proto::EngineToken{ledger.player(*engine).name, token};
        });
}

void Handler<request::Block>::run(const request::Block& request, Ledger& ledger) {
    const Player& blocker = ledger.actor();
    const Player other = ledger.player(request.player);
    if (other.id == blocker.id) throw wrong_action("you cannot block yourself", "myself");
    if (blocker.account()->blocked.size() >= most_blocks) throw too_many(most_blocks, "blocks");
    ledger.store().accounts().set_blocked(blocker.id, other.id, true);
    ledger.touch(blocker.id);
}

void Handler<request::Unblock>::run(const request::Unblock& request, Ledger& ledger) {
    // By id it works for one who is gone or hidden too.
    const auto id = parse_player_id(request.player);
    ledger.store().accounts().set_blocked(ledger.actor().id, id ? *id : ledger.player(request.player).id, false);
    ledger.touch(ledger.actor().id);
}

}  // namespace gomoku::server
