#include "server/core/accounts/enrolment.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/moderation/admin_handlers.hpp"
#include "server/core/moderation/sanction_handlers.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t accounts_per_page = 50;

std::string describe_office(const Account& account) {
    return std::string(name_of(account.role)) + (account.teaches ? " teacher" : "");
}

/// Makes a password, has a transaction give its hash to a player, and answers with their card.
Errand with_login_card(Effects& effects, const std::function<Player(Ledger&, const std::string& hash)>& give) {
    return {Lane::hashing, [give, password = make_password(effects)](Ledger& hashing) {
                hashing.result.next = transaction([=, hash = hash_password(hashing, password)](Ledger& ledger) {
                    const Player holder = give(ledger, hash);
                    ledger.result.message = proto::LoginCards{{{to_string(holder.id), holder.name, password}}};
                });
            }};
}

}  // namespace

void Handler<request::ListAccounts>::run(const request::ListAccounts& request, Ledger& ledger) {
    std::vector<PlayerId> ids = ledger.store().accounts().list(
        {request.search.value_or(""), request.only, request.cursor, accounts_per_page + 1});
    const bool has_more = ids.size() > accounts_per_page;
    if (has_more) ids.pop_back();
    proto::AccountList list;
    for (const PlayerId id : ids) {
        const Player each = ledger.player(id);
        if (each.account() == nullptr) continue;  // It was deleted meanwhile.
        list.accounts.push_back({.id = to_string(id),
                                 .info = account_info_of(each).value(),
                                 .kind = each.kind,
                                 .made = each.account()->made,
                                 .mute = each.mute_at(ledger.today()),
                                 .ban = each.ban_at(ledger.today())});
    }
    if (has_more && !list.accounts.empty()) list.next = list.accounts.back().info.name;
    ledger.result.message = std::move(list);
}

Verdict Handler<request::ListAccounts>::conclude(ErrandResult& result) const {
    for (proto::AccountEntry& entry : std::get<proto::AccountList>(*result.message).accounts)
        entry.online = realm.directory.is_online(parse_player_id(entry.id).value());
    return std::nullopt;
}

Errand Handler<request::CreateAccount>::errand() const {
    return with_login_card(
        realm.effects, [request = request, bits = realm.effects.random()](Ledger& ledger, const std::string& hash) {
            const Account account{.role = request.role, .teaches = request.teaches};
            Player made = open_account(ledger, {ledger.free_id(bits), request.name}, account, {hash});
            ledger.log(proto::Act::create_account, made, {}, describe_office(account));
            return made;
        });
}

void Handler<request::Approve>::run(const request::Approve& request, Ledger& ledger) {
    const Player target = ledger.account_holder(request.player);
    Account account = *target.account();
    if (!std::exchange(account.is_pending, false)) throw wrong_action("that account is not waiting", "not_pending");
    ledger.store().accounts().update(target.id, account);
    ledger.touch(target.id);
    ledger.log(proto::Act::approve, target);
}

void Handler<request::SetRole>::run(const request::SetRole& request, Ledger& ledger) {
    const Player target = ledger.account_holder(request.player);
    require_independent_person(target);
    Account account = *target.account();
    account.role = request.role.value_or(account.role);
    account.teaches = request.teaches.value_or(account.teaches);
    account.is_pending = false;
    if (account.role != proto::AccountRole::admin) require_another_admin(ledger, target);
    ledger.store().accounts().update(target.id, account);
    ledger.touch(target.id);
    ledger.log(proto::Act::set_role, target, {}, describe_office(account));
}

Errand Handler<request::ResetPassword>::errand() const {
    return with_login_card(realm.effects, [who = request.player](Ledger& ledger, const std::string& hash) {
        Player target = ledger.account_holder(to_string(overseen_player(who, proto::AccountRole::admin, ledger).id));
        if (target.account()->owner) throw wrong_action("an engine has a token, and no password", "is_engine");
        ledger.store().accounts().set_credentials(target.id, {hash});
        ledger.end_tokens(target.id);
        ledger.log(proto::Act::reset_password, target);
        return target;
    });
}

void Handler<request::RemoveAccount>::run(const request::RemoveAccount& request, Ledger& ledger) {
    const Player& actor = ledger.actor();
    const Player target = ledger.account_holder(request.player);
    const bool is_own_engine = target.account()->owner == actor.id;
    const auto least = target.account()->is_pending ? proto::AccountRole::moderator : proto::AccountRole::admin;
    if (!is_own_engine && !is_teacher_of(actor, target) && !outranks(actor, target, least))
        throw Refused(not_permitted());
    if (target.id == actor.id) throw wrong_action("your own account is deleted with its password", "myself");
    close_account(ledger, target);
    if (!is_own_engine) ledger.log(proto::Act::remove_account, target, request.reason);
}

}  // namespace gomoku::server
