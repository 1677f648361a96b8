#include <utility>

#include <gmock/gmock.h>

#include "tests/fuzz/hub_fuzzer.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::test {
namespace {

/// The inputs in a text of the form that corpus.py describes.
std::vector<std::string> unpack_corpus(std::string_view packed) {
    constexpr std::string_view end_of_input = "\n%%\n";
    std::vector<std::string> inputs;
    std::string input;
    while (!packed.empty()) {
        if (packed.starts_with(end_of_input)) {
            inputs.push_back(std::exchange(input, {}));
            packed.remove_prefix(end_of_input.size());
        } else if (packed.front() == '%' && packed.size() >= 3) {
            input += static_cast<char>(std::stoi(std::string(packed.substr(1, 2)), nullptr, 16));
            packed.remove_prefix(3);
        } else {
            input += packed.front();
            packed.remove_prefix(1);
        }
    }
    EXPECT_EQ(input, "") << "The last input lacks its line of %%.";
    return inputs;
}

TEST(FuzzCorpus, IsUnpackedToTheByte) {
    EXPECT_THAT(unpack_corpus("a%00%FF\n\n%%\n%25%25\n%%\n"), testing::ElementsAre(std::string("a\0\xFF\n", 4), "%%"));
}

TEST(FuzzCorpus, StillRunsClean) {
    const auto scripts = unpack_corpus(read_project_file("tests/fuzz/corpus.txt"));
    EXPECT_FALSE(scripts.empty());
    for (const std::string& script : scripts) EXPECT_NO_THROW(run_hub_script(script)) << script;
}

}  // namespace
}  // namespace gomoku::test
