#include "common/record/main_line.hpp"

#include <algorithm>

#include "common/record/judge.hpp"
#include "common/record/sgf_syntax.hpp"

namespace gomoku::record {
namespace {

const char* time_left_property(Color color) {
    return color == Color::black ? "BL" : "WL";
}

std::optional<Duration> time_in(const Notes& notes, std::string_view property,
                                std::optional<Duration> (*parse)(std::string_view)) {
    const auto found = notes.others.find(property);
    return found == notes.others.end() ? std::nullopt : parse(found->second.back());
}

class MainLineWalker {
public:
    explicit MainLineWalker(const Tree& tree) : tree_(tree) {}

    MainLine walk() && {
        for (std::optional node = Tree::root; node && !line_.obstacle; node = tree_.first_child(*node)) take(*node);
        if (line_.moves.empty() && !line_.obstacle) play_setup(to_move_);
        stop_at_taken_point();
        return std::move(line_);
    }

private:
    void take(NodeId node) {
        const Notes notes = tree_.notes(node);
        if (!notes.setup.empty()) take_setup(notes.setup, node);
        if (notes.to_move) to_move_ = notes.to_move;
        const auto play = tree_.play(node);
        if (!play) return;
        if (line_.moves.empty() && !line_.obstacle) play_setup(play->color);
        if (!line_.obstacle) take_move(*play, node, notes);
    }

    void take_setup(const Setup& setup, NodeId node) {
        if (!setup.cleared.empty() || !line_.moves.empty()) {
            line_.obstacle = {node, phrase("setup stones change the board, which no list of moves can hold"), true};
        }
        setup_node_ = node;
        setup_.black.insert(setup_.black.end(), setup.black.begin(), setup.black.end());
        setup_.white.insert(setup_.white.end(), setup.white.begin(), setup.white.end());
    }

    void play_setup(std::optional<Color> next) {
        const std::size_t blacks = setup_.black.size();
        const std::size_t whites = setup_.white.size();
        const Color in_turn = color_of_move(blacks + whites);
        if (setup_.empty() && to_move_ != next) return;  // Then it is an ordinary game, or one with a wrong first move.
        if ((blacks != whites && blacks != whites + 1) || next.value_or(in_turn) != in_turn || blacks > max_moves / 2) {
            const Phrase cause = phrase(
                "the position ({blacks} black stones, {whites} white) cannot be put as moves of black and white in "
                "turn",
                {{"blacks", blacks}, {"whites", whites}});
            line_.obstacle = {setup_node_, cause, true};
            return;
        }
        line_.setup_stones = blacks + whites;
        for (std::size_t index = 0; index < line_.setup_stones; ++index) {
            const auto& stones = color_of_move(index) == Color::black ? setup_.black : setup_.white;
            line_.moves.push_back({stones[index / 2], setup_node_});
        }
    }

    void take_move(const Play& play, NodeId node, const Notes& notes) {
        const std::size_t index = line_.moves.size();
        if (index == max_moves) {
            line_.obstacle = {node, too_many_moves()};
        } else if (play.color != color_of_move(index)) {
            line_.obstacle = {node, out_of_turn_phrase(index, play.move, other(play.color))};
        } else {
            line_.moves.push_back({play.move, node, time_taken(notes),
                                   time_in(notes, time_left_property(play.color), parse_sgf_seconds)});
        }
    }

    void stop_at_taken_point() {
        Record game{.rules = {.size = tree_.board_size()}};
        line_.copy_to(game);
        const auto taken = find_misplaced(game);
        if (!taken || (taken->index + 1 == game.moves.size() && !line_.obstacle)) return;
        line_.obstacle = {line_.moves[taken->index].node, taken->phrase};
        line_.moves.resize(taken->index);
    }

    const Tree& tree_;
    MainLine line_;
    Setup setup_;
    NodeId setup_node_{};
    std::optional<Color> to_move_;
};

}  // namespace

void MainLine::copy_to(Record& record) const {
    const bool has_times = std::ranges::any_of(moves, [](const MainMove& each) { return each.taken.has_value(); });
    record.moves.clear();
    record.move_times.clear();
    for (const MainMove& each : moves) {
        record.moves.push_back(each.move);
        if (has_times) record.move_times.push_back(each.taken.value_or(Duration::zero()));
    }
}

MainLine main_line_of(const Tree& tree) {
    return MainLineWalker(tree).walk();
}

Tree tree_of(const Record& record) {
    const std::size_t opening_stones = stones_in(record.opening);
    Tree tree(record.rules.size);
    NodeId node = Tree::root;
    for (std::size_t index = 0; index < record.moves.size(); ++index) {
        const Color color = color_of_move(index);
        const std::size_t turn = index + record.opening.size() - opening_stones;
        Notes notes;
        if (index < record.move_times.size()) notes.others["XT"] = {std::to_string(record.move_times[index].count())};
        if (index >= opening_stones && turn < record.timing.left.size())
            notes.others[time_left_property(color)] = {sgf_seconds(record.timing.left[turn])};
        node = tree.add(node, Play{color, record.moves[index]});
        tree.set_notes(node, notes);
    }
    return tree;
}

void follow_main_line(Record& record, Tree& tree) {
    MainLine line = main_line_of(tree);
    line.copy_to(record);
    if (find_misplaced(record)) {
        line.moves.pop_back();
        line.copy_to(record);
    }
    if (const auto illegal = judge(record).illegal; illegal && illegal->in_opening) {
        record.rules.opening = Opening::free;
        record.opening.clear();
        record.timing.decisions.clear();
    }
    record.timing.left.clear();
    record.timing.left_at_end.clear();
    const Verdict verdict = line.obstacle ? judge_main_line(record.rules, tree) : judge(record);
    record.result = verdict.illegal ? std::nullopt : verdict.game.result();

    Notes notes = tree.notes(Tree::root);
    notes.others.erase("RE");
    tree.set_notes(Tree::root, notes);
}

std::optional<Duration> time_taken(const Notes& notes) {
    return time_in(notes, "XT", parse_milliseconds);
}

std::size_t stones_in(const std::vector<Deed>& opening) {
    return std::ranges::count_if(opening, [](const Deed& deed) { return std::holds_alternative<action::Move>(deed); });
}

}  // namespace gomoku::record
