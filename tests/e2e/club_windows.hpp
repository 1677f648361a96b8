#pragma once

#include <QDesktopServices>
#include <QFile>
#include <QTextBrowser>

#include <gmock/gmock.h>

#include "tests/support/outsider.hpp"
#include "tests/support/user.hpp"

// What the tests of accounts in real windows share.

namespace gomoku::test {

inline constexpr const char* good_password = "five stones in a row";

inline std::string stored_settings() {
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "gomoku", "client");
    settings.sync();
    QFile file(settings.fileName());
    return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : std::string();
}

/// Somebody with an account, at another device.
class Elsewhere : public Client {
public:
    Elsewhere(const ServerProcess& server, const std::string& name) : Client(server) {
        EXPECT_EQ(ask({{"type", "hello"}, {"protocol", 1}, {"name", name}}), "ok");
        EXPECT_EQ(ask({{"type", "register"}, {"name", name}, {"password", good_password}}), "ok");
    }

    Json devices() {
        ask({{"type", "get_account"}});
        return last("account_details")["devices"];
    }
};

class ServersAdmin : public Client {
public:
    explicit ServersAdmin(const ServerProcess& server) : Client(server) {
        const QString card = server.command({"admin", "create-account", "Ms Lee", "--role", "admin"}).output;
        const std::string password = card.trimmed().section('\t', -1).toStdString();
        const Json login{{"name", "Ms Lee"}, {"password", password}};
        EXPECT_EQ(ask({{"type", "hello"}, {"protocol", 1}, {"login", login}}), "ok") << card.toStdString();
    }

    void act(const Json& request) { EXPECT_EQ(ask(request), "ok") << request; }
};

/// Stands in for the user's browser.
class BrowserStandIn {
public:
    BrowserStandIn() {
        QObject::connect(&receiver_, &QTextBrowser::anchorClicked, [this](const QUrl& url) { opened = url; });
        QDesktopServices::setUrlHandler("http", &receiver_, "anchorClicked");
    }
    ~BrowserStandIn() { QDesktopServices::unsetUrlHandler("http"); }

    QUrl opened;

private:
    QTextBrowser receiver_;  ///< A handler must be a signal or slot that takes a URL, and this class has one.
};

inline void enter_credentials(const User& user, const QString& name, const QString& password = good_password) {
    user.type("account_name", name);
    user.type("account_password", password);
    user.click("accept");
}

inline bool is_marked(const User& user, const QString& label, const QString& name) {
    return std::ranges::any_of(user.await_usable(label)->window()->findChildren<QWidget*>(label), [&](const auto* it) {
        return it->isVisible() && it->accessibleDescription().contains(name + " has an account");
    });
}

inline void sign_in(const User& user, const QString& name, const QString& password = good_password) {
    user.click("sign_in");
    enter_credentials(user, name, password);
    wait_until([&] { return user.sees("sign_out") && user.text("connection") == "Connected"; });
}

inline void create_account(const User& user, const QString& name) {
    user.click("register");
    enter_credentials(user, name);
    user.click("code_saved");
}

}  // namespace gomoku::test
