#pragma once

#include <QString>
#include <QUrl>
#include <optional>

namespace gomoku::desktop {

bool names_this_computer(const QString& host);

/// What an invite link carries beside the server's address.
struct Invite {
    QString room;  ///< Empty for a link to the server itself.
    std::optional<QString> access_code;
    bool watch = false;
    std::optional<QString> device_code;
    QString game;  ///< A finished game's id, in place of a room.
};

/// Where a server is: an http or https URL, with the path under which a proxy may have put it.
class ServerAddress {
public:
    /// Precondition: `base` is http or https, and has no query, fragment or trailing slash.
    explicit ServerAddress(QUrl base) : base_(std::move(base)) {}

    QString to_string() const { return base_.toString(); }
    QString host() const { return base_.host(); }
    QUrl socket_url() const;

    /// `path` starts with a slash.
    QUrl http_url(const QString& path) const;

    QString invite_link(const Invite& invite) const;

    /// True if the address is of no use to anyone else.
    bool is_this_computer() const { return names_this_computer(host()); }

    ServerAddress with_host(const QString& host) const;

    bool operator==(const ServerAddress&) const = default;

private:
    QUrl base_;
};

/// What a typed address or a pasted invite points to.
struct Destination {
    ServerAddress server;
    std::optional<QString> room;
    bool watch = false;
    std::optional<QString> access_code;
    std::optional<QString> device_code;  ///< With one there is no room: it must not be entered as another player.
    std::optional<QString> game;         ///< The id in a game's permanent link.
    std::optional<QString> tournament;   ///< Its id.
};

/// Reads host, host:port, an IPv6 address, a URL (http, https, ws, wss) or a link to a room, a game or a tournament,
/// even inside a sentence. With no scheme and no port, the port is the server's default, 8080.
std::optional<Destination> parse_destination(const QString& typed);

}  // namespace gomoku::desktop
