#pragma once

#include <QSettings>
#include <optional>
#include <vector>

#include "client/desktop/link/server_address.hpp"

namespace gomoku::desktop {

struct KnownAccount {
    QString id;  ///< Its player's.
    QString name;
    QString token;
};

/// The accounts that are signed in on one server. They are kept apart from the Roster's guests, who may have the same
/// names. All windows of the profile share them.
class Keyring {
public:
    Keyring(QSettings& settings, const ServerAddress& server);

    /// Whether the server had accounts when it was last seen, so that signing in can be offered before any hello.
    bool is_offered() const;
    void set_offered(bool offered);

    /// By name.
    std::vector<KnownAccount> accounts() const;
    std::optional<KnownAccount> find(const QString& id) const;
    void keep(const KnownAccount& account);
    void forget(const QString& id);

    /// The account that a new window starts with. Empty for a guest.
    QString last_used() const;
    void set_last_used(const QString& id);

    /// Whether this pupil has read the sentence about their class.
    bool was_introduced(const QString& id) const;
    void note_introduced(const QString& id);

private:
    QString key_of(const QString& id) const;

    QSettings& settings_;
    QString group_;
};

}  // namespace gomoku::desktop
