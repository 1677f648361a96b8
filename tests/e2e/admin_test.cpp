// The host's commands, settings and log, on the real server.

#include <QLocalSocket>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/events.hpp"
#include "tests/support/outsider.hpp"

namespace gomoku::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* good_password = "plum blossom 41";

Json guest_hello(const std::string& name) {
    return {{"type", "hello"}, {"protocol", 1}, {"name", name}};
}

Json login_hello(const std::string& name, const std::string& password) {
    return {{"type", "hello"}, {"protocol", 1}, {"login", {{"name", name}, {"password", password}}}};
}

/// Gives "ok" or the error's code.
std::string sign_up(Client& client, const std::string& name) {
    client.ask(guest_hello(name));
    return client.ask({{"type", "register"}, {"name", name}, {"password", good_password}});
}

/// The output of a command that must succeed.
std::string administer(const ServerProcess& server, const QStringList& words, const QByteArray& input = {}) {
    const auto [code, output] = server.command(QStringList{"admin"} + words, input);
    EXPECT_EQ(code, 0) << output.toStdString();
    return output.toStdString();
}

std::string last_cell(const std::string& table) {
    return QString::fromStdString(table).trimmed().section('\t', -1).toStdString();
}

TEST(FirstAdmin, IsMadeByTheLinkThatIsPrintedUntilThen) {
    ServerProcess server;
    const std::string code = server.setup_link().section('=', -1).toStdString();
    EXPECT_EQ(server.setup_link().toStdString(), "http://" + server.address().toStdString() + "/admin#setup=" + code);
    {
        Client ada(server);
        ada.ask(guest_hello("Ada"));
        EXPECT_EQ(ada.ask({{"type", "register"}, {"name", "Ada"}, {"password", good_password}, {"setup", code}}), "ok");
        EXPECT_EQ(ada.last("account")["account"]["role"], "admin");
    }
    server.stop();
    EXPECT_THAT(server.log().toStdString(), Not(HasSubstr(code)));
    server.start();
    EXPECT_EQ(server.setup_link(), "");
}

TEST(FirstAdmin, IsMadeByACommandWhichAlsoReplacesALostPassword) {
    const ServerProcess server({"--registration", "closed"});
    const std::string first = last_cell(administer(server, {"create-account", "Ms Lee", "--role", "admin"}));
    Client lee(server);
    EXPECT_EQ(lee.ask(login_hello("ms lee", first)), "ok");
    EXPECT_EQ(lee.last("welcome")["account"]["role"], "admin");

    Client late(server);
    EXPECT_EQ(sign_up(late, "Bo"), "registration_closed");
    const std::string code = server.setup_link().section('=', -1).toStdString();
    EXPECT_NE(late.ask({{"type", "register"}, {"name", "Bo"}, {"password", good_password}, {"setup", code}}), "ok");

    const std::string second = last_cell(administer(server, {"reset-password", "Ms Lee"}));
    lee.close_code();
    EXPECT_EQ(lee.last("signed_out")["type"], "signed_out");
    EXPECT_EQ(Client(server).ask(login_hello("Ms Lee", first)), "bad_login");
    EXPECT_EQ(Client(server).ask(login_hello("Ms Lee", second)), "ok");
}

TEST(HostsCommands, ApproveAnAccountWhereGuestsAreShutOut) {
    const ServerProcess server({"--registration", "approval", "--no-guests"});
    Client ada(server);
    EXPECT_EQ(sign_up(ada, "Ada"), "ok");
    EXPECT_EQ(ada.ask({{"type", "create"}}), "account_needed");
    EXPECT_THAT(administer(server, {"accounts", "--only", "pending"}), HasSubstr("\tAda\tmember\tpending\t"));
    administer(server, {"approve", "Ada"});
    EXPECT_EQ(ada.ask({{"type", "create"}}), "ok");
    administer(server, {"set-role", "Ada", "--role", "moderator"});
    EXPECT_THAT(administer(server, {"accounts", "ad"}), HasSubstr("\tAda\tmoderator\t-\t"));
    administer(server, {"remove-account", "Ada", "--reason", "asked for it"});
    EXPECT_THAT(administer(server, {"accounts"}), Not(HasSubstr("Ada")));
}

TEST(HostsCommands, TakeAReportToAMuteAndABan) {
    const ServerProcess server;
    Client ada(server);
    Client rude(server);
    ada.ask(guest_hello("Ada"));
    sign_up(rude, "Rude Name");
    const std::string id = rude.last("welcome")["player"];
    ada.ask({{"type", "create"}});
    rude.ask({{"type", "join"}, {"room", ada.last("room")["code"]}});
    rude.ask({{"type", "chat"}, {"text", "you are slow"}});
    EXPECT_EQ(ada.ask({{"type", "report"}, {"player", id}, {"cause", "chat"}}), "ok");
    EXPECT_THAT(administer(server, {"players", "rude"}), HasSubstr("NAME\n127.0.0.1\t" + id + "\tRude Name\n"));

    const std::string reports = administer(server, {"reports"});
    EXPECT_THAT(reports, HasSubstr("\n\t" + id + " Rude Name\tyou are slow\n"));
    administer(server, {"mute", "Rude Name", "--for", "10m", "--reason", "be kind"});
    EXPECT_EQ(rude.ask({{"type", "chat"}, {"text", "hm"}}), "muted");
    EXPECT_THAT(administer(server, {"sanctions"}), HasSubstr("Z\tbe kind\n"));
    administer(server, {"unmute", id.c_str()});
    administer(server, {"close-report", QString::fromStdString(reports).section('\n', 1).section('\t', 0, 0)});
    EXPECT_THAT(administer(server, {"reports"}), Not(HasSubstr("slow")));
    EXPECT_THAT(administer(server, {"reports", "--closed"}), HasSubstr("slow"));

    administer(server, {"ban", "rude name", "--for", "7d", "--remove-name"});
    rude.close_code();
    EXPECT_EQ(administer(server, {"bans"}), "BANNED\n" + id + '\n');
    EXPECT_THAT(administer(server, {"rooms"}), Not(HasSubstr("Rude")));
    EXPECT_THAT(administer(server, {"log"}), HasSubstr("\thost\tban\t" + id + '\t'));
    administer(server, {"unban", id.c_str()});
    EXPECT_EQ(server.command({"admin", "unban", id.c_str()}).exit_code, 1);
    EXPECT_EQ(server.command({"admin", "ban", "Nobody"}).exit_code, 1);
}

TEST(HostsCommands, FillAndEmptyATeachersClass) {
    const ServerProcess server;
    Client lee(server);
    lee.ask(login_hello("Lee", last_cell(administer(server, {"create-account", "Lee", "--teaches", "yes"}))));
    EXPECT_EQ(lee.ask({{"type", "create_class"}, {"name", "5B"}}), "ok");
    const QString id = QString::fromStdString(lee.last("class")["class"]["id"].dump());

    const std::string password = last_cell(administer(server, {"add-pupils", id}, "Ada\n小明\n"));
    EXPECT_EQ(Client(server).ask(login_hello("小明", password)), "ok");
    administer(server, {"set-class", id, "6B", "--chat", "no"});
    EXPECT_THAT(administer(server, {"classes"}), HasSubstr("\t6B\tLee\t2\tyes\tno\n"));
    administer(server, {"rename", "Ada", "Ada L"});
    EXPECT_THAT(administer(server, {"pupils", id}), HasSubstr("\tAda L\tno\t"));
    EXPECT_EQ(server.command({"admin", "delete-class", id}).exit_code, 1);
    for (const char* name : {"Ada L", "小明"}) administer(server, {"release-pupil", name});
    administer(server, {"delete-class", id});
}

TEST(HostsCommands, PutUpANoticeAndTakeItDown) {
    const ServerProcess server;
    Client ada(server);
    ada.ask(guest_hello("Ada"));
    administer(server, {"announce", "Back at [5], or so"});
    ada.ask({{"type", "ping"}});
    EXPECT_EQ(ada.last("notice")["text"], "Back at [5], or so");
    administer(server, {"announce"});
    ada.ask({{"type", "ping"}});
    EXPECT_EQ(ada.last("notice")["text"], nullptr);
}

TEST(HostsCommands, AConsoleThatMisbehavesHoldsUpNothing) {
    ServerProcess server;
    const auto open = [&server](QLocalSocket& socket, const QByteArray& bytes) {
        socket.connectToServer(server.data() + "/admin.sock");
        socket.write(bytes);
    };
    QLocalSocket endless;
    open(endless, QByteArray(20'000, 'x'));
    wait_until([&] { return endless.state() == QLocalSocket::UnconnectedState; });
    QLocalSocket lingering;
    open(lingering, "rooms\n{");
    wait_until([&] { return lingering.canReadLine(); });
    EXPECT_THAT(lingering.readLine().toStdString(), HasSubstr("bad_request"));
    administer(server, {"rooms"});
    EXPECT_EQ(server.stop(), 0);
}

TEST(ServersLog, HasArrivalsAndRefusedLoginsAsLinesOfText) {
    ServerProcess server;
    {
        Client ada(server);
        sign_up(ada, "Ada {}");
        EXPECT_EQ(Client(server).ask(login_hello("Bo\nforged", "a second secret")), "bad_login");
    }
    EXPECT_THAT(administer(server, {"activity"}),
                testing::AllOf(HasSubstr("\trefused_login\t"), Not(HasSubstr("\nforged"))));
    server.stop();
    const std::string log = server.log().toStdString();
    EXPECT_THAT(log, testing::AllOf(HasSubstr("Ada {}"), HasSubstr("refused")));
    for (const char* text : {"\nforged", good_password, "a second secret"}) EXPECT_THAT(log, Not(HasSubstr(text)));
}

TEST(ServersLog, AReaderWhoStallsHoldsUpNeitherTheStartNorTheEnd) {
    const QTemporaryDir folder;
    const QByteArray fifo = folder.filePath("log").toUtf8();
    ASSERT_EQ(mkfifo(fifo, 0600), 0);
    const int reader = open(fifo, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    while (write(reader, "x", 1) == 1) {
    }

    QProcess server;
    server.setStandardErrorFile(fifo, QIODevice::Append);
    server.start(GOMOKU_SERVER_PROGRAM, {"--host", "127.0.0.1", "--port", "0", "--data", folder.path()});
    read_line(server);
    EXPECT_THAT(read_line(server).toStdString(), HasSubstr("listening on"));
    server.terminate();
    EXPECT_EQ(exit_code(server), 0);
    close(reader);
}

}  // namespace
}  // namespace gomoku::test
