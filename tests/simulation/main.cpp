// Usage: simulation FIRST_SEED [COUNT]

#include <iostream>

#include "common/numbers.hpp"
#include "tests/simulation/simulation.hpp"

namespace {

bool passes(std::uint64_t seed, gomoku::test::Tally& tally) {
    gomoku::test::Simulation simulation(seed, tally);
    try {
        simulation.run();
        return true;
    } catch (const std::exception& broken) {
        std::cout << "Broken at step " << simulation.steps_taken() << ": " << broken.what()
                  << "\nReplay with: simulation " << seed << '\n';
        return false;
    }
}

}  // namespace

int main(int argc, char** argv) {
    using gomoku::parse_number;
    const auto first = argc > 1 ? parse_number<std::uint64_t>(argv[1]) : std::nullopt;
    const auto count = argc > 2 ? parse_number<std::uint64_t>(argv[2]) : 1;
    if (!first || !count) {
        std::cerr << "usage: simulation FIRST_SEED [COUNT]\n";
        return 2;
    }
    gomoku::test::Tally tally;
    for (std::uint64_t seed = *first; seed < *first + *count; ++seed) {
        if (!passes(seed, tally)) return 1;
    }
    for (const auto& [what, times] : tally) std::cout << times << ' ' << what << '\n';
    return 0;
}
