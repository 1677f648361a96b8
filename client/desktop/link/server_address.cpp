#include "client/desktop/link/server_address.hpp"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrlQuery>

#include "proto/codes.hpp"

namespace gomoku::desktop {
namespace {

constexpr int default_port = 8080;
constexpr int https_port = 443;
constexpr qsizetype max_typed_length = 2048;

/// Undoes full-width typing, and drops the words and punctuation that a message puts around a link.
QString isolate_address(const QString& typed) {
    static const QRegularExpression link(R"((https?|wss?)://[a-z0-9._~:/?#@&=+%\[\]-]+)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = typed.normalized(QString::NormalizationForm_KC).trimmed();
    const auto match = link.match(text);
    QString address = match.hasMatch() ? match.captured() : text;
    while (address.endsWith('.')) address.chop(1);
    return address;
}

QUrl to_url(const QString& address) {
    if (address.contains("://")) return {address, QUrl::StrictMode};

    const bool is_bare_ipv6 =
        !address.startsWith('[') && QHostAddress(address).protocol() == QAbstractSocket::IPv6Protocol;
    QUrl url("http://" + (is_bare_ipv6 ? '[' + address + ']' : address), QUrl::StrictMode);
    if (!url.isValid()) return {};
    if (url.port() == https_port) url.setScheme("https");
    if (url.port() == -1) url.setPort(default_port);
    return url;
}

std::optional<QString> web_scheme_for(const QString& scheme) {
    if (scheme == "http" || scheme == "ws") return "http";
    if (scheme == "https" || scheme == "wss") return "https";
    return std::nullopt;
}

}  // namespace

QUrl ServerAddress::socket_url() const {
    QUrl url = http_url("/ws");
    url.setScheme(base_.scheme() == "https" ? "wss" : "ws");
    return url;
}

QUrl ServerAddress::http_url(const QString& path) const {
    QUrl url = base_;
    url.setPath(base_.path() + path);
    return url;
}

QString ServerAddress::invite_link(const Invite& invite) const {
    QStringList query;
    if (invite.watch) query << "watch";
    // A full stop is encoded too, or one at the end would be taken for the end of a sentence.
    if (invite.access_code) query << "access=" + QUrl::toPercentEncoding(*invite.access_code, {}, ".");

    QString link = base_.toString(QUrl::FullyEncoded) + '/';
    if (!invite.room.isEmpty()) link += "r/" + invite.room;
    if (!invite.game.isEmpty()) link += "g/" + QUrl::toPercentEncoding(invite.game);
    if (!query.empty()) link += '?' + query.join('&');
    if (invite.device_code) link += "#device=" + *invite.device_code;
    return link;
}

bool names_this_computer(const QString& host) {
    return host == "localhost" || host.endsWith(".localhost") || QHostAddress(host).isLoopback();
}

ServerAddress ServerAddress::with_host(const QString& host) const {
    QUrl url = base_;
    url.setHost(host);
    return ServerAddress(url);
}

std::optional<Destination> parse_destination(const QString& typed) {
    if (typed.size() > max_typed_length) return std::nullopt;
    const QUrl url = to_url(isolate_address(typed));
    const auto scheme = web_scheme_for(url.scheme());
    if (!url.isValid() || !scheme || url.host().isEmpty() || url.port() == 0) return std::nullopt;

    static const QRegularExpression parts(R"(^(?<base>.*?)(/r/(?<room>[^/]*)|/g/(?<game>[0-9a-fA-F]+))"
                                          R"(|/t/(?<tournament>[0-9a-zA-Z]+)|/tournaments|/ws)?/*$)");
    const auto path = parts.match(url.path());
    std::optional<QString> room;
    if (path.hasCaptured("room")) {
        const auto code = proto::parse_room_code(path.captured("room").toStdString());
        if (!code) return std::nullopt;
        room = QString::fromStdString(*code);
    }

    QUrl base;
    base.setScheme(*scheme);
    // People copy "every interface" from the server's first line.
    base.setHost(url.host() == "0.0.0.0" || url.host() == "::" ? "localhost" : url.host());
    base.setPort(url.port());
    base.setPath(path.captured("base"));
    const QUrlQuery query(url);
    Destination destination{ServerAddress(base), room, query.hasQueryItem("watch")};
    if (path.hasCaptured("game")) destination.game = path.captured("game").toLower();
    if (path.hasCaptured("tournament")) destination.tournament = path.captured("tournament");
    if (query.hasQueryItem("access")) destination.access_code = query.queryItemValue("access", QUrl::FullyDecoded);
    if (const QUrlQuery fragment(url.fragment()); fragment.hasQueryItem("device")) {
        destination.device_code = fragment.queryItemValue("device");
        destination.room.reset();
        destination.tournament.reset();
    }
    return destination;
}

}  // namespace gomoku::desktop
