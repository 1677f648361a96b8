#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace gomoku::test {

/// Runs three servers and their clients through faults, and throws by require() when a promise is broken.
void simulate_cluster(std::uint64_t seed, std::map<std::string, long>& tally);

/// What a long run must have met.
const std::vector<std::string>& musts_of_a_cluster();

}  // namespace gomoku::test
