#pragma once

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// This computer's addresses on its networks, the likeliest first.
QStringList addresses_of_this_computer();

/// Finds out how other devices reach a server.
class Reach : public QObject {
    Q_OBJECT

public:
    /// What the session knows of this server is not asked again.
    Reach(const ServerAddress& server, const Session& session, Profile& profile, QObject* parent);

    bool is_known() const { return is_known_; }
    const ServerAddress& server() const { return server_; }

    /// The address that the server's host set, or else the one in use.
    const ServerAddress& announced() const { return announced_; }

    /// True if the server takes connections from its own computer only.
    bool is_loopback_only() const { return is_loopback_only_; }

    /// The announced address, or else the one that the user chose before; nothing if neither is of use to others.
    std::optional<ServerAddress> for_others() const;

    void remember(const ServerAddress& outside);

signals:
    /// Comes once, unless is_known() was true from the start. A server that does not answer is taken as it seems.
    void became_known();

private:
    void take(const QJsonObject& facts);
    void ask_for_addresses();

    Profile& profile_;
    ArchiveClient client_;
    ServerAddress server_;
    ServerAddress announced_;
    bool knows_public_url_;
    bool is_loopback_only_ = false;
    bool is_known_ = false;
};

}  // namespace gomoku::desktop
