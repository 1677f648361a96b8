#include "client/desktop/invite/reach.hpp"

#include <QNetworkInterface>
#include <utility>

namespace gomoku::desktop {

QStringList addresses_of_this_computer() {
    QStringList likely;
    QStringList others;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning)) continue;
        const QString name = network.name();
        const bool is_inner_bridge = name.startsWith("docker") || name.startsWith("podman") || name.contains("br");
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.isLoopback() || address.isLinkLocal()) continue;
            const bool is_likely = !is_inner_bridge && address.protocol() == QAbstractSocket::IPv4Protocol;
            (is_likely ? likely : others) << address.toString();
        }
    }
    return likely + others;
}

Reach::Reach(const ServerAddress& server, const Session& session, Profile& profile, QObject* parent)
    : QObject(parent),
      profile_(profile),
      client_(session.timing()),
      server_(server),
      announced_(server),
      knows_public_url_(session.server() == server && session.identity()) {
    connect(&client_, &ArchiveClient::facts_came, this, &Reach::take);
    connect(&client_, &ArchiveClient::failed, this, [this] { take({}); });
    if (knows_public_url_) {
        announced_ = session.public_address().value();
        ask_for_addresses();
    } else {
        client_.fetch_facts(server_, "/api/site");
    }
}

std::optional<ServerAddress> Reach::for_others() const {
    if (!announced_.is_this_computer()) return announced_;
    auto chosen = profile_.outside_address(server_);
    if (!chosen || chosen->is_this_computer()) return std::nullopt;
    // At another port of this computer a proxy may listen, but at the server's own nothing does.
    const bool leads_nowhere = is_loopback_only_ && addresses_of_this_computer().contains(chosen->host()) &&
                               chosen == server_.with_host(chosen->host());
    return leads_nowhere ? std::nullopt : chosen;
}

void Reach::remember(const ServerAddress& outside) {
    if (announced_.is_this_computer() && !outside.is_this_computer()) profile_.set_outside_address(server_, outside);
}

void Reach::take(const QJsonObject& facts) {
    if (std::exchange(knows_public_url_, true)) {
        is_loopback_only_ = facts["loopback_only"].toBool();
        is_known_ = true;
    } else {
        if (const auto site = parse_destination(facts["public_url"].toString())) announced_ = site->server;
        ask_for_addresses();
    }
    if (is_known_) emit became_known();
}

void Reach::ask_for_addresses() {
    is_known_ = !announced_.is_this_computer();
    if (!is_known_) client_.fetch_facts(server_, "/api/addresses");
}

}  // namespace gomoku::desktop
