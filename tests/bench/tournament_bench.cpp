// Times pairing and ranking large tournaments. Usage: tournament-bench [Google Benchmark's flags]
// The arguments in a line's name are the entrants, and the rounds that they have played.

#include <benchmark/benchmark.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

Table played_table(System system, const benchmark::State& state) {
    Table table = table_of(system, static_cast<int>(state.range(0)), most_rounds);
    table.tiebreaks = default_tiebreaks(system);
    if (system == System::arena) table.rounds.emplace_back();
    computer::Random random(1);
    for (int round = 0; round < state.range(1); ++round) {
        if (system == System::arena) {
            for (const Board& board : pair_arena(table, seeding(table))) table.rounds.back().boards.push_back(board);
        } else {
            start_round(table);
        }
        play_at_random(table.rounds.back(), random);
    }
    return table;
}

void swiss_pairing(benchmark::State& state) {
    const Table table = played_table(System::swiss, state);
    while (state.KeepRunning()) benchmark::DoNotOptimize(pair_next_round(table, {}));
}

void swiss_standings(benchmark::State& state) {
    const Table table = played_table(System::swiss, state);
    while (state.KeepRunning()) benchmark::DoNotOptimize(standings(table));
}

void arena_pairing(benchmark::State& state) {
    const Table table = played_table(System::arena, state);
    const std::vector<int> everyone = seeding(table);
    while (state.KeepRunning()) benchmark::DoNotOptimize(pair_arena(table, everyone));
}

BENCHMARK(swiss_pairing)->ArgsProduct({{200, 1000, most_entrants}, {0, 1, 8}})->Unit(benchmark::kMillisecond);
BENCHMARK(swiss_standings)->Args({1000, 9})->MinTime(2)->Unit(benchmark::kMillisecond);
BENCHMARK(arena_pairing)->Args({1000, 20})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gomoku::tournament

BENCHMARK_MAIN();
