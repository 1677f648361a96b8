#include "server/core/accounts/enrolment.hpp"

#include "proto/credentials.hpp"
#include "proto/text.hpp"

namespace gomoku::server {
namespace {

/// The server's own names, and those that could not be told from an id or put into a URL.
bool is_reserved(const std::string& key) {
    const auto is_its_key = [&key](std::string_view name) { return proto::name_key(name) == key; };
    const std::array<std::string_view, 7> own{
        "", ".", "..", "Computer", the_host().name, anonymous_name, hidden_pupil_name};
    return parse_player_id(key) || std::ranges::any_of(own, is_its_key);
}

}  // namespace

bool is_name_free(const Ledger& ledger, const std::string& name, std::optional<PlayerId> player) {
    AccountStore& accounts = ledger.store().accounts();
    if (is_reserved(proto::name_key(name)) || accounts.is_retired(name)) return false;
    const auto holder = accounts.find(name);
    return !holder || holder == player;
}

void require_free_name(const Ledger& ledger, const std::string& name, std::optional<PlayerId> player) {
    if (!is_name_free(ledger, name, player)) throw Refused(proto::ErrorCode::name_taken, "that name is taken");
}

std::string numbered_if_taken(const Ledger& ledger, const std::string& name) {
    std::string candidate = name;
    for (int number = 2; !is_name_free(ledger, candidate); ++number) {
        const std::string ending = ' ' + std::to_string(number);
        candidate = proto::shortened(name, proto::max_name_length - ending.size()) + ending;
    }
    return candidate;
}

Player open_account(Ledger& ledger, const Player& player, Account account, const Credentials& credentials) {
    require_free_name(ledger, player.name);
    account.made = ledger.today();
    ledger.store().accounts().create(player, account);
    ledger.store().accounts().set_credentials(player.id, credentials);
    ledger.touch(player.id);
    return ledger.player(player.id);
}

void rename_player(Ledger& ledger, const Player& player, const std::string& name, std::optional<WallTime> until) {
    const Account* account = player.account();
    ledger.store().accounts().rename(player.id, name, until && account == nullptr ? *until : WallTime::max());
    ledger.touch(player.id);
    ledger.tell(NameRemoved{player.id, name});
    if (account == nullptr) return;
    for (const ClassId taught : account->taught) {
        for (const PlayerId pupil : ledger.store().classes().pupils_of(taught)) ledger.touch(pupil);
    }
}

void require_another_admin(const Ledger& ledger, const Player& leaving) {
    if (is_admin(leaving) && !is_host(ledger.actor()) && ledger.store().accounts().count_admins() == 1)
        throw wrong_action("make somebody else an admin first", "last_admin");
}

void require_independent_person(const Player& player) {
    if (class_of(player) != nullptr) throw wrong_action("that is not for a pupil's account", "is_pupil");
    if (player.kind == proto::PlayerKind::bot) throw wrong_action("that is not for an engine's account", "is_engine");
}

void close_account(Ledger& ledger, const Player& player) {
    if (!player.account()->taught.empty()) throw wrong_action("its classes must be deleted first", "has_classes");
    require_another_admin(ledger, player);
    AccountStore& accounts = ledger.store().accounts();
    for (const PlayerId engine : accounts.engines_of(player.id)) close_account(ledger, ledger.player(engine));
    for (const Study& study : ledger.store().studies().owned_by(player.id)) {
        ledger.store().studies().remove(study.id);
        ledger.tell(StudyNews{study.id, proto::StudyDeleted{study.id}});
    }
    accounts.remove(player.id);
    rename_player(ledger, player, std::string(anonymous_name));
    ledger.store().moderation().forget(player.id);
    ledger.end_tokens(player.id);
    ledger.tell(AccountDeleted{player.id});
}

}  // namespace gomoku::server
