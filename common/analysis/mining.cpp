#include "common/analysis/mining.hpp"

#include "common/analysis/study_table.hpp"

namespace gomoku::analysis {
namespace {

constexpr std::size_t fewest_stones = 8;
constexpr std::size_t last_positions = 24;
constexpr std::size_t longest_solution = 23;

/// Each move adds to it: a three more than a four, and either the more, the less it catches the eye.
int rating_of(const Win& solution, StudyTable& table) {
    constexpr int of_a_five = 400;
    constexpr int hardest = 2800;
    Position& position = table.position;
    double difficulty = std::min(position.stones(), 60) / 100.0;
    for (std::size_t index = 0; index < solution.line.size(); ++index) {
        const Cell move = Position::cell_of(solution.line[index]);
        const std::vector<Cell> moves = computer::plausible_moves(position);
        if (index % 2 == 0 && moves.size() > 1) {
            const computer::Threat threat = position.prospect(move, position.to_move()).threat;
            const auto likelier = std::ranges::count_if(
                moves, [&](Cell cell) { return table.search.promise(cell) > table.search.promise(move); });
            const double of_its_kind = threat >= computer::Threat::open_three ? 1.6 : 3;
            difficulty +=
                (threat >= computer::Threat::four ? 1 : of_its_kind) + std::log1p(static_cast<double>(likelier)) / 2;
        }
        position.play(move);
    }
    for (std::size_t index = 0; index < solution.line.size(); ++index) position.take_back();
    return std::min(hardest, of_a_five + 10 * static_cast<int>(std::lround(26 * std::pow(difficulty, 0.75))));
}

/// Fours may often be played in either order, so they don't count among the other ways to win.
bool is_fair(const Win& solution, StudyTable& table, int nodes) {
    constexpr int most_other_wins = 1;
    constexpr int greatest_lead_otherwise = 450;
    const Position& position = table.position;
    std::vector<Cell> others = computer::plausible_moves(position);
    std::erase_if(others, [&](Cell cell) {
        return cell == Position::cell_of(solution.line.front()) ||
               position.prospect(cell, position.to_move()).threat >= computer::Threat::four;
    });
    for (int wins = 0; wins <= most_other_wins; ++wins) {
        const auto ranking = table.rank(others, 1, nodes);
        if (ranking.empty() || ranking.front().score <= greatest_lead_otherwise) return true;
        const bool is_threat =
            position.prospect(ranking.front().cell, position.to_move()).threat != computer::Threat::none;
        if (!is_threat || !table.prover.win_by_threats(ranking.front().cell, nodes)) return false;
        std::erase(others, ranking.front().cell);
    }
    return false;
}

}  // namespace

std::optional<Puzzle> make_puzzle(const Game& game, const Effort& effort) {
    computer::Notebook notebook(effort.nodes);
    StudyTable table(game, notebook, 2 * effort.nodes, effort.must_stop);
    const auto solution = table.prove_win(effort.nodes);
    return solution ? std::optional(Puzzle{game, *solution, rating_of(*solution, table)}) : std::nullopt;
}

std::optional<Puzzle> mine_puzzle(const Game& game, const Effort& effort, int most) {
    const int nodes = effort.nodes / 50;
    const std::size_t moves = game.moves().size();
    computer::Notebook notebook(effort.nodes / 4);
    std::vector<Puzzle> found;
    for (std::size_t stones = moves; stones-- > std::max(fewest_stones + last_positions, moves) - last_positions;) {
        const Game position = position_after(game, stones);
        StudyTable table(position, notebook, 2 * nodes, effort.must_stop);
        // Nobody should be asked for a move that is forced.
        if (situation_of(table.position).kind == computer::Situation::Kind::faces_five) continue;
        const auto solution = table.prove_win(nodes);
        if (!solution || solution->line.size() > longest_solution) continue;
        if (const int rating = rating_of(*solution, table); rating <= most)
            found.push_back({position, *solution, rating});
    }
    std::ranges::sort(found, std::greater(),
                      [](const Puzzle& puzzle) { return std::pair(puzzle.rating, puzzle.game.moves().size()); });
    for (const Puzzle& puzzle : found) {
        StudyTable table(puzzle.game, notebook, 4 * nodes, effort.must_stop);
        if (is_fair(puzzle.solution, table, nodes) && !table.budget.was_stopped()) return puzzle;
    }
    return std::nullopt;
}

}  // namespace gomoku::analysis
