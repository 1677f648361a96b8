#include "server/core/accounts/passwords.hpp"

#include "proto/codes.hpp"
#include "proto/credentials.hpp"
#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

using Check = std::function<bool(Workbench&, const Credentials&)>;

/// It takes three steps: reading the credentials, checking them, and the deed.
struct Attempt {
    std::string name;
    Check is_right;
    std::optional<std::string> new_password;
    DeedWithNewPassword deed;

    std::string address;
    Duration wait{};
    std::optional<PlayerId> owner;
    Credentials stored;
    std::string new_hash;
};

proto::Error bad_login() {
    return {proto::ErrorCode::bad_login, "wrong name, password or code"};
}

Check is_password(const std::string& password) {
    return [password](Workbench& bench, const Credentials& stored) {
        return bench.matches(proto::normalised_password(password), stored.password_hash);
    };
}

void do_the_deed(const Attempt& attempt, Ledger& ledger) {
    const Credentials current = ledger.store().accounts().credentials_of(*attempt.owner);
    const bool has_changed_meanwhile =
        current.password_hash != attempt.stored.password_hash || current.recovery_hash != attempt.stored.recovery_hash;
    if (has_changed_meanwhile) throw Refused(bad_login());
    attempt.deed(ledger, ledger.player(*attempt.owner), attempt.new_hash);
}

void check_secret(Attempt attempt, Ledger& ledger) {
    const bool is_right = attempt.is_right(ledger.bench(), attempt.stored) && attempt.owner;
    ledger.tell(PasswordTried{attempt.name, attempt.address, is_right, attempt.owner});
    if (!is_right) {
        ledger.result.verdict = bad_login();
        return;
    }
    if (attempt.new_password) attempt.new_hash = hash_password(ledger, *attempt.new_password);
    ledger.result.next = transaction(std::bind_front(do_the_deed, std::move(attempt)));
}

void read_credentials(Attempt attempt, Ledger& ledger) {
    AccountStore& accounts = ledger.store().accounts();
    attempt.owner = accounts.find(attempt.name);
    if (attempt.owner) attempt.stored = accounts.credentials_of(*attempt.owner);
    ledger.result.next = {Lane::hashing, std::bind_front(check_secret, attempt), attempt.wait};
}

Errand attempt(const Call& call, Attempt attempt) {
    const auto wait = call.realm.guesses.admit(attempt.name, call.caller.address, call.now);
    if (!wait) throw Refused(proto::ErrorCode::rate_limited, "too many wrong passwords; try again in a minute");
    attempt.address = call.caller.address;
    attempt.wait = *wait;
    return {Lane::lookup, std::bind_front(read_credentials, std::move(attempt))};
}

}  // namespace

RecoveryCode::RecoveryCode(Effects& effects)
    : text(proto::make_recovery_code({effects.random(), effects.random(), effects.random()})),
      hash(hash_secret(proto::parse_recovery_code(text).value())) {}

std::string make_password(Effects& effects) {
    constexpr std::array<std::string_view, 3> alphabets{"bdfghjkmnprstz", "aeiou", "23456789"};
    constexpr int groups = 4;
    std::uint64_t bits = effects.random();
    std::string password;
    for (int group = 0; group < groups; ++group) {
        if (group > 0) password += '-';
        for (const std::string_view alphabet : alphabets) {
            password += alphabet[bits % alphabet.size()];
            bits /= alphabet.size();
        }
    }
    return password;
}

std::string hash_password(const Ledger& ledger, const std::string& password) {
    return ledger.bench().hash_password(proto::normalised_password(password));
}

Errand behind_password(const Call& call, const std::string& name, const std::string& password, const OwnersDeed& deed) {
    Attempt login{.name = name};
    login.is_right = is_password(password);
    login.deed = [deed](Ledger& ledger, const Player& owner, const std::string& /*hash*/) { deed(ledger, owner); };
    return attempt(call, std::move(login));
}

Errand behind_password(const Call& call, const request::ChangePassword& change, const DeedWithNewPassword& deed) {
    Attempt renewal{.name = call.player().name, .new_password = change.new_password};
    renewal.is_right = is_password(change.old_password);
    renewal.deed = deed;
    return attempt(call, std::move(renewal));
}

Errand behind_recovery_code(const Call& call, const request::Recovery& recovery, const DeedWithNewPassword& deed) {
    const auto is_code = [code = proto::parse_recovery_code(recovery.code)](Workbench&, const Credentials& stored) {
        return code && hash_secret(*code) == stored.recovery_hash;
    };
    return attempt(call, {recovery.name, is_code, recovery.password, deed});
}

}  // namespace gomoku::server
