// Links work for whoever gets them.

#include <QApplication>
#include <QClipboard>
#include <QComboBox>

#include <gtest/gtest.h>

#include "client/desktop/invite/qr_view.hpp"
#include "client/desktop/invite/reach.hpp"
#include "tests/support/points.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

QComboBox& address_box(const User& user) {
    return dynamic_cast<QComboBox&>(*user.await_usable("address"));
}

QString copied_by(const User& user, const QString& button) {
    QApplication::clipboard()->clear();
    user.click(button);
    wait_until([] { return !QApplication::clipboard()->text().isEmpty(); });
    return QApplication::clipboard()->text();
}

void finish_a_game(const User& host, const ServerProcess& server) {
    const User guest({server.address(), "--name", "Guest", "--join", host.room_code()});
    play(host, guest, black_five);
}

class LinksFromLocalhost : public testing::Test {
protected:
    ServerProcess server;
    User ada{{server.address(), "--name", "Ada", "--create"}};
};

TEST_F(LinksFromLocalhost, TheHostIsAskedOnceForAnAddress) {
    ada.click("invite");
    address_box(ada).setEditText("den.example:9000");
    wait_until([&] { return ada.window().findChild<desktop::QrView*>()->has_code(); });
    EXPECT_EQ(copied_by(ada, "copy_play"), "http://den.example:9000/r/" + ada.room_code());

    ada.click("invite");
    ada.await_usable("change_address");
    EXPECT_FALSE(ada.sees("address"));
    EXPECT_EQ(copied_by(ada, "copy_watch"), "http://den.example:9000/r/" + ada.room_code() + "?watch");
}

TEST_F(LinksFromLocalhost, AHostTypedAloneKeepsTheServersPort) {
    for (const auto& [typed, host] : {std::pair{"192.0.2.77", "192.0.2.77"}, {"2001:db8::7", "[2001:db8::7]"}}) {
        ada.click("invite");
        ada.await_usable("copy_play");
        if (ada.sees("change_address")) ada.click("change_address");
        address_box(ada).setEditText(typed);
        EXPECT_EQ(copied_by(ada, "copy_play"),
                  QString("http://%1:%2/r/%3").arg(host).arg(server.port()).arg(ada.room_code()));
    }
}

TEST_F(LinksFromLocalhost, AServerOnLoopbackAloneIsSaidToBeSoAndGetsNoNetworkAddress) {
    const desktop::ServerAddress local = desktop::parse_destination(server.address()).value().server;
    for (const QString& host : desktop::addresses_of_this_computer().mid(0, 1))
        desktop::Profile("").set_outside_address(local, local.with_host(host));
    ada.click("invite");
    ada.await_text("address_question", "listens on this computer only");
    EXPECT_EQ(address_box(ada).count(), 1);
    EXPECT_EQ(address_box(ada).currentText(), local.to_string());
}

TEST_F(LinksFromLocalhost, AHalfTypedAddressIsNotRemembered) {
    ada.click("invite");
    address_box(ada).setEditText("192.168.1");
    EXPECT_FALSE(ada.can_use("copy_play"));
    address_box(ada).setEditText("den.exa");
    ada.click("cancel");
    ada.click("invite");
    EXPECT_EQ(address_box(ada).currentText(), "http://" + server.address());
}

TEST_F(LinksFromLocalhost, AReplaysLinkAsksForTheAddressToo) {
    finish_a_game(ada, server);
    ada.click("replay");
    ada.click("copy_link");
    address_box(ada).setEditText("den.example:9000");
    const QString link = copied_by(ada, "copy_game");
    EXPECT_EQ(link.section('/', 0, -2), "http://den.example:9000/g");
    EXPECT_EQ(copied_by(ada, "copy_link"), link);
}

TEST(Links, CarryTheServersPublicUrlEvenFromAWindowThatIsNotConnected) {
    const ServerProcess server({"--public-url", "https://go.example/games/"});
    const User host({server.address(), "--name", "Host", "--create"});
    host.click("invite");
    EXPECT_EQ(copied_by(host, "copy_play"), "https://go.example/games/r/" + host.room_code());
    finish_a_game(host, server);
    host.click("replay");
    const QString link = copied_by(host, "copy_link");
    EXPECT_EQ(link.section('/', 0, -2), "https://go.example/games/g");

    const User reader({"http://" + server.address() + "/g/" + link.section('/', -1), "--profile", "reader"});
    EXPECT_EQ(copied_by(reader, "copy_link"), link);
}

}  // namespace
}  // namespace gomoku::test
