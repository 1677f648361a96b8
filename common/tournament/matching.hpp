#pragma once

#include <cstdint>
#include <optional>
#include <vector>

// Weighted matching in any graph, by LEMON. This header is also compiled as C++17.

namespace gomoku::tournament {

/// Vertices count from 0. Precondition: a weight times the number of vertices stays within ±2^59.
struct Edge {
    int first = 0;
    int second = 0;
    std::int64_t weight = 0;
};

inline constexpr int no_mate = -1;

/// Each vertex's mate in a matching of the greatest weight.
std::vector<int> heaviest_matching(int vertex_count, const std::vector<Edge>& edges);

/// The same among those that leave no vertex over, if there is one.
std::optional<std::vector<int>> heaviest_perfect_matching(int vertex_count, const std::vector<Edge>& edges);

}  // namespace gomoku::tournament
