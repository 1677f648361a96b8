#include "server/app/config_file.hpp"

#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>
#include <unistd.h>

namespace gomoku::server {
namespace {

class ConfigFile : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path); }

    std::vector<ConfigLine> read(const std::string& bytes) const {
        std::ofstream(path, std::ios::binary) << bytes;
        return read_config_file(path);
    }

    const std::string path = testing::TempDir() + "gomoku-config-" + std::to_string(getpid());
};

TEST_F(ConfigFile, InAnotherEncodingIsRefusedWithItsLine) {
    for (const char* line : {"access-code = \"caf\xE9-vert\"", "access-code = \xD6\xA5\xC2\xE9",
                             "# \xCE\xE5\xD7\xD3\xC6\xE5", "access-code = \x93sesame\x94", "access-code = caf\xC3"}) {
        EXPECT_THAT([&] { read("port = 9000\r\n" + std::string(line) + "\r\n"); },
                    testing::ThrowsMessage<std::runtime_error>(
                        testing::StrEq(path + ", line 2: not UTF-8 text; save the file as UTF-8")));
    }
}

TEST_F(ConfigFile, InUtf8KeepsEachCharacter) {
    EXPECT_EQ(read("# 五子棋\r\naccess-code = \"café-vert 芝麻\"\r\n").at(0).value, "café-vert 芝麻");
}

}  // namespace
}  // namespace gomoku::server
