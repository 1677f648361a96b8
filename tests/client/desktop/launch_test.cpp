#include "client/desktop/launch.hpp"

#include <QCoreApplication>

#include <gmock/gmock.h>

#include "client/desktop/link/server_address.hpp"
#include "tests/support/events.hpp"

namespace gomoku::desktop {
namespace {

Launch launch(const QStringList& arguments) {
    return std::get<Launch>(parse_launch(QStringList{"gomoku-client"} + arguments));
}

proto::request::Join join_of(const QStringList& arguments) {
    return std::get<proto::request::Join>(launch(arguments).entry.value());
}

TEST(ServerAddress, IsReadAsPeopleTypeIt) {
    const std::vector<std::pair<QString, QString>> cases{
        {"den", "ws://den:8080/ws"},
        {" Den.local:9000/ ", "ws://den.local:9000/ws"},
        {"192.168.1.20：9000", "ws://192.168.1.20:9000/ws"},
        {"go.example:443", "wss://go.example:443/ws"},
        {"http://go.example", "ws://go.example/ws"},
        {"HTTPS://go.example/", "wss://go.example/ws"},
        {"ws://den:81/ws", "ws://den:81/ws"},
        {"wss://go.example/games/ws", "wss://go.example/games/ws"},
        {"[::1]:8081", "ws://[::1]:8081/ws"},
        {"[::1]", "ws://[::1]:8080/ws"},
        {"2001:db8::7", "ws://[2001:db8::7]:8080/ws"},
        {"http://0.0.0.0:8080", "ws://localhost:8080/ws"},
        {"https://go.example/games/r/K7PX2M", "wss://go.example/games/ws"},
    };
    for (const auto& [typed, socket] : cases) {
        const auto destination = parse_destination(typed);
        ASSERT_TRUE(destination) << typed.toStdString();
        EXPECT_EQ(destination->server.socket_url().toString(), socket);
    }
}

TEST(ServerAddress, RejectsWhatIsNone) {
    for (const char* typed :
         {"", " ", "two words", "den:port", "den:70000", "den:0", "ftp://den", "http://", "den/r/K7"}) {
        EXPECT_FALSE(parse_destination(typed)) << typed;
    }
}

TEST(ServerAddress, FindsAnInviteInsideAMessage) {
    for (const char* typed :
         {"Play me at https://go.example/games/r/k7px2m?watch.", "来：https://go.example/games/r/K7PX2M/?watch，快",
          "来玩吧https://go.example/games/r/K7PX2M?watch快来", "【https://go.example/games/r/K7PX2M?watch】"}) {
        const Destination invite = parse_destination(typed).value();
        EXPECT_EQ(invite.server.invite_link({invite.room.value()}), "https://go.example/games/r/K7PX2M");
        EXPECT_TRUE(invite.watch);
    }
}

TEST(ServerAddress, AnAccessCodeSurvivesItsInvite) {
    for (const QString code : {"plain", "a b&c=d+e%41#", "芝麻开门."}) {
        const QString link = parse_destination("den").value().server.invite_link({"K7PX2M", code});
        EXPECT_EQ(parse_destination("Come: " + link + '.').value().access_code, code);
    }
}

TEST(ServerAddress, AGamesLinkSurvivesAMessage) {
    const ServerAddress server = parse_destination("https://go.example/games").value().server;
    const QString link = server.invite_link({.access_code = "a&b", .game = "00ff17c0de00ff17"});
    EXPECT_EQ(link, "https://go.example/games/g/00ff17c0de00ff17?access=a%26b");
    const Destination read = parse_destination("Look at " + link + '.').value();
    EXPECT_EQ(read.server, server);
    EXPECT_EQ(read.game, "00ff17c0de00ff17");
    EXPECT_EQ(read.access_code, "a&b");
    for (const char* under_a_proxys_g : {"http://den/g", "ws://den/g/ws", "http://den/g/r/K7PX2M"})
        EXPECT_EQ(parse_destination(under_a_proxys_g).value().server.to_string(), "http://den/g");
}

TEST(Launch, TellsAFileFromAServer) {
    const QString program = QCoreApplication::applicationFilePath();
    EXPECT_EQ(launch({program}).file, program);
    EXPECT_EQ(launch({QUrl::fromLocalFile(program).toString()}).file, program);
    EXPECT_FALSE(launch({program}).destination);
    EXPECT_FALSE(launch({"den.local"}).file);
}

TEST(ServerAddress, KnowsThisComputer) {
    for (const char* typed : {"localhost", "127.0.0.2:80", "[::1]"}) {
        EXPECT_TRUE(parse_destination(typed).value().server.is_this_computer()) << typed;
    }
    EXPECT_FALSE(parse_destination("192.168.1.20").value().server.is_this_computer());
}

TEST(Launch, EntersTheRoomOfALinkOrAFlag) {
    EXPECT_EQ(join_of({"http://den:81/r/K7PX2M"}).as, std::nullopt);
    EXPECT_EQ(join_of({"http://den:81/r/K7PX2M?watch"}).as, proto::Role::spectator);
    EXPECT_EQ(join_of({"--watch", "k7p-x2m"}).room, "K7PX2M");
    EXPECT_EQ(launch({"http://den:81/r/K7PX2M"}).destination.value().server.to_string(), "http://den:81");
    EXPECT_FALSE(launch({"den"}).entry);
}

TEST(Launch, NamesWhatIsWrong) {
    const std::vector<std::pair<QStringList, std::string>> cases{
        {{"--crate"}, "crate"},
        {{"--join", "K7"}, "K7"},
        {{"--create", "--local"}, "only one"},
        {{"ftp://den"}, "ftp://den"},
        {{"--name", " "}, "--name"},
        {{"--profile", "../x"}, "--profile"},
        {{"lost.sgf"}, "no file \"lost.sgf"},
        {{"openings/lost.LIB"}, "no file \"openings/lost.LIB"},
        {{"den/g/0a", "--local"}, "replay"},
    };
    for (const auto& [arguments, cause] : cases) {
        const auto printout = std::get<Printout>(parse_launch(QStringList{"gomoku-client"} + arguments));
        EXPECT_TRUE(printout.is_error);
        EXPECT_THAT(printout.text.toStdString(), testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace gomoku::desktop
