// Usage: simulation rooms|tournaments|cluster FIRST_SEED [COUNT]

#include <iostream>

#include "common/numbers.hpp"
#include "tests/simulation/cluster/cluster_run.hpp"
#include "tests/simulation/simulation.hpp"

namespace {

constexpr std::uint64_t seeds_of_a_long_run = 80;

void simulate(const gomoku::test::Theme& theme, std::uint64_t seed, gomoku::test::Tally& tally) {
    gomoku::test::Simulation simulation(theme, seed, tally);
    try {
        simulation.run();
    } catch (const std::exception& broken) {
        throw std::runtime_error("at step " + std::to_string(simulation.steps_taken()) + ", " + broken.what());
    }
}

}  // namespace

int main(int argc, char** argv) {
    using gomoku::parse_number;
    const std::string name = argc > 1 ? argv[1] : "";
    const auto theme = gomoku::test::find_theme(name);
    const auto first = parse_number<std::uint64_t>(argc > 2 ? argv[2] : "");
    const auto count = parse_number<std::uint64_t>(argc > 3 ? argv[3] : "1");
    if ((!theme && name != "cluster") || !first || !count) {
        std::cerr << "usage: simulation rooms|tournaments|cluster FIRST_SEED [COUNT]\n";
        return 2;
    }
    gomoku::test::Tally tally;
    for (std::uint64_t seed = *first; seed < *first + *count; ++seed) {
        try {
            if (theme) {
                simulate(*theme, seed, tally);
            } else {
                gomoku::test::simulate_cluster(seed, tally);
            }
        } catch (const std::exception& broken) {
            std::cout << "Broken: " << broken.what() << "\nReplay with: simulation " << name << ' ' << seed << '\n';
            return 1;
        }
    }
    for (const auto& [what, times] : tally) std::cout << times << ' ' << what << '\n';
    int status = 0;
    for (const std::string& what : theme ? theme->musts : gomoku::test::musts_of_a_cluster()) {
        if (*count < seeds_of_a_long_run || tally.contains(what)) continue;
        std::cout << "Never reached: " << what << '\n';
        status = 1;
    }
    return status;
}
