#include "common/tournament/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace gomoku::tournament {
namespace {

using Graph = lemon::SmartGraph;

/// A map of LEMON's kind. The graph numbers its edges in the order in which they were added.
struct Weights {
    using Key = Graph::Edge;
    using Value = std::int64_t;

    const std::vector<Edge>* edges = nullptr;

    Value operator[](Key edge) const { return (*edges)[Graph::id(edge)].weight; }
};

void build(Graph& graph, int vertex_count, const std::vector<Edge>& edges) {
    graph.reserveEdge(static_cast<int>(edges.size()));
    for (int vertex = 0; vertex < vertex_count; ++vertex) graph.addNode();
    for (const Edge& edge : edges) graph.addEdge(Graph::nodeFromId(edge.first), Graph::nodeFromId(edge.second));
}

template <typename Matching>
std::vector<int> mates_in(const Matching& matching, int vertex_count) {
    std::vector<int> mates(vertex_count, no_mate);
    for (int vertex = 0; vertex < vertex_count; ++vertex) {
        const Graph::Node mate = matching.mate(Graph::nodeFromId(vertex));
        if (mate != lemon::INVALID) mates[vertex] = Graph::id(mate);
    }
    return mates;
}

}  // namespace

// NOLINTBEGIN(clang-analyzer-optin.cplusplus.VirtualCall): in the destructor of LEMON's maps, which means its own.
std::vector<int> heaviest_matching(int vertex_count, const std::vector<Edge>& edges) {
    Graph graph;
    build(graph, vertex_count, edges);
    const Weights weights{&edges};
    lemon::MaxWeightedMatching<Graph, Weights> matching(graph, weights);
    matching.run();
    return mates_in(matching, vertex_count);
}

std::optional<std::vector<int>> heaviest_perfect_matching(int vertex_count, const std::vector<Edge>& edges) {
    Graph graph;
    build(graph, vertex_count, edges);
    const Weights weights{&edges};
    lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
    if (!matching.run()) return std::nullopt;
    return mates_in(matching, vertex_count);
}
// NOLINTEND(clang-analyzer-optin.cplusplus.VirtualCall)

}  // namespace gomoku::tournament
