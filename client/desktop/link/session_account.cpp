// The part of Session that keeps the profile's accounts in step with what the server says.

#include <utility>

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

void Session::sign_out() {
    // Another window may have signed in again, and then the two tokens differ.
    Archive ended = archive().value();
    Keyring keyring = profile_.keyring(ended.server);
    const std::string kept = keyring.find(account_.value().id).value_or(*account_).token.toStdString();
    keyring.forget(account_->id);
    Errand::sign_out(ended, timing(), this);
    if (std::exchange(ended.token, kept) != kept) Errand::sign_out(ended, timing(), this);
    leave_account(true);
}

void Session::take_over_player() {
    account_.reset();
    if (standing_.account) {
        account_ = {QString::fromStdString(identity_.value().player), standing_.name,
                    QString::fromStdString(identity_->token)};
        profile_.keyring(server_.value()).keep(*account_);
        profile_.choose_account(*server_, account_->id);
        emit settled();
    } else {
        name_ = standing_.name;
        profile_.set_player_name(name_);
        profile_.choose_account(server_.value(), {});
        settle();
    }
}

void Session::keep_account() {
    if (!standing_.account) return;
    const KnownAccount account{QString::fromStdString(identity_.value().player), standing_.name,
                               QString::fromStdString(identity_->token)};
    Keyring keyring = profile_.keyring(server_.value());
    if (!std::exchange(account_, account)) {
        keyring.keep(account);
        profile_.choose_account(*server_, account.id);
        profile_.roster(*server_).hand_over(name_, account.token);
        emit settled();
    } else if (const auto kept = keyring.find(account.id); kept && kept->name != account.name) {
        keyring.keep({account.id, account.name, kept->token});
    }
}

void Session::forget_token(const QString& token) {
    Keyring keyring = profile_.keyring(server_.value());
    const auto kept = keyring.find(account_.value().id);
    if (kept && kept->token == token) keyring.forget(kept->id);
}

void Session::leave_account(bool is_by_choice) {
    const QString name = account_.value().name;
    profile_.choose_account(server_.value(), {});
    close();
    emit signed_out(name, is_by_choice);
}

}  // namespace gomoku::desktop
