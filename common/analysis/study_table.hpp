#pragma once

#include "common/analysis/effort.hpp"
#include "common/analysis/prover.hpp"

namespace gomoku::analysis {

/// A position, with all that it takes to search and to prove it.
struct StudyTable {
    StudyTable(const Game& game, computer::Notebook& notebook, int nodes, const MustStop& must_stop)
        : position(game), budget(nodes, must_stop), search(position, notebook) {}
    StudyTable(const StudyTable&) = delete;
    StudyTable& operator=(const StudyTable&) = delete;

    /// As DeepSearch::rank, within so many nodes. Empty if there is no candidate.
    std::vector<computer::Choice> rank(const std::vector<Cell>& candidates, int count, int nodes) {
        if (candidates.empty()) return {};
        return budget.within(nodes, [&] { return search.rank(candidates, count, budget); });
    }

    /// The win of the side to move, by fours if there is one, within so many nodes.
    std::optional<Win> prove_win(int nodes) {
        if (auto chain = prover.win_by_fours(nodes / 8)) return chain;
        const auto ranking = rank(computer::plausible_moves(position), 1, nodes / 4);
        if (ranking.empty() || !computer::score::is_win(ranking.front().score)) return std::nullopt;
        return prover.win_by_threats(ranking.front().cell, nodes * 5 / 8);
    }

    Position position;
    Budget budget;
    computer::DeepSearch search;
    Prover prover{position, search, budget};
};

/// The game as it stood after so many moves, with no opening to obey and no result.
inline Game position_after(const Game& game, std::size_t moves) {
    const std::vector<Move> first(game.moves().begin(), game.moves().begin() + static_cast<std::ptrdiff_t>(moves));
    return Game::restore({.rule = game.rules().rule, .size = game.rules().size}, {}, first, std::nullopt).value();
}

}  // namespace gomoku::analysis
