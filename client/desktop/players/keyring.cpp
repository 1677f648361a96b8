#include "client/desktop/players/keyring.hpp"

#include <algorithm>

#include "client/desktop/settings_file.hpp"

namespace gomoku::desktop {
namespace {

std::optional<KnownAccount> account_in(const QVariant& value) {
    const QStringList fields = value.toStringList();
    return fields.size() < 3 ? std::nullopt : std::optional(KnownAccount{fields[0], fields[1], fields[2]});
}

}  // namespace

Keyring::Keyring(QSettings& settings, const ServerAddress& server)
    : settings_(settings), group_(key_for("accounts", server.to_string())) {
    settings_.sync();  // Another window may have written since.
}

bool Keyring::is_offered() const {
    return settings_.value(group_ + "/offered").toBool();
}

void Keyring::set_offered(bool offered) {
    if (offered != is_offered()) settings_.setValue(group_ + "/offered", offered);
}

std::vector<KnownAccount> Keyring::accounts() const {
    std::vector<KnownAccount> found;
    for (const QString& key : settings_.allKeys()) {
        const auto account = key.startsWith(group_) ? account_in(settings_.value(key)) : std::nullopt;
        if (account) found.push_back(*account);
    }
    std::ranges::sort(found, {}, &KnownAccount::name);
    return found;
}

std::optional<KnownAccount> Keyring::find(const QString& id) const {
    return account_in(settings_.value(key_of(id)));
}

void Keyring::keep(const KnownAccount& account) {
    settings_.setValue(key_of(account.id), QStringList{account.id, account.name, account.token});
    save_secrets(settings_);
}

void Keyring::forget(const QString& id) {
    settings_.remove(key_of(id));
    if (last_used() == id) set_last_used({});
    save_secrets(settings_);
}

QString Keyring::last_used() const {
    return settings_.value(group_ + "/last").toString();
}

void Keyring::set_last_used(const QString& id) {
    if (id.isEmpty()) {
        settings_.remove(group_ + "/last");
    } else {
        settings_.setValue(group_ + "/last", id);
    }
}

bool Keyring::was_introduced(const QString& id) const {
    return settings_.contains(key_for(group_ + "/introduced", id));
}

void Keyring::note_introduced(const QString& id) {
    settings_.setValue(key_for(group_ + "/introduced", id), true);
}

QString Keyring::key_of(const QString& id) const {
    return key_for(group_ + "/player", id);
}

}  // namespace gomoku::desktop
