#include "server/app/options.hpp"

#include <filesystem>
#include <fstream>
#include <map>

#include <gmock/gmock.h>
#include <unistd.h>

#include "server/app/settings.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OptionsTest : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(file); }

    std::variant<Options, Information> read_command(const std::vector<std::string>& arguments) {
        return read_options(arguments, [this](const std::string& name) {
            return variables.contains(name) ? std::optional(variables[name]) : std::nullopt;
        });
    }

    ServerConfig read(const std::vector<std::string>& arguments = {}) {
        return std::get<Options>(read_command(arguments)).server;
    }

    std::string complaint(const std::vector<std::string>& arguments = {}) {
        try {
            read(arguments);
        } catch (const std::runtime_error& error) {
            EXPECT_THAT(error.what(), testing::Not(HasSubstr("\n")));
            return error.what();
        }
        return "no complaint";
    }

    void use_config(const std::string& text) {
        std::ofstream(file, std::ios::binary) << text;
        variables["GOMOKU_CONFIG"] = file;
    }

    std::map<std::string, std::string> variables{{"HOME", "/home/ada"}};
    const std::string file = testing::TempDir() + "gomoku-" + std::to_string(getpid()) + ".conf";
};

TEST_F(OptionsTest, DefaultToEveryInterfaceAndPort8080) {
    EXPECT_EQ(read().host, "");
    EXPECT_EQ(read().port, 8080);
    EXPECT_TRUE(read().hub.limits.rate_limited);
}

TEST_F(OptionsTest, AFlagBeatsAVariableWhichBeatsTheFile) {
    use_config("port = 1\nno-rate-limits = true\n");
    EXPECT_EQ(read().port, 1);
    EXPECT_FALSE(read().hub.limits.rate_limited);
    variables["GOMOKU_PORT"] = "2";
    variables["GOMOKU_NO_RATE_LIMITS"] = "false";
    EXPECT_EQ(read().port, 2);
    EXPECT_TRUE(read().hub.limits.rate_limited);
    EXPECT_EQ(read({"--port", "3"}).port, 3);
    EXPECT_FALSE(read({"--no-rate-limits"}).hub.limits.rate_limited);
}

TEST_F(OptionsTest, AnEmptyValueCountsAsUnset) {
    variables["GOMOKU_PUBLIC_URL"] = "";
    EXPECT_EQ(read().hub.public_url, std::nullopt);
    EXPECT_EQ(read({"--access-code", ""}).hub.access_code, std::nullopt);
}

TEST_F(OptionsTest, AnEmptyFlagHidesNeitherTheVariableNorTheFile) {
    use_config("access-code = from-the-file\n");
    EXPECT_EQ(read({"--access-code", "", "--config", ""}).hub.access_code, "from-the-file");
    variables["GOMOKU_ACCESS_CODE"] = "from-the-variable";
    EXPECT_EQ(read({"--access-code", ""}).hub.access_code, "from-the-variable");
    EXPECT_EQ(read({"--access-code", "replaced", "--access-code", ""}).hub.access_code, "from-the-variable");
}

TEST_F(OptionsTest, AnEmptyDatabaseMeansTheDataFolderOnlyWhereNothingElseNamesOrNeedsOne) {
    variables["GOMOKU_DATABASE"] = "";
    EXPECT_EQ(read({"--database", ""}).database, std::nullopt);
    EXPECT_THAT(complaint({"--database", "", "--nats", "nats://mq"}), HasSubstr("--nats needs --database"));
    EXPECT_THAT(complaint({"copy", "--database", ""}), HasSubstr("copy needs --database"));
    std::ofstream(file) << '\n';
    EXPECT_THAT(complaint({"--database-file", file}), HasSubstr("one line"));
    use_config("database = postgresql://db/go");
    EXPECT_EQ(read({"--database", ""}).database, "postgresql://db/go");
}

TEST_F(OptionsTest, APublicUrlIsKeptAsItWasTyped) {
    for (const char* url : {"http://[::1]:8080", "https://192.0.2.7.Example:443/a|b", "http://棋.example/[棋]%"})
        EXPECT_EQ(read({"--public-url", url}).hub.public_url, url);
    for (const char* url : {"ws://den", "http://me@den", "http://den/?a", "http://den#a", "http://den/a b"})
        EXPECT_THAT(complaint({"--public-url", url}), HasSubstr(" is not like ")) << url;
}

TEST_F(OptionsTest, ACodeOrUrlThatNobodyCouldTypeIsRefused) {
    EXPECT_THAT(complaint({"--public-url", "http://caf\xE9.test"}), HasSubstr("UTF-8"));
    variables["GOMOKU_ACCESS_CODE"] = "caf\xE9";
    EXPECT_THAT(complaint(), testing::AllOf(HasSubstr("ACCESS_CODE"), HasSubstr("UTF-8")));
}

TEST_F(OptionsTest, ASwitchTakesZeroForOff) {
    variables["GOMOKU_NO_RATE_LIMITS"] = "0";
    EXPECT_TRUE(read().hub.limits.rate_limited);
    variables["GOMOKU_NO_RATE_LIMITS"] = "1";
    EXPECT_FALSE(read().hub.limits.rate_limited);
}

TEST_F(OptionsTest, TheFileIsReadAsEditorsSaveIt) {
    for (const char* text : {"\xEF\xBB\xBFport = 9000\r\npublic-url = \"https://go.example/\"\r\n",
                             "# ours\rport=9000\rpublic_url=https://go.example",
                             "\n  PORT\t= 09000  # a comment\n\nPublic-URL = 'https://go.example' # another\n"}) {
        use_config(text);
        EXPECT_EQ(read().port, 9000) << text;
        EXPECT_EQ(read().hub.public_url, "https://go.example") << text;
    }
}

TEST_F(OptionsTest, AFaultIsNamedWithItsSource) {
    EXPECT_THAT(complaint({"--prot", "1"}), HasSubstr("--prot"));
    EXPECT_THAT(complaint({"--port", "70000"}), AllOf(HasSubstr("--port"), HasSubstr("70000")));
    EXPECT_THAT(complaint({"--public-url", "go.example"}), HasSubstr("--public-url"));
    EXPECT_THAT(complaint({"--config", file}), HasSubstr(file));
    EXPECT_THAT(complaint({"--data", "~/games"}), HasSubstr("whole path"));
    use_config("prot = 1");
    EXPECT_THAT(complaint(), AllOf(HasSubstr(file), HasSubstr("unknown key prot")));
    use_config("port = 1\r\n\r\nport = 2");
    EXPECT_THAT(complaint(), HasSubstr("line 3: this key was set above"));
    use_config("port = many");
    EXPECT_THAT(complaint(), AllOf(HasSubstr(file), HasSubstr("many")));
    use_config(std::string("p\0o\0r\0t\0", 8));
    EXPECT_THAT(complaint(), HasSubstr("UTF-8"));
    variables["GOMOKU_LOG_LEVEL"] = "loud";
    EXPECT_THAT(complaint(), AllOf(HasSubstr("GOMOKU_LOG_LEVEL"), HasSubstr("loud")));
}

TEST_F(OptionsTest, TheDataFolderIsTheUsers) {
    EXPECT_EQ(read().data, "/home/ada/.local/share/gomoku");
    variables["XDG_DATA_HOME"] = "/srv";
    EXPECT_EQ(read().data, "/srv/gomoku");
    variables.clear();
    EXPECT_THAT(complaint(), HasSubstr("--data"));
}

TEST_F(OptionsTest, LimitsTakeCountsAndTimes) {
    const Limits limits = read({"--max-seats", "7", "--finished-room-expiry", "90m"}).hub.limits;
    EXPECT_EQ(limits.seats_per_player, 7U);
    EXPECT_EQ(limits.finished_room_life, std::chrono::minutes(90));
    for (const char* flag :
         {"--max-seats=0", "--max-seats=-1", "--max-seats=1e3", "--idle-timeout=30", "--idle-timeout=0s",
          "--player-expiry=4000000000d", "--public-url=http://den:99999", "--trusted-proxy=10.0.0.0/33"}) {
        EXPECT_THAT(complaint({flag}), HasSubstr(" is not ")) << flag;
    }
}

TEST_F(OptionsTest, AListComesFromEachSourceInItsOwnForm) {
    EXPECT_EQ(read({"--trusted-proxy", "::1", "--trusted-proxy", "10.0.0.0/8,127.0.0.1"}).web.trusted_proxies.size(),
              3U);
    use_config(R"(trusted-proxy = ["::1", "10.0.0.0/8"])");
    EXPECT_EQ(read().web.trusted_proxies.size(), 2U);
    use_config("trusted-proxy = ::1, 10.0.0.0/8");
    EXPECT_EQ(read().web.trusted_proxies.size(), 2U);
    variables["GOMOKU_TRUSTED_PROXY"] = "::1, ::2, ::3";
    EXPECT_EQ(read().web.trusted_proxies.size(), 3U);
}

TEST_F(OptionsTest, AnAccessCodeIsTakenWholeOrRefused) {
    for (const char* code : {"open sesame", "a,b", "a#b", "[a,b]", "芝麻"}) {
        use_config(std::string("access-code = \"") + code + "\" # ours");
        EXPECT_EQ(read().hub.access_code, code);
    }
    for (const char* unclear : {"open sesame", "a#b", "#1club", "abc;note", "[go club]", "“abc”", "abc\u00A0"}) {
        use_config(std::string("access-code = ") + unclear);
        EXPECT_THAT(complaint(), HasSubstr("quotes")) << unclear;
    }
    use_config("access-code");
    EXPECT_THAT(complaint(), HasSubstr("line 1"));
}

TEST_F(OptionsTest, CommandsTakeFlagsOnEitherSide) {
    for (const auto& arguments : {std::vector<std::string>{"--data", "d", "admin", "ban", "p7"},
                                  std::vector<std::string>{"admin", "ban", "p7", "--data", "d"}}) {
        const auto options = std::get<Options>(read_command(arguments));
        EXPECT_EQ(options.command, Command::admin);
        EXPECT_THAT(options.admin.words, testing::ElementsAre("ban", "p7"));
        EXPECT_EQ(options.server.data, "d");
    }
    EXPECT_THAT(complaint({"backup"}), HasSubstr("FILE"));
}

TEST_F(OptionsTest, AnAdminsWordsArriveAsTheyWereTyped) {
    const auto line_of = [this](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "admin");
        return std::get<Options>(read_command(arguments)).admin;
    };
    const AdminLine line = line_of({"rename", "[GM] Al, [Jr]", "--for", "7d", "export", "--reason", "rude, twice"});
    EXPECT_THAT(line.words, testing::ElementsAre("rename", "[GM] Al, [Jr]", "export"));
    EXPECT_THAT(line.flags, testing::UnorderedElementsAre("--for", "--reason"));
    EXPECT_EQ(line.length, std::chrono::days(7));
    EXPECT_EQ(line.reason, "rude, twice");
    EXPECT_THAT(line_of({"ban", "--remove-name", "--", "-x-"}).words, testing::ElementsAre("ban", "-x-"));
    EXPECT_THAT(line_of({"reports", "--closed"}).flags, testing::ElementsAre("--closed"));
    EXPECT_THAT(complaint({"admin", "ban", "p7", "--for", "a week"}), HasSubstr("such as 30s"));
    EXPECT_THAT(complaint({"admin", "set-role", "p7", "--role", "king"}), HasSubstr("moderator"));
    EXPECT_THAT(std::get<Information>(read_command({"admin", "--help"})).text,
                AllOf(HasSubstr("create-account NAME"), HasSubstr("--remove-name")));
}

TEST_F(OptionsTest, AccountsAndBackupsHaveTheirSettings) {
    const ServerConfig usual = read();
    EXPECT_TRUE(usual.hub.guests);
    EXPECT_EQ(usual.hub.registration, proto::Registration::open);
    EXPECT_FALSE(usual.backups.every);
    const ServerConfig strict = read({"--no-guests", "--registration", "approval", "--backup-every", "12h",
                                      "--backup-keep", "2", "--backup-dir", "b"});
    EXPECT_FALSE(strict.hub.guests);
    EXPECT_EQ(strict.hub.registration, proto::Registration::approval);
    EXPECT_EQ(strict.backups.every, std::chrono::hours(12));
    EXPECT_EQ(strict.backups.keep, 2U);
    EXPECT_EQ(strict.backups.folder, std::filesystem::current_path() / "b");
    EXPECT_THAT(complaint({"--registration", "shut"}), HasSubstr("approval"));
    EXPECT_THAT(complaint({"--backup-keep", "0"}), HasSubstr("from 1"));
    EXPECT_THAT(complaint({"--backup-every", "daily"}), HasSubstr("such as"));
    EXPECT_THAT(complaint({"--backup-dir", "~/b"}), HasSubstr("shell"));
}

TEST_F(OptionsTest, AnEnginesPathCountsFromWhereTheServerWasStarted) {
    const std::string program = std::filesystem::current_path() / "my engines/brain";
    EXPECT_THAT(read({"--analysis-engine", R"("my engines/brain" --fast)"}).analysis_engine,
                testing::ElementsAre(program, "--fast"));
    EXPECT_THAT(read({"--analysis-engine", "wine /opt/brain.exe"}).analysis_engine,
                testing::ElementsAre("wine", "/opt/brain.exe"));
    EXPECT_THAT(complaint({"--analysis-engine", " "}), HasSubstr("names no program"));
}

TEST_F(OptionsTest, TheServicesUrlsComeFromFlagsVariablesOrFiles) {
    std::ofstream(file) << "postgresql://me:secret@db/go\r\n";
    variables["GOMOKU_DATABASE_FILE"] = file;
    EXPECT_EQ(read().database, "postgresql://me:secret@db/go");
    EXPECT_FALSE(read().nats);
    EXPECT_EQ(read({"--database", "postgres://other"}).database, "postgres://other");

    variables["GOMOKU_NATS"] = "nats://a,nats://b";
    const NatsConfig nats = read({"--nats-ca", std::filesystem::relative(file)}).nats.value();
    EXPECT_EQ(nats.urls, "nats://a,nats://b");
    EXPECT_TRUE(nats.authority.is_absolute());
    EXPECT_THAT(complaint({"--nats-cert", file}), HasSubstr("--nats-key"));
    EXPECT_THAT(complaint({"--nats-creds", file + "x"}), HasSubstr("cannot read"));
}

TEST_F(OptionsTest, NoComplaintAboutAServiceRepeatsItsPassword) {
    const auto says = [](const char* cause) { return AllOf(HasSubstr(cause), testing::Not(HasSubstr("secret"))); };
    EXPECT_THAT(complaint({"--nats", "nats://me:secret@mq"}), says("--nats needs --database"));
    EXPECT_THAT(complaint({"--database", "postgresql://me:a@secret@db"}), says("%40"));
    EXPECT_THAT(complaint({"--databse=postgresql://me:secret@db"}), says("--databse"));
    EXPECT_THAT(complaint({"--nats-file", "nats://me:secret@mq"}), says("not a URL"));
    EXPECT_THAT(complaint({"copy"}), says("--database"));
    std::ofstream(file) << "postgresql://me:secret@db\nmore\n";
    EXPECT_THAT(complaint({"--database-file", file}), says("one line"));
    EXPECT_THAT(complaint({"--nats-ca", file}), says("need --nats"));
}

TEST(Manual, ListsEverySettingAndEachLimitsDefault) {
    const std::string manual = test::read_project_file("docs/settings.md");
    Options options;
    for (const Setting& setting : settings_of(options)) {
        const auto row = manual.find("| `" + setting.name + '`');
        ASSERT_NE(row, std::string::npos) << setting.name;
        if (setting.group != "Limits") continue;
        std::string value = setting.help.substr(setting.help.rfind(' ') + 1);
        value.pop_back();
        EXPECT_THAT(manual.substr(row, manual.find('\n', row) - row), HasSubstr("| " + value + " |"));
    }
}

TEST_F(OptionsTest, HelpAndVersionArePrinted) {
    EXPECT_THAT(std::get<Information>(read_command({"--help"})).text, HasSubstr("--public-url"));
    EXPECT_THAT(std::get<Information>(read_command({"--version"})).text, testing::StartsWith("gomoku-server 0."));
}

}  // namespace
}  // namespace gomoku::server
