#include "client/desktop/replay/study.hpp"

#include <algorithm>
#include <utility>

#include "common/record/main_line.hpp"

namespace gomoku::desktop {

using record::NodeId;
using record::Tree;

Study::Study(record::Record game, Tree tree)
    : game_(std::move(game)),
      tree_(std::move(tree)),
      main_line_(steps_through(Tree::root)),
      main_turns_(turns_of_main_line()),
      position_(tree_.board_size()) {
    // The end of a puzzle would give away its solution, and that of a library's first line says nothing.
    const auto has_setup = [this](NodeId node) { return !tree_.notes(node).setup.empty(); };
    const auto first_move =
        std::ranges::find_if(main_line_, [this](NodeId node) { return tree_.play(node).has_value(); });
    const bool is_puzzle = std::any_of(main_line_.begin(), first_move, has_setup);
    const bool is_library = !game_.result && game_.black.empty() &&
                            std::ranges::any_of(main_line_, [this](NodeId node) { return branches(node).size() > 1; });
    go_to(is_puzzle || is_library ? *(first_move - 1) : main_line_.back());
}

std::vector<NodeId> Study::branches(NodeId from) const {
    std::vector<NodeId> found;
    std::vector<NodeId> pending;
    const auto await_children = [&](NodeId node) {
        const std::vector<NodeId> children = tree_.children(node);
        pending.insert(pending.end(), children.rbegin(), children.rend());
    };
    for (await_children(from); !pending.empty() && found.size() < longest_line;) {
        const NodeId node = pending.back();
        pending.pop_back();
        if (tree_.is_blank(node)) {
            await_children(node);
        } else {
            found.push_back(node);
        }
    }
    return found;
}

std::optional<NodeId> Study::branch_with(const Move& move) const {
    for (const NodeId branch : branches(node())) {
        if (const auto play = tree_.play(branch); play && play->move == move) return branch;
    }
    return std::nullopt;
}

std::optional<Game> Study::judged() const {
    const Rules& rules = game_.rules;
    if (!fits(rules.size, rules.rule, Opening::free)) return std::nullopt;
    return position_.as_game(rules.rule, rules.fouls);
}

void Study::go_to_step(int step) {
    step_ = std::clamp(step, 0, static_cast<int>(line_.size()) - 1);
    position_ = record::Position(tree_, node());
}

void Study::go_to(NodeId node) {
    while (node != Tree::root && tree_.is_blank(node)) node = tree_.parent(node).value();
    main_line_ = steps_through(Tree::root);
    line_ = steps_through(node);
    const auto parting = std::ranges::mismatch(line_, main_line_).in1;
    fork_ = parting == line_.end() ? std::nullopt : std::optional(static_cast<int>(parting - line_.begin()) - 1);
    go_to_step(static_cast<int>(std::ranges::find(line_, node) - line_.begin()));
}

void Study::return_to_main_line() {
    go_to(line_[std::min(step_, fork_.value_or(step_))]);
}

bool Study::add_variation(const std::vector<Point>& moves) {
    const int start = step_;
    bool has_changed = false;
    for (const Point point : moves) {
        const int before = step_;
        has_changed = play(point, false) || has_changed;
        if (step_ == before) break;
    }
    go_to_step(std::min(step_, start + 1));
    return has_changed;
}

bool Study::play(const Move& move, bool may_extend_game) {
    if (const auto known = branch_with(move)) {
        go_to(*known);
        return false;
    }
    const auto game = judged();
    if (!game || game->check(record::deed_of(move))) return false;
    return show_edited(add_after_this_step(record::Play{game->to_move(), move}, may_extend_game));
}

bool Study::set_stone(Point point, std::optional<Color> color) {
    if (position_.board().at(point) == color) return false;
    record::Notes notes = notes_for_setup();
    record::Setup& setup = notes.setup;
    for (auto* points : {&setup.cleared, &setup.black, &setup.white}) std::erase(*points, point);
    const auto parent = tree_.parent(node());
    const auto before = parent ? record::Position(tree_, *parent).board().at(point) : std::nullopt;
    if (color != before && color) (color == Color::black ? setup.black : setup.white).push_back(point);
    if (color != before && !color) setup.cleared.push_back(point);
    tree_.set_notes(node(), notes);
    return show_edited(node());
}

bool Study::set_side_to_move(Color color) {
    if (position_.to_move() == color) return false;
    record::Notes notes = notes_for_setup();
    notes.to_move = color;
    tree_.set_notes(node(), notes);
    return show_edited(node());
}

bool Study::annotate(const record::Notes& notes) {
    if (notes == this->notes()) return false;
    tree_.set_notes(node(), notes);
    return true;
}

bool Study::make_main_line() {
    if (!is_in_variation()) return false;
    for (NodeId above = node(); above != Tree::root; above = tree_.parent(above).value()) tree_.make_first_child(above);
    return show_edited(node());
}

bool Study::cut() {
    if (step_ == 0) return false;
    tree_.remove(node());
    return show_edited(line_[step_ - 1]);
}

NodeId Study::add_after_this_step(const std::optional<record::Play>& play, bool may_extend_game) {
    const bool ends_main_line = node() == main_line_.back();
    if (ends_main_line && may_extend_game && !game_.result) return tree_.add(tree_.line_through(node()).back(), play);
    // A game that is over stays as it was: its line ends in an empty node, beside which the new one is a variation.
    if (ends_main_line && !tree_.first_child(node())) tree_.add(node());
    return tree_.add(node(), play);
}

/// Goes to the node that is to have them.
record::Notes Study::notes_for_setup() {
    if (tree_.play(node()) || (notes().setup.empty() && !branches(node()).empty())) {
        line_.resize(step_ + 1);
        line_.push_back(add_after_this_step(std::nullopt, true));
        ++step_;
    }
    return notes();
}

std::vector<NodeId> Study::steps_through(NodeId node) const {
    std::vector<NodeId> steps = tree_.line_through(node);
    std::erase_if(steps, [this](NodeId each) { return each != Tree::root && tree_.is_blank(each); });
    steps.resize(std::min(steps.size(), longest_line));
    return steps;
}

std::vector<Study::Turn> Study::turns_of_main_line() const {
    std::vector<Turn> turns;
    for (const NodeId node : steps_through(Tree::root)) {
        record::Notes notes = tree_.notes(node);
        Turn turn{std::move(notes.setup), tree_.play(node), notes.to_move};
        if (turn != Turn{}) turns.push_back(std::move(turn));
    }
    return turns;
}

bool Study::show_edited(NodeId node) {
    if (auto turns = turns_of_main_line(); turns != main_turns_) {
        main_turns_ = std::move(turns);
        record::follow_main_line(game_, tree_);
        is_another_game_ = true;
    }
    go_to(node);
    return true;
}

}  // namespace gomoku::desktop
