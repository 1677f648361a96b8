#include "client/desktop/account/page_links.hpp"

#include <QDesktopServices>
#include <QRegularExpression>

namespace gomoku::desktop {

void open_page(const Archive& server, const QString& path) {
    QString link = server.server.invite_link({}) + path;
    if (server.access_code) link += "?access=" + QUrl::toPercentEncoding(*server.access_code);
    QDesktopServices::openUrl(QUrl(link));
}

void open_tournament_page(const Archive& server, const QString& id) {
    open_page(server, "t/" + QUrl::toPercentEncoding(id));
}

void open_profile(const Archive& server, const proto::Person& person) {
    // Browsers and proxies give dots and slashes a meaning, even encoded ones.
    static const QRegularExpression odd(R"([./\\])");
    const QString name = QString::fromStdString(person.name);
    open_page(server, "u/" + QUrl::toPercentEncoding(name.contains(odd) ? QString::fromStdString(person.id) : name));
}

}  // namespace gomoku::desktop
