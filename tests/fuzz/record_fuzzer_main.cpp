#include <cstdint>

#include "tests/fuzz/record_fuzzer.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    gomoku::test::run_record_reader(gomoku::files::Format::GOMOKU_FORMAT, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
