// Usage: load SCENARIO...

#include <array>
#include <fstream>
#include <iostream>
#include <map>
#include <vector>

#include <sys/resource.h>
#include <unistd.h>

#include "tests/bench/load/scenarios.hpp"

namespace {

/// For how long the host of a virtual machine has kept its cores waiting, which shows as latency.
double seconds_stolen() {
    std::ifstream statistics("/proc/stat");
    std::string label;
    std::array<double, 8> ticks{};  // The last is that of stolen time.
    statistics >> label;
    for (double& each : ticks) statistics >> each;
    return ticks.back() / static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace

int main(int argc, char** argv) {
    using namespace gomoku::bench;
    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
    std::cout.precision(4);
    std::cout << std::unitbuf;
    try {
        const std::map<std::string, bool (*)()> scenarios{
            {"smoke", smoke},
            {"games", many_games},
            {"lone", lone_game},
            {"audience", big_audience},
            {"computer", computer_games},
            {"analysis", full_analysis_queue},
            {"floods", floods},
            {"restart", restart},
            {"scaling", scaling},
            {"soak", soak},
            {"accounts", many_accounts},
            {"few-accounts", few_accounts},
            {"tournament", big_tournament},
            {"small-tournament", small_tournament},
        };
        bool all_met = true;
        for (const std::string& name : std::vector<std::string>(argv + 1, argv + argc)) {
            if (!scenarios.contains(name)) throw std::invalid_argument("there is no scenario " + name);
            std::cout << name << '\n';
            const double stolen_before = seconds_stolen();
            all_met = scenarios.at(name)() && all_met;
            std::cout << "  CPU time stolen by the host: " << seconds_stolen() - stolen_before << " s\n";
        }
        return all_met ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "load: " << error.what() << '\n';
        return 1;
    }
}
