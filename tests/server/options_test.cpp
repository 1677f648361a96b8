#include "server/options.hpp"

#include <filesystem>
#include <fstream>
#include <map>

#include <gmock/gmock.h>
#include <unistd.h>

namespace gomoku::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OptionsTest : public testing::Test {
protected:
    ~OptionsTest() override { std::filesystem::remove(file); }

    std::variant<Options, Information> read_command(const std::vector<std::string>& arguments) {
        return read_options(arguments, [this](const std::string& name) {
            return variables.contains(name) ? std::optional(variables[name]) : std::nullopt;
        });
    }

    Options read(const std::vector<std::string>& arguments = {}) { return std::get<Options>(read_command(arguments)); }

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

    std::map<std::string, std::string> variables;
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

TEST_F(OptionsTest, AnEmptyVariableCountsAsUnset) {
    variables["GOMOKU_PUBLIC_URL"] = "";
    EXPECT_EQ(read().hub.public_url, std::nullopt);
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
                             "\n  PORT\t= 09000  # a comment\n\nPublic-URL = 'https://go.example' # another\n",
                             "port = 1\nport = 9000\npublic-url = https://go.example\n"}) {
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
    use_config("prot = 1");
    EXPECT_THAT(complaint(), AllOf(HasSubstr(file), HasSubstr("unknown key prot")));
    use_config("port = many");
    EXPECT_THAT(complaint(), AllOf(HasSubstr(file), HasSubstr("many")));
    use_config(std::string("p\0o\0r\0t\0", 8));
    EXPECT_THAT(complaint(), HasSubstr("UTF-8"));
    variables = {{"GOMOKU_LOG_LEVEL", "loud"}};
    EXPECT_THAT(complaint(), AllOf(HasSubstr("GOMOKU_LOG_LEVEL"), HasSubstr("loud")));
}

TEST_F(OptionsTest, HelpAndVersionArePrinted) {
    EXPECT_THAT(std::get<Information>(read_command({"--help"})).text, HasSubstr("--public-url"));
    EXPECT_THAT(std::get<Information>(read_command({"--version"})).text, testing::StartsWith("gomoku-server 0."));
}

}  // namespace
}  // namespace gomoku::server
