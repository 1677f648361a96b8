// Into and out of an account, in real windows.

#include <QApplication>
#include <QClipboard>
#include <QTest>

#include "tests/e2e/club_windows.hpp"
#include "tests/support/relay.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class AccountWindows : public testing::Test {
protected:
    static desktop::ServerAddress at_address(const QString& address) {
        return desktop::parse_destination(address).value().server;
    }

    std::string stored_token() const {
        return desktop::Profile("").account(at_address(server.address())).value().token.toStdString();
    }

    std::string hello_with(const std::string& token) const {
        return Client(server).ask({{"type", "hello"}, {"protocol", 1}, {"token", token}});
    }

    /// Leaves the guest with a seat, at the start page.
    void begin_a_game(const User& guest) const {
        guest.click("create");
        guest.click("accept");
        const User other({server.address(), "--profile", "other", "--name", "Bo", "--join", guest.room_code()});
        play(guest, other, "h8 i9");
        guest.click("leave");
        guest.click("accept");
        guest.await_text("join_row", "Return");
    }

    ServerProcess server;
};

TEST_F(AccountWindows, AGuestRegistersKeepsTheirSeatAndIsStillSignedInNextTime) {
    {
        const User ada({server.address(), "--name", "Ada"});
        begin_a_game(ada);
        EXPECT_FALSE(is_marked(ada, "playing_as", "Ada"));
        ada.click("register");
        EXPECT_EQ(ada.text("account_name"), "Ada");
        enter_credentials(ada, "Ada L", "short");
        ada.await_text("account_status", "at least 8 characters");
        enter_credentials(ada, "Ada L");
        ada.click("copy_code");
        const std::string code = ada.text("recovery_code").toStdString();
        EXPECT_EQ(QApplication::clipboard()->text().toStdString(), code);
        ada.click("code_saved");
        EXPECT_THAT(stored_settings(), testing::AllOf(Not(HasSubstr(code)), Not(HasSubstr(good_password))));
        EXPECT_TRUE(is_marked(ada, "playing_as", "Ada L"));
    }
    const User again({server.address()});
    EXPECT_EQ(again.text("playing_as"), "Playing as Ada L");
    again.await_text("players", "Ada L 1500? vs Bo");
    again.click("not_you");
    EXPECT_EQ(again.text("known_account") + again.text("known_player"), "Ada L (signed in)");
}

TEST_F(AccountWindows, SigningInKeepsTheGuestOfTheSameNameAndSigningOutLeavesNoToken) {
    Elsewhere phone(server, "Ada");
    const User user({server.address(), "--name", "Ada"});
    begin_a_game(user);
    user.click("sign_in");
    EXPECT_THAT(user.text("guest_stays").toStdString(), HasSubstr("The guest Ada stays"));
    enter_credentials(user, "Ada", "not the password");
    user.await_text("account_status", "The name or the password is wrong.");
    enter_credentials(user, "ADA");
    user.await_usable("watch_row");
    EXPECT_FALSE(user.sees("join_row"));
    EXPECT_TRUE(is_marked(user, "playing_as", "Ada"));
    EXPECT_THAT(phone.devices().dump(), HasSubstr("Gomoku desktop on "));

    const std::string token = stored_token();
    user.click("sign_out");
    EXPECT_THAT(stored_settings(), Not(HasSubstr(token)));
    user.await_text("join_row", "Return");
    EXPECT_FALSE(is_marked(user, "playing_as", "Ada"));
    EXPECT_FALSE(user.sees("account_note"));
    wait_until([&] { return phone.devices().size() == 1; });
    EXPECT_EQ(hello_with(token), "bad_token");
}

TEST_F(AccountWindows, SigningOutAfterRegisteringLeavesNoTokenEither) {
    const User user({server.address(), "--name", "Ada"});
    create_account(user, "Ada");
    const std::string token = stored_token();
    user.double_click("sign_out", [&] { return user.sees("register"); });
    EXPECT_FALSE(user.sees("account_name"));
    EXPECT_THAT(stored_settings(), Not(HasSubstr(token)));
}

TEST_F(AccountWindows, NoSlipLosesTheRecoveryCodeOrSignsOutOfAGame) {
    User ada({server.address(), "--name", "Ada"});
    ada.click("register");
    enter_credentials(ada, "Ada");
    QWidget* dialog = ada.await_usable("code_saved")->window();
    dialog->activateWindow();
    wait_until([&] { return dialog->isActiveWindow(); });
    QTest::keyClick(dialog, Qt::Key_Escape);
    ASSERT_TRUE(ada.sees("recovery_code"));
    ada.click("code_saved");

    ada.click("computer");
    ada.click("accept");
    ada.await_text("headline", "Your turn");
    ada.choose_from_menu("Sign out");
    EXPECT_TRUE(ada.sees("board"));
    ada.click("accept");
    ada.await_usable("sign_in");
}

TEST_F(AccountWindows, TwoPeopleAtOneComputerEachHaveAWindow) {
    const Elsewhere adas(server, "Ada");
    const Elsewhere bos(server, "Bo");
    const User first({server.address()});
    sign_in(first, "Ada");
    const std::string adas_token = stored_token();
    const User second({server.address()});
    second.click("not_you");
    second.click("sign_in");
    enter_credentials(second, "Bo");
    second.await_text("playing_as", "Bo");

    first.click("create");
    first.click("accept");
    second.click("join_row");
    first.await_text("player_name", "Ada|Bo");
    EXPECT_EQ(User({"--name", "Ada"}).text("playing_as"), "Playing as Ada");

    User third({server.address()});
    third.click("not_you");
    third.click_labelled("known_account", "Ada");
    third.await_text("join_row", "Return");
    third.choose_from_menu("Sign out");
    first.await_text("account_note", "Ada has been signed out");
    EXPECT_FALSE(first.sees("board"));
    second.await_text("presence", "offline");
    EXPECT_THAT(stored_settings(), Not(HasSubstr(adas_token)));
}

TEST_F(AccountWindows, ATokenThatEndedWhileTheWindowWasClosedIsSaidAndForgotten) {
    Elsewhere phone(server, "Ada");
    sign_in(User({server.address()}), "Ada");
    const std::string token = stored_token();
    EXPECT_EQ(phone.ask({{"type", "end_device"}}), "ok");

    const User user({server.address()});
    user.await_text("account_note", "Ada has been signed out");
    EXPECT_THAT(stored_settings(), Not(HasSubstr(token)));
    sign_in(user, "Ada");
    EXPECT_FALSE(user.sees("account_note"));
}

TEST_F(AccountWindows, AnInviteIsFollowedAfterSigningIn) {
    const Elsewhere phone(server, "Ada");
    const User host({server.address(), "--profile", "host", "--name", "Bo", "--create"});
    const User invited({"http://" + server.address() + "/r/" + host.room_code()});
    invited.click("sign_in");
    enter_credentials(invited, "Ada");
    host.await_text("player_name", "Bo|Ada");
    EXPECT_TRUE(is_marked(host, "player_name", "Ada"));
}

TEST_F(AccountWindows, ADeviceCodeBringsTheAccount) {
    Elsewhere phone(server, "Ada");
    phone.ask({{"type", "share_player"}});
    const User user(
        {"http://" + server.address() + "/#device=" + QString::fromStdString(phone.last("device_code")["code"])});
    user.click("accept");
    user.await_text("playing_as", "Ada");
    EXPECT_TRUE(is_marked(user, "playing_as", "Ada"));
    user.click("sign_out");
    EXPECT_THAT(stored_settings(), Not(HasSubstr("Ada")));
}

TEST_F(AccountWindows, ALinkThatDropsWhileSigningInOrOutIsSurvived) {
    Elsewhere phone(server, "Ada");
    Relay relay(server.port());
    const User user({relay.address()});
    user.click("sign_in");
    relay.set_silent(true);
    enter_credentials(user, "Ada");
    EXPECT_FALSE(user.can_use("accept"));
    user.await_text("account_status", "half a minute");
    relay.cut_over_to(server.port());
    user.await_text("account_status", "The connection was lost.");
    relay.set_silent(false);
    user.click("accept");
    wait_until([&] { return user.sees("sign_out") && user.text("connection") == "Connected"; });
    EXPECT_EQ(phone.devices().size(), 2U);

    relay.cut_over_to(0);
    user.click("sign_out");
    EXPECT_THAT(stored_settings(), Not(HasSubstr("Ada")));
    user.await_text("connection", "Trying again");
    EXPECT_EQ(phone.devices().size(), 2U);
    relay.cut_over_to(server.port());
    wait_until([&] { return phone.devices().size() == 1; });
}

TEST_F(AccountWindows, ARegistrationWhoseAnswerIsLostStillShowsACode) {
    Relay relay(server.port());
    const User user({relay.address(), "--name", "Ada"});
    user.click("register");
    relay.set_silent(true);
    enter_credentials(user, "Ada");
    Client same(server);  // It does what the relay has swallowed.
    const QString token = desktop::Profile("").roster(at_address(relay.address())).tokens("Ada").value(0);
    same.ask({{"type", "hello"}, {"protocol", 1}, {"token", token.toStdString()}});
    EXPECT_EQ(same.ask({{"type", "register"}, {"name", "Ada"}, {"password", good_password}}), "ok");
    relay.cut_over_to(server.port());
    relay.set_silent(false);

    user.await_usable("code_saved");
    const Json recovery{
        {"name", "Ada"}, {"code", user.text("recovery_code").toStdString()}, {"password", "a new one!"}};
    EXPECT_FALSE(user.sees("account_name"));
    EXPECT_EQ(Client(server).ask({{"type", "hello"}, {"protocol", 1}, {"recover", recovery}}), "ok");
}

TEST(StrictServerWindows, AnAccountWaitsForApprovalWhereGuestsAreShutOut) {
    const ServerProcess server({"--registration", "approval", "--no-guests"});
    ServersAdmin admin(server);
    admin.act({{"type", "create"}});
    const User user({server.address(), "--name", "Ada"});
    user.await_text("account_note", "admits no guests");
    EXPECT_EQ(user.text("placeholder"), "This server is for players with an account.");
    user.click("quick_match");
    user.await_text("problem", "That needs an account.");

    create_account(user, "Ada");
    EXPECT_EQ(user.text("account_note"), "Your account is waiting for approval.");
    EXPECT_FALSE(is_marked(user, "playing_as", "Ada"));
    admin.act({{"type", "approve"}, {"player", "Ada"}});
    user.await_text("players", "Ms Lee 1500? is waiting");
    EXPECT_FALSE(user.sees("account_note"));
    user.click("recent_games");
    user.await_text("placeholder", "No public game");
}

TEST(StrictServerWindows, ClosedRegistrationIsNotOffered) {
    const ServerProcess server({"--registration", "closed"});
    const User user({server.address()});
    user.click("sign_in");
    EXPECT_FALSE(user.sees("register"));
    EXPECT_THAT(user.text("closed").toStdString(), HasSubstr("Ask its host"));
}

}  // namespace
}  // namespace gomoku::test
