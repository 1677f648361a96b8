#include <filesystem>

#include "tests/fuzz/hub_fuzzer.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::test {
namespace {

TEST(FuzzCorpus, StillRunsClean) {
    int scripts = 0;
    for (const auto& file : std::filesystem::directory_iterator(GOMOKU_SOURCE_DIR "/tests/fuzz/corpus")) {
        const std::string name = file.path().filename();
        EXPECT_NO_THROW(run_hub_script(read_project_file("tests/fuzz/corpus/" + name))) << name;
        ++scripts;
    }
    EXPECT_GT(scripts, 0);
}

}  // namespace
}  // namespace gomoku::test
