// Times finding all forbidden points of a position. Usage: fouls-bench FILE… [Google Benchmark's flags]
// Each line of a file is {"moves":"h8 i9 …"}; each iteration takes the next position, so the time is their mean.

#include <fstream>
#include <iostream>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "common/game.hpp"
#include "tests/support/points.hpp"

namespace gomoku {
namespace {

std::vector<Board> read_positions(const std::string& path) {
    std::vector<Board> boards;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const auto moves = test::moves(nlohmann::json::parse(line).at("moves"));
        boards.push_back(Game::restore({.rule = Rule::renju}, {}, moves, std::nullopt).value().board());
    }
    if (boards.empty()) throw std::runtime_error("no positions in " + path);
    return boards;
}

void find_all(benchmark::State& state, const std::vector<Board>& boards) {
    for (std::size_t index = 0; state.KeepRunning(); ++index) {
        benchmark::DoNotOptimize(forbidden_points(boards[index % boards.size()]));
    }
}

}  // namespace
}  // namespace gomoku

int main(int argc, char** argv) {
    try {
        benchmark::Initialize(&argc, argv);
        for (const char* path : std::span(argv + 1, argv + argc)) {
            // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what it registers.
            benchmark::RegisterBenchmark(path, gomoku::find_all, gomoku::read_positions(path))
                ->Unit(benchmark::kMicrosecond);
        }
        return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
    } catch (const std::exception& error) {
        std::cerr << "fouls-bench: " << error.what() << '\n';
        return 1;
    }
}
