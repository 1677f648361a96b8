#pragma once

#include <tuple>

#include "common/record/position.hpp"
#include "common/record/record.hpp"

namespace gomoku::desktop {

/// A record, a place in its tree, and the edits that can be made there. It opens at the end of the main line, or at
/// the start of a record that is there to be explored.
class Study {
public:
    /// A line is followed no further than this, which no game reaches.
    static constexpr std::size_t longest_line = 5'000;

    Study(record::Record game, record::Tree tree);

    const record::Record& game() const { return game_; }
    const record::Tree& tree() const { return tree_; }

    /// True once the main line has been changed, and with it perhaps the result.
    bool is_another_game() const { return is_another_game_; }

    /// The root, and then the nodes that can be stepped through. Those that say nothing are left out.
    const std::vector<record::NodeId>& line() const { return line_; }
    const std::vector<record::NodeId>& main_line() const { return main_line_; }
    int step() const { return step_; }
    record::NodeId node() const { return line_[step_]; }
    const record::Position& position() const { return position_; }
    record::Notes notes() const { return tree_.notes(node()); }

    /// Where the line is a variation: the last step that it shares with the main line.
    std::optional<int> fork() const { return fork_; }
    bool is_in_variation() const { return fork_ && step_ > *fork_; }

    /// The ways on from that node, the main one first.
    std::vector<record::NodeId> branches(record::NodeId from) const;
    std::optional<record::NodeId> branch_with(const Move& move) const;

    /// The position, judged by the record's rule. Nothing if that cannot be played on this board.
    std::optional<Game> judged() const;

    /// Goes as near to it as it can.
    void go_to_step(int step);

    /// The line then leads through that node.
    void go_to(record::NodeId node);
    void return_to_main_line();

    // Each of the edits says whether it has changed the record.

    /// Follows the move if the tree has it, and otherwise adds it, unless the rule refuses it.
    bool play(const Move& move) { return play(move, true); }

    /// Plays the moves as far as the rule lets it, and goes to the first. The main line grows no longer by them.
    bool add_variation(const std::vector<Point>& moves);

    /// These change a position that has been set up. After a move, they start a new step.
    bool set_stone(Point point, std::optional<Color> color);
    bool set_side_to_move(Color color);

    /// For a comment, marks and labels.
    bool annotate(const record::Notes& notes);

    bool make_main_line();

    /// Removes this step and all after it.
    bool cut();

private:
    /// What a node does to the position.
    using Turn = std::tuple<record::Setup, std::optional<record::Play>, std::optional<Color>>;

    std::vector<Turn> turns_of_main_line() const;
    bool play(const Move& move, bool may_extend_game);
    record::NodeId add_after_this_step(const std::optional<record::Play>& play, bool may_extend_game);
    record::Notes notes_for_setup();
    std::vector<record::NodeId> steps_through(record::NodeId node) const;

    /// After any change of the tree's shape or stones. Gives true.
    bool show_edited(record::NodeId node);

    record::Record game_;
    record::Tree tree_;
    bool is_another_game_ = false;
    std::vector<record::NodeId> main_line_;
    std::vector<Turn> main_turns_;
    std::vector<record::NodeId> line_;
    std::optional<int> fork_;
    int step_ = 0;
    record::Position position_;
};

}  // namespace gomoku::desktop
