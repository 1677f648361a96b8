#pragma once

#include <QSettings>
#include <optional>

#include "client/desktop/link/server_address.hpp"

namespace gomoku::desktop {

/// The name that a new window starts with: the last one chosen, or else the user's login.
QString remembered_name(const QSettings& settings);

/// The guests that a profile knows on one server, by name, and their tokens. All windows of the profile share them.
class Roster {
public:
    Roster(QSettings& settings, const ServerAddress& server);

    /// Older versions kept no list, so of their players it has only the last, until another is named again.
    QStringList names() const;
    bool knows(const QString& name) const;

    /// True if there are tokens that none of names() explains. Keys are hashed, so they may be another server's.
    bool may_lack_names() const;

    /// The known player whom this name could mean, whatever its case or spacing.
    std::optional<QString> namesake(const QString& name) const;

    void add(const QString& name);

    /// Precondition: `to` is no other player's name.
    void rename(const QString& from, const QString& to);
    void forget(const QString& name);

    /// The latest first. One that was refused stays, since the server may only have been started on the wrong data
    /// folder.
    QStringList tokens(const QString& name) const;

    /// Does nothing for a name that is not known, so that looking around leaves no player behind.
    void keep_token(const QString& name, const QString& token);

    /// For a token that is an account's now. A guest who has no other is no longer listed.
    void hand_over(const QString& name, const QString& token);

private:
    QStringList listed() const;
    QString token_key(const QString& name) const;
    void save(const QStringList& names);

    QSettings& settings_;
    QString server_;
};

}  // namespace gomoku::desktop
