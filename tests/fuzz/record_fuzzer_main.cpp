#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/record_fuzzer.hpp"

// GOMOKU_FUZZ_FORMAT chooses the reader; it is SGF's by default.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("GOMOKU_FUZZ_FORMAT");
    gomoku::test::run_record_reader(name != nullptr ? name : "sgf", {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
