#include "common/analysis/analysis.hpp"

#include <cassert>

#include "common/analysis/study_table.hpp"

namespace gomoku::analysis {
namespace {

using computer::Choice;

constexpr int most_suggestions = 3;
constexpr int longest_expected_line = 8;
constexpr Duration time_for_advice = std::chrono::seconds(1);

/// Nearly every chain is found so soon that this need not heed a stop, and so a busy server finds it too.
std::optional<Win> find_usual_chain(const Game& game) {
    constexpr int nodes = 30'000;
    computer::Notebook unused(0);
    return StudyTable(game, unused, 2 * nodes, never).prover.win_by_fours(nodes);
}

Analysis won_by(const Win& win) {
    return {.best = win.line.front(), .chance = 1, .win = win, .moves = {{1, win.line}}};
}

/// The opponent's proved win, if the side to move cannot avoid one.
std::optional<Analysis> as_lost(StudyTable& table, int nodes) {
    auto line = table.prover.loss(nodes);
    if (!line) return std::nullopt;
    if (line->empty()) {
        const std::vector<Cell> moves = computer::plausible_moves(table.position);
        if (moves.empty()) return std::nullopt;
        const computer::Trial trial(table.position, moves.front());
        *line = {moves.front(), situation_of(table.position).at};
    }
    const computer::Trial defence(table.position, line->front());
    const Means means = table.prover.win_by_fours(nodes / 8) ? Means::fours : Means::threats;
    const Win win{means, points_of(*line)};
    return Analysis{.best = win.line.front(), .chance = 0, .loss = win, .moves = {{0, win.line}}};
}

/// Puts the adviser's move first, unless the search sees a win elsewhere, or that this move alone loses.
bool take_advice(Point advice, StudyTable& table, std::vector<Choice>& ranking, int nodes) {
    const Cell cell = Position::cell_of(advice);
    const auto known = std::ranges::find(ranking, cell, &Choice::cell);
    const Choice advised = known != ranking.end() ? *known : table.rank({cell}, 1, nodes).front();
    const int best = ranking.front().score;
    if (computer::score::is_win(best) && !computer::score::is_win(advised.score)) return false;
    if (computer::score::is_loss(advised.score) && !computer::score::is_loss(best)) return false;
    ranking.erase(known != ranking.end() ? known : ranking.end() - 1);
    ranking.insert(ranking.begin(), advised);
    return true;
}

}  // namespace

Analysis analyse(const Game& game, const Effort& effort) {
    assert(!game.result());
    const int nodes = effort.nodes;
    if (const auto chain = find_usual_chain(game)) return won_by(*chain);

    computer::Notebook notebook(nodes);
    StudyTable table(game, notebook, 2 * nodes, effort.must_stop);
    if (const auto chain = table.prover.win_by_fours(nodes / 2)) return won_by(*chain);
    const std::vector<Cell> moves = computer::plausible_moves(table.position);
    if (moves.empty()) return {.chance = chance_of(0)};
    const Choice first = table.rank(moves, 1, nodes / 2).front();
    if (computer::score::is_win(first.score)) {
        if (const auto win = table.prover.win_by_threats(first.cell, nodes)) return won_by(*win);
    }
    if (computer::score::is_loss(first.score)) {
        if (const auto lost = as_lost(table, nodes)) return *lost;
    }

    std::vector<Cell> others = moves;
    std::erase(others, first.cell);
    std::vector<Choice> ranking = table.rank(others, most_suggestions - 1, nodes / 2);
    for (Choice& other : ranking) other.score = std::min(other.score, first.score);  // It was searched less deeply.
    ranking.insert(ranking.begin(), first);

    Analysis analysis;
    if (effort.adviser != nullptr) {
        const auto advice = effort.adviser->advise(game, time_for_advice, effort.must_stop);
        if (advice && take_advice(*advice, table, ranking, nodes / 4)) analysis.adviser = effort.adviser->name();
    }
    for (const Choice choice : ranking) {
        analysis.moves.push_back(
            {chance_of(choice.score), points_of(table.search.line_after(choice.cell, longest_expected_line))});
    }
    analysis.best = analysis.moves.front().line.front();
    analysis.chance = analysis.moves.front().chance;
    return analysis;
}

}  // namespace gomoku::analysis
