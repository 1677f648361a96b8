// What a player sees when the network or the server fails.

#include <QDoubleSpinBox>
#include <QNetworkProxy>
#include <QTcpSocket>

#include <gtest/gtest.h>

#include "tests/support/points.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

constexpr desktop::LinkTiming impatient{
    .connect_timeout = 1s, .ping_interval = 100ms, .silence_timeout = 1s, .first_retry = 10ms, .last_retry = 100ms};

/// Ada's connection runs through the relay, and Bo's does not.
class BrokenLink : public testing::Test {
protected:
    BrokenLink() { play(ada, bo, "h8 i9"); }

    ServerProcess server;
    Relay relay{server.port()};
    User ada{{relay.address(), "--name", "Ada", "--create"}, impatient};
    User bo{{server.address(), "--name", "Bo", "--join", ada.room_code()}};
};

TEST_F(BrokenLink, IsShownAndThenMendedIntoTheSameSeat) {
    relay.set_silent(true);
    relay.cut_over_to(server.port());
    ada.await_text("banner", "Reconnecting");
    EXPECT_FALSE(ada.board().view().in_hand);
    EXPECT_FALSE(ada.can_use("resign"));
    bo.await_text("detail", "Ada is offline");
    bo.click("undo");
    bo.await_text("offer_text", "You asked");

    relay.set_silent(false);
    ada.click("accept_offer");
    EXPECT_FALSE(ada.sees("banner"));
    play(bo, ada, "g7 g8");
    EXPECT_EQ(bo.moves(), "h8 g7 g8");
}

TEST_F(BrokenLink, IsNoticedByTheHeartbeatAndAMoveMadeMeanwhileArrives) {
    relay.set_silent(true);
    ada.click_point("g8");
    EXPECT_EQ(ada.board().view().on_its_way, at("g8"));
    EXPECT_FALSE(ada.board().view().in_hand);
    ada.await_text("banner", "does not answer");
    EXPECT_EQ(ada.board().view().on_its_way, at("g8"));
    relay.set_silent(false);
    bo.await_moves("h8 i9 g8");
    ada.await_moves("h8 i9 g8");
    EXPECT_FALSE(ada.board().view().on_its_way);
}

TEST_F(BrokenLink, ToAServerThatHasForgottenUsKeepsTheBoardInView) {
    const ServerProcess fresh;
    relay.cut_over_to(fresh.port());
    ada.await_text("banner", "The room has closed");
    EXPECT_EQ(ada.moves(), "h8 i9");
    ada.click("leave");
    ada.click("create");
    ada.click("accept");
    ada.await_text("headline", "Waiting for an opponent");
}

TEST_F(BrokenLink, ToAServerOnTheWrongDataForAWhileCostsNoSeat) {
    const ServerProcess wrong;
    relay.cut_over_to(wrong.port());
    ada.await_text("banner", "The room has closed");
    ada.click("leave");
    wait_until([&] { return !ada.sees("join_row"); });  // The last list of the real server may still be shown.
    relay.cut_over_to(server.port());
    ada.await_text("players", "Ada vs Bo");
    ada.click("join_row");
    play(ada, bo, "g8");
}

TEST_F(BrokenLink, BringsANewDeviceCodeAndEndsTheOld) {
    ada.choose_from_menu("Continue on &another device…");
    ada.await_text("device_code", "-");
    const QString old_code = ada.text("device_code");
    relay.cut_over_to(server.port());
    wait_until([&] { return ada.text("device_code") != old_code; });
    EXPECT_EQ(ada.text("device_status"), "It works once, within 5 minutes.");

    const User laptop({"http://" + server.address() + "/#device=" + old_code, "--profile", "laptop"});
    laptop.click("accept");
    laptop.await_text("device_status", "wrong, used or expired");
    laptop.type("device_code", ada.text("device_code"));
    EXPECT_EQ(laptop.text("device_status"), "");
    laptop.click("accept");
    laptop.await_text("headline", "Your turn");
}

TEST_F(BrokenLink, DoesNotKeepAPlayerFromGivingUpTheSeat) {
    bo.click("resign");
    bo.click("accept");
    ada.await_text("headline", "You win");
    relay.set_silent(true);
    ada.await_text("banner", "Reconnecting");
    ada.click("leave");
    relay.set_silent(false);
    bo.await_text("player_name", "Free seat");
}

TEST_F(BrokenLink, ShowsTheOpponentACountdownToTheClaim) {
    relay.set_silent(true);
    relay.cut_over_to(server.port());
    bo.await_text("claim_text", "s to come back");
    const QString first_reading = bo.text("claim_text");
    wait_until([&] { return bo.text("claim_text") != first_reading; });
    EXPECT_FALSE(bo.can_use("claim"));
    relay.set_silent(false);
    wait_until([&] { return !bo.sees("claim"); });
}

TEST(BrokenLinkClock, StandsStillAndSaysThatItWaits) {
    const ServerProcess server;
    Relay relay(server.port());
    User ada({relay.address(), "--name", "Ada"}, impatient);
    ada.click("create");
    ada.window().findChild<QDoubleSpinBox*>("minutes")->setValue(10);
    ada.click("accept");
    const User bo({server.address(), "--name", "Bo", "--join", ada.room_code()});
    play(ada, bo, "h8");
    const auto await_two_ticks_of = [](const User& user) {
        for (int tick = 0; tick < 2; ++tick) {
            const QString before = user.text("clock");
            wait_until([&] { return user.text("clock") != before; });
        }
    };

    relay.set_silent(true);
    ada.await_text("detail", "Waiting for the server…");
    EXPECT_EQ(ada.text("turn_clock"), "waiting…");
    const QString held = ada.text("clock");
    await_two_ticks_of(bo);
    ada.click("step_back");  // Whatever draws the clock anew must find it where it was.
    EXPECT_EQ(ada.text("clock"), held);

    relay.set_silent(false);
    wait_until([&] { return !ada.sees("turn_clock"); });
    await_two_ticks_of(ada);
}

class NoServer : public testing::Test {
protected:
    NoServer() {
        listener.setProxy(QNetworkProxy::NoProxy);
        listener.listen(QHostAddress::LocalHost);
        address = "127.0.0.1:" + QString::number(listener.serverPort());
    }

    void expect_complaint(const QString& words) const { User({address}, impatient).await_text("connection", words); }

    QTcpServer listener;
    QString address;
};

TEST_F(NoServer, AClosedPortIsExplained) {
    listener.close();
    expect_complaint("No server can be reached");
}

TEST_F(NoServer, ACreateFailsThereAndThen) {
    listener.close();
    const User user({address, "--create"}, impatient);
    user.await_text("problem", "needs a connection");
}

TEST_F(NoServer, ASilentListenerTimesOut) {
    expect_complaint("does not answer");
}

TEST_F(NoServer, OneThatDiesBeforeItAnswersIsNotCalledAStranger) {
    QObject::connect(&listener, &QTcpServer::newConnection, [this] {
        QTcpSocket* peer = listener.nextPendingConnection();
        QObject::connect(peer, &QTcpSocket::readyRead, peer, &QTcpSocket::abort);
    });
    expect_complaint("The connection was lost");
}

TEST_F(NoServer, AnotherWebServerIsExplained) {
    QObject::connect(&listener, &QTcpServer::newConnection, [this] {
        QTcpSocket* peer = listener.nextPendingConnection();
        QObject::connect(peer, &QTcpSocket::readyRead, [peer] { peer->write("HTTP/1.1 404 Not Found\r\n\r\n"); });
    });
    expect_complaint("not a Gomoku server");
}

TEST_F(NoServer, AProxyThatAnswersForADeadServerIsNotCalledAStranger) {
    QObject::connect(&listener, &QTcpServer::newConnection, [this] {
        QTcpSocket* peer = listener.nextPendingConnection();
        QObject::connect(peer, &QTcpSocket::readyRead, [peer] { peer->write("HTTP/1.1 502 Bad Gateway\r\n\r\n"); });
    });
    const ServerProcess server;
    Relay proxy(server.port());
    const User user({proxy.address()}, impatient);
    user.await_text("connection", "Connected");
    proxy.cut_over_to(listener.serverPort());
    user.await_text("connection", "No server can be reached");
}

}  // namespace
}  // namespace gomoku::test
