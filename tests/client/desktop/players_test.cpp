// Who is playing, on a computer that several people use.

#include <QApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QSettings>
#include <QTest>

#include <gmock/gmock.h>

#include "tests/support/outsider.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

QString settings_path() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "gomoku", "client").fileName();
}

/// As another process would.
void write_settings(const QString& text) {
    QDir().mkpath(QFileInfo(settings_path()).path());
    QFile file(settings_path());
    ASSERT_TRUE(file.open(QFile::WriteOnly));
    file.write(text.toUtf8());
}

QString read_settings() {
    QSettings(settings_path(), QSettings::IniFormat).sync();
    QFile file(settings_path());
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

class SharedComputer : public testing::Test {
protected:
    /// Leaves Mum with a seat in a room that has a password, and gives its code.
    QString let_mum_play() const {
        const User mum({server.address()});
        mum.type("name", "Mum");
        mum.click("create");
        mum.type("password", "pw");
        mum.click("accept");
        return mum.room_code();
    }

    /// Gives a line of the first release's settings, for a player who holds a seat.
    QString released_token_line(const QString& name) const {
        Client client(server);
        client.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Earlier"}});
        client.ask({{"type", "create"}, {"settings", {{"public", false}}}});
        return hashed("http://" + server.address() + '\n' + name) + "=refused, " +
               QString::fromStdString(client.last("welcome")["token"]) + '\n';
    }

    static QString hashed(const QString& text) {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex();
    }

    static void name_someone_else(const User& user, const QString& name) {
        user.click("not_you");
        user.click("someone_else");
        user.type("new_name", name);
        user.click("accept");
    }

    ServerProcess server;
};

TEST_F(SharedComputer, AFirstVisitTakesANameAndLeavesOnePlayer) {
    const User first({server.address()});
    first.await_text("connection", "Connected");
    EXPECT_FALSE(first.sees("playing_as") || first.sees("who"));
    first.type("name", "Mu");
    first.press_enter("name");
    first.type("name", "Mum");
    first.click("quick_match");
    EXPECT_EQ(first.text("playing_as"), "Playing as Mum");
    first.click("not_you");
    EXPECT_EQ(first.text("known_player"), "Mum");
}

TEST_F(SharedComputer, SomeoneElseGetsNoSeatOfTheLastPlayersWhoCanComeBack) {
    let_mum_play();
    const User user({});
    EXPECT_EQ(user.text("playing_as"), "Playing as Mum");
    EXPECT_FALSE(user.sees("name"));
    user.await_text("join_row", "Return");

    name_someone_else(user, "Kid");
    EXPECT_EQ(user.text("playing_as"), "Playing as Kid");
    user.await_text("connection", "Connected");
    user.await_text("players", "Mum is away");
    EXPECT_EQ(user.text("join_row"), "Join");

    user.click("not_you");
    EXPECT_EQ(user.text("known_player"), "Mum|Kid");
    user.click_labelled("known_player", "Mum");
    user.await_text("join_row", "Return");
}

TEST_F(SharedComputer, AKnownNameInAnotherSpellingIsAskedAbout) {
    let_mum_play();
    const User user({"--name", "Kid"});
    name_someone_else(user, " m UM");
    EXPECT_EQ(user.text("playing_as"), "Playing as Kid");
    user.click("cancel");
    user.click("accept");
    EXPECT_EQ(user.await_usable("accept")->property("text"), "Yes, that is me");
    user.click("accept");
    EXPECT_EQ(user.text("playing_as"), "Playing as Mum");
    user.await_text("join_row", "Return");
    EXPECT_FALSE(user.sees("new_name") || user.sees("known_player"));
}

TEST_F(SharedComputer, ANameTypedBeforeTheServerIsAskedAboutToo) {
    let_mum_play();
    const ServerProcess other;
    const User user({other.address()});
    user.type("name", "Kid");
    user.press_enter("name");
    user.type("name", "Mum");
    user.press_enter("name");
    user.type("server", server.address());
    user.click("create");
    EXPECT_EQ(user.await_usable("accept")->property("text"), "Yes, that is me");
    user.click("accept");
    user.await_text("join_row", "Return");
}

TEST_F(SharedComputer, ANewNameKeepsTheSeatsAndCannotBeAnotherPlayers) {
    let_mum_play();
    const User kid({"--name", "Kid"});
    const User user({});
    user.click("not_you");
    user.click("rename");
    user.type("new_name", "KID");
    user.click("accept");
    EXPECT_EQ(user.text("new_name_problem"), "Kid is another player here.");
    user.type("new_name", "Mother");
    user.click("accept");
    EXPECT_EQ(user.text("playing_as"), "Playing as Mother");
    user.await_text("join_row", "Return");
    user.click("not_you");
    EXPECT_EQ(user.text("known_player"), "Mother|Kid");
}

TEST_F(SharedComputer, AForgottenPlayerLeavesNoTokenAndNoPassword) {
    const QString code = let_mum_play();
    const User user({});
    user.click("join_row");
    const User guest({"--name", "Guest", "--profile", "guest", server.address(), "--join", code});
    guest.type("password", "pw");
    guest.click("accept");
    play(user, guest, "h8");
    user.click("leave");
    user.click("accept");

    user.click("not_you");
    user.click("forget");
    user.click("accept");
    EXPECT_EQ(user.text("name"), "");
    EXPECT_THAT(read_settings().toStdString(), testing::Not(testing::ContainsRegex("Mum|tokens|pw")));
    user.type("name", "Mum");
    user.type("code", code);
    user.click("watch");
    user.await_usable("password");
}

TEST_F(SharedComputer, AnInviteOnTheCommandLineAsksWhoIsMeantUnlessItNamesThem) {
    let_mum_play();
    const User host({"--name", "Kid", "--create"});
    const User invited({"http://" + server.address() + "/r/" + host.room_code()});
    EXPECT_EQ(invited.text("known_player"), "Mum|Kid");
    invited.click_labelled("known_player", "Mum");
    host.await_text("player_name", "Kid|Mum");
}

TEST_F(SharedComputer, ALinkAsksEvenIfOnlyOnePlayerIsKnownAndAFlagDoesNot) {
    const QString code = let_mum_play();
    for (const char* query : {"", "?watch"}) {
        const User kid({"http://" + server.address() + "/r/" + code + query});
        ASSERT_EQ(kid.text("known_player"), "Mum") << query;
        kid.click("cancel");
        kid.await_text("join_row", "Return");
        EXPECT_EQ(kid.text("code"), code);
    }
    const User scripted({server.address(), "--join", code});
    EXPECT_EQ(scripted.room_code(), code);
}

TEST_F(SharedComputer, ALinkWaitsForANameWhereNobodyIsKnown) {
    const User host({server.address(), "--name", "Host", "--profile", "host", "--create"});
    const QString link = "http://" + server.address() + "/r/" + host.room_code();
    const User watcher({link + "?watch", "--profile", "watcher"});
    const User guest({link});
    for (const User* user : {&watcher, &guest}) {
        wait_until([&] { return user->sees("join_row") || user->sees("board"); });
        ASSERT_EQ(user->text("code"), host.room_code());
        user->type("name", "Kid");
        user->press_enter("name");
        host.await_text("spectators", "Watching: 1");
    }
    host.await_text("player_name", "Host|Kid");
}

TEST_F(SharedComputer, EnterPicksThePlayerWhoIsHighlighted) {
    let_mum_play();
    const User user({});
    name_someone_else(user, "Kid");
    user.click("not_you");
    const QWidget* dialog = user.await_usable("someone_else")->window();
    wait_until([&] { return dialog->isActiveWindow(); });
    EXPECT_FALSE(user.sees("unlisted_hint"));
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    EXPECT_FALSE(user.sees("known_player"));
    EXPECT_EQ(user.text("playing_as"), "Playing as Kid");
}

TEST_F(SharedComputer, APlayerWhomTheFirstReleaseDidNotListIsHintedAtUntilNamed) {
    write_settings("[General]\nname=Mum\nserver=" + server.address() + "\n[tokens]\n" + released_token_line("Mum") +
                   released_token_line("Dad"));
    const User user({});
    user.click("not_you");
    EXPECT_EQ(user.text("unlisted_hint"),
              "Played here before? Choose Someone else, and type your name exactly as then.");
    user.click("cancel");
    name_someone_else(user, "Dad");
    user.click("accept");
    user.click("not_you");
    EXPECT_EQ(user.text("known_player"), "Mum|Dad");
    EXPECT_FALSE(user.sees("unlisted_hint"));
}

TEST_F(SharedComputer, TheFirstReleasesSettingsOpenWhole) {
    const QString address = "http://" + server.address();
    write_settings("[General]\nname=Mum\nserver=" + address + "\nlanguage=en\ngames_folder=/games\n" +
                   "[board]\nconfirm_clicks=true\nmove_numbers=true\nreplay_move_numbers=false\n" +
                   "[mute]\nchat=true\nsound=true\n[computer]\noffline=true\n" +
                   R"(create="{\"type\":\"create\",\"computer\":4}")" + "\n[access]\n" + hashed(address) +
                   "=sesame\n[outside]\n" + hashed(address) + "=http://den:81\n[tokens]\n" +
                   released_token_line("Mum") + released_token_line("Dad"));
    const User user({});
    EXPECT_EQ(user.text("playing_as"), "Playing as Mum");
    user.await_text("join_row", "Return");
    name_someone_else(user, "Dad");
    EXPECT_EQ(user.await_usable("accept")->property("text"), "Yes, that is me");
    user.click("accept");
    EXPECT_EQ(user.text("playing_as"), "Playing as Dad");
    user.await_text("join_row", "Return");
    user.click("not_you");
    EXPECT_EQ(user.text("known_player"), "Mum|Dad");

    const desktop::Profile profile("");
    const desktop::ServerAddress known{QUrl(address)};
    EXPECT_EQ(profile.language(), desktop::Language::english);
    EXPECT_EQ(profile.games_folder(), "/games");
    EXPECT_TRUE(profile.chat_muted() && profile.sound_muted() && profile.computer_game().offline);
    EXPECT_EQ(profile.computer_game().create.computer, 4);
    EXPECT_TRUE(profile.board_options(desktop::BoardUse::room).move_numbers);
    EXPECT_FALSE(profile.board_options(desktop::BoardUse::replay).move_numbers);
    EXPECT_TRUE(profile.board_options(desktop::BoardUse::replay).confirm_clicks);
    EXPECT_EQ(profile.access_code(known), "sesame");
    EXPECT_EQ(profile.outside_address(known).value().to_string(), "http://den:81");
}

TEST_F(SharedComputer, AStoredNameThatShowsNothingIsChangedAndThePlayerKept) {
    const QString blank(QChar(0x2800));
    write_settings("[General]\nname=" + blank + "\nserver=" + server.address() + "\n[tokens]\n" +
                   released_token_line(blank));
    const User user({});
    user.await_text("name_problem", "Change my name");
    user.click("not_you");
    user.click("rename");
    user.type("new_name", "Mum");
    user.click("accept");
    user.await_text("join_row", "Return");
    EXPECT_FALSE(user.sees("name_problem"));
}

TEST_F(SharedComputer, AWindowWritesOnlyWhatWasChangedInIt) {
    User user({server.address(), "--name", "Ada", "--create"});
    user.await_text("headline", "Waiting");
    read_settings();
    write_settings("[General]\nlanguage=zh_CN\nname=Bo\nserver=elsewhere\n[board]\nconfirm_clicks=true\n");
    user.choose_from_menu("Move &numbers");
    user.click("leave");
    user.await_usable("create");
    for (const char* line :
         {"language=zh_CN", "name=Bo", "server=elsewhere", "confirm_clicks=true", "move_numbers=true"})
        EXPECT_THAT(read_settings().toStdString(), testing::HasSubstr(line));
}

}  // namespace
}  // namespace gomoku::test
