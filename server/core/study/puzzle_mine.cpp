#include "server/core/study/puzzle_mine.hpp"

#include "common/analysis/mining.hpp"

namespace gomoku::server {

void PuzzleMine::note_end(const FinishedGame& game) {
    if (!game.is_public() || game.moves.size() < fewest_moves || limits_.mined_puzzles == 0) return;
    const Rules rules = rules_of(game.settings);
    latest_ = Ore{game.id, {.rule = rules.rule, .size = rules.size}, game.moves};
}

void PuzzleMine::run_due(Instant now) {
    if (!latest_ || now < not_before_) return;
    not_before_ = now + pause_;
    if (!jobs_.is_idle(Lane::analysing)) return;
    const Ore ore = *std::exchange(latest_, std::nullopt);
    using Find = std::optional<analysis::Puzzle>;
    const auto mine = [ore, nodes = static_cast<int>(limits_.analysis_nodes)](Workbench& bench) {
        const Game game = Game::restore(ore.rules, {}, ore.moves, std::nullopt).value();
        return analysis::mine_puzzle(game, {nodes, [&bench] { return bench.must_stop(); }});
    };
    jobs_.start(Work<Find>{Lane::analysing, mine, time_for_analysis},
                [this, game = ore.id](const std::optional<Find>& find, Instant /*now*/) {
                    if (find && *find) keep(**find, game);
                });
}

void PuzzleMine::keep(const analysis::Puzzle& puzzle, const std::string& game) {
    const auto add = [puzzle, game, most = limits_.mined_puzzles](Workbench& bench) {
        bench.store().transact([&] { bench.store().puzzles().add(puzzle, game, most); });
        return true;
    };
    jobs_.start(Work<bool>{Lane::writing, add, interval}, [](std::optional<bool> /*stored*/, Instant /*now*/) {});
}

}  // namespace gomoku::server
