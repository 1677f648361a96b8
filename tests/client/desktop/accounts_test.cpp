// What accounts bring that needs no real server: the mark, links to the page, and a server that has none.

#include <QMenuBar>
#include <QNetworkProxy>
#include <QWebSocketServer>

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/look/name_label.hpp"
#include "tests/e2e/club_windows.hpp"

namespace gomoku::test {
namespace {

bool shows_accounts_color(const desktop::Nameplate& plate, int width) {
    desktop::NameLabel label("strong", "name");
    label.show_name(plate);
    label.resize(width, 24);
    const QImage picture = label.grab().toImage();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.pixelColor(x, y) == QColor(desktop::account_color)) return true;
        }
    }
    return false;
}

TEST(AccountMark, ComesWithNoNameAndOutlastsAnyLackOfRoom) {
    for (const char* name : {"Ada", "✔ Ada", "✅ Ada", "<font color=#8fd9b6>Ada</font>", "\uE000"}) {
        EXPECT_FALSE(shows_accounts_color({name}, 400)) << name;
        EXPECT_TRUE(shows_accounts_color({name, true, true, "1500?", -162}, 30)) << name;
    }
}

TEST(PageLinks, KeepAProxysPathAndTheAccessCodeButNeverTheToken) {
    const BrowserStandIn browser;
    const desktop::Archive server{desktop::parse_destination("http://127.0.0.1/go").value().server, "a&b", "secret"};
    desktop::open_profile(server, {"p7", "五 子?#"});
    EXPECT_EQ(browser.opened.toEncoded(), "http://127.0.0.1/go/u/%E4%BA%94%20%E5%AD%90%3F%23?access=a%26b");
    desktop::open_profile(server, {"p7", "../admin"});
    EXPECT_EQ(browser.opened.path(), "/go/u/p7");
}

TEST(ServerWithoutAccounts, IsOfferedNoneOfThem) {
    QWebSocketServer older("", QWebSocketServer::NonSecureMode);
    older.setProxy(QNetworkProxy::NoProxy);
    older.listen(QHostAddress::LocalHost);
    QObject::connect(&older, &QWebSocketServer::newConnection, [&older] {
        QWebSocket* client = older.nextPendingConnection();
        client->setParent(&older);
        QObject::connect(client, &QWebSocket::textMessageReceived, [client](const QString& text) {
            const Json request = Json::parse(text.toStdString());
            if (request["type"] == "hello") {
                client->sendTextMessage(R"({"type":"welcome","protocol":1,"player":"p1","name":"Ada","token":"t",
                                            "rooms":[],"rules":["freestyle"],"openings":["free"]})");
            }
            client->sendTextMessage(QString::fromStdString(Json{{"type", "ok"}, {"id", request["id"]}}.dump()));
        });
    });

    User user({"127.0.0.1:" + QString::number(older.serverPort()), "--name", "Ada"});
    user.await_text("connection", "Connected");
    for (const char* part : {"sign_in", "register", "account_note", "quick_rated"})
        EXPECT_FALSE(user.sees(part)) << part;
    for (const QAction* menu : user.window().menuBar()->actions())
        EXPECT_EQ(menu->isVisible(), menu->text() != "Account");
    user.click("not_you");
    EXPECT_FALSE(user.sees("sign_in"));
    user.click("cancel");
    user.click("create");
    user.await_usable("allow_undo");
    EXPECT_FALSE(user.sees("rated"));
}

}  // namespace
}  // namespace gomoku::test
