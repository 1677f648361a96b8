#include <cstdint>

#include "tests/fuzz/hub_fuzzer.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    gomoku::test::run_hub_script({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
