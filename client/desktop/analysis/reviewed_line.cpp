#include "client/desktop/analysis/reviewed_line.hpp"

#include <algorithm>

#include "common/five.hpp"

namespace gomoku::desktop {

std::optional<int> ReviewedLine::place_of(record::NodeId node) const {
    const auto found = std::ranges::find(nodes, node);
    return found == nodes.end() ? std::nullopt : std::optional(static_cast<int>(found - nodes.begin()));
}

const analysis::Remark* ReviewedLine::remark_at(record::NodeId node) const {
    const auto place = place_of(node);
    if (!findings || !place) return nullptr;
    const auto found = std::ranges::find(findings->remarks, *place - 1, &analysis::Remark::move);
    return found == findings->remarks.end() ? nullptr : &*found;
}

std::optional<ReviewedLine> line_to_review(const Study& study) {
    const record::Tree& tree = study.tree();
    const Rules& rules = study.game().rules;
    record::Position position(tree, record::Tree::root);
    ReviewedLine line{position.as_game(rules.rule, rules.fouls), {record::Tree::root}};
    for (const record::NodeId node : study.main_line()) {
        if (node == record::Tree::root) continue;
        const auto play = tree.play(node);
        const std::size_t moves_in_turn = position.moves().size() + (play ? 1 : 0);
        position.enter(tree, node);
        const bool keeps_turns = tree.notes(node).setup.empty() && position.moves().size() == moves_in_turn;
        if (play && keeps_turns && play->color == line.game.to_move() &&
            !line.game.check(record::deed_of(play->move))) {
            if (line.nodes.size() == 1 && !is_undecided(line.game)) return std::nullopt;
            line.game.play(record::deed_of(play->move));
            line.nodes.push_back(node);
        } else if (line.nodes.size() == 1) {
            line = {position.as_game(rules.rule, rules.fouls), {node}};
        } else if (play || !keeps_turns) {
            break;
        }
    }
    if (line.nodes.size() == 1) return std::nullopt;

    // With its opening, where the record tells it, so that those stones get no remark.
    if (line.first() == 0 && fits(rules.size, rules.rule, rules.opening))
        line.game =
            Game::restore(rules, study.game().opening, line.game.moves(), line.game.result()).value_or(line.game);
    return line;
}

bool is_undecided(const Game& game) {
    return !game.result() && std::ranges::none_of(game.moves(), [&game](const Move& move) {
        return move && !winning_line(game.board(), *move, game.rules().rule).empty();
    });
}

}  // namespace gomoku::desktop
