#include <algorithm>
#include <utility>

#include "common/record/judge.hpp"
#include "common/record/sgf.hpp"
#include "common/record/sgf_info.hpp"
#include "common/record/sgf_notes.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

/// "tt", which is a pass on the boards that have no such point.
constexpr Point old_pass{19, 19};

bool is_move_property(std::string_view property) {
    return property == "B" || property == "W";
}

/// The size of board that the stones in this value need.
int reach_of(const SgfValue& value) {
    if (!is_move_property(value.property) && !is_setup_property(value.property)) return 0;
    int reach = 0;
    const std::string text = value.text();
    for (std::string_view corners = text; !corners.empty();) {
        const auto point = parse_sgf_point(take_until(corners, ':'));
        if (point && point != old_pass) reach = std::max({reach, point->x + 1, point->y + 1});
    }
    return reach;
}

/// Grows a tree from what a scanner passes on.
class TreeBuilder {
public:
    TreeBuilder(int size, Collector& collector) : tree_(size), collector_(collector) {}

    void take_sign(char sign, int line) {
        const bool follows_opening = std::exchange(last_sign_, sign) == '(';
        if (sign == ')') {
            leave_node();
            node_ = forks_.back();
            forks_.pop_back();
        } else if (sign == '(') {
            forks_.push_back(node_);
            if (forks_.size() > 1) start_node(line);
        } else if (!follows_opening) {
            start_node(line);
        }
    }

    void take(const SgfValue& value) {
        if (std::exchange(last_sign_, ']') == ')') start_node(value.line);
        try {
            if (is_move_property(value.property)) {
                take_move(value);
            } else if (!(value.is_on_main_line && SgfInfo::takes(value.property))) {
                take_note(value);
            }
        } catch (const Unreadable& fault) {
            if (value.is_on_main_line) throw;
            collector_.warn(value.line,
                            phrase("{cause}; it is left out of its variation", {{"cause", fault.note().phrase}}));
        }
    }

    int line_of(NodeId node) const { return lines_[static_cast<std::size_t>(node)]; }
    Tree take_tree() { return std::move(tree_); }

private:
    void start_node(int line) {
        leave_node();
        node_ = tree_.add(node_);
        lines_.push_back(line);
        collector_.count_node(line);
    }

    void leave_node() {
        if (!notes_) return;
        tree_.set_notes(node_, *std::exchange(notes_, std::nullopt));
        collector_.count_notes(tree_.notes_as_sgf(node_).size(), line_of(node_));
    }

    void take_move(const SgfValue& value) {
        const Move move = move_in(value);
        if (node_ == Tree::root || tree_.play(node_)) start_node(value.line);  // Some programs write no ";".
        tree_.set_play(node_, {value.property == "B" ? Color::black : Color::white, move});
        lines_.back() = value.line;
        if (value.is_on_main_line) ++main_moves_;
    }

    Move move_in(const SgfValue& value) const {
        const std::string text = value.text();
        const int size = tree_.board_size();
        const auto point = parse_sgf_point(text);
        if (text.empty() || (point == old_pass && size <= old_pass.x)) return std::nullopt;
        if (point && std::max(point->x, point->y) < size) return turned_over(*point, size);
        if (point && value.is_on_main_line) throw Unreadable(value.line, off_board_phrase(main_moves_, text, size));
        throw no_point(value);
    }

    void take_note(const SgfValue& value) {
        if (!notes_) notes_.emplace();
        if (!add_note(*notes_, value, tree_.board_size())) throw no_point(value);
    }

    Unreadable no_point(const SgfValue& value) const {
        return {value.line, phrase("{property} {text} is not a point such as hh on the {size} board",
                                   {{"property", value.property},
                                    {"text", excerpt(value.text())},
                                    {"size", dimensions(tree_.board_size())}})};
    }

    Tree tree_;
    Collector& collector_;
    NodeId node_ = Tree::root;
    std::optional<Notes> notes_;  ///< Of that node, while they are being read.
    std::vector<NodeId> forks_;
    std::vector<int> lines_{0};  ///< By node.
    std::size_t main_moves_ = 0;
    char last_sign_ = 0;
};

/// It goes through the game twice, since no point can be read before the board's size is known.
Draft read_sgf_game(SgfScanner& scanner, Collector& collector) {
    Draft draft{.line = scanner.line()};
    SgfScanner again = scanner;
    SgfInfo info(collector);
    int reach = 0;
    const auto survey = [&](const SgfValue& value) {
        if (!value.is_on_main_line) return;
        info.add(value);
        reach = std::max(reach, reach_of(value));
    };
    scanner.scan_tree(survey, [](char, int) {});

    TreeBuilder builder(info.board_size(reach, draft.line), collector);
    again.scan_tree([&](const SgfValue& value) { builder.take(value); },
                    [&](char sign, int line) { builder.take_sign(sign, line); });
    const MainLine main_line =
        draft.set_tree(builder.take_tree(), [&](NodeId node) { return std::max(builder.line_of(node), draft.line); });
    info.describe(draft, main_line);
    return draft;
}

}  // namespace

Reading read_sgf(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    SgfScanner scanner(text, collector);
    while (collector.wants_more() && scanner.find_tree()) {
        collector.collect([&] { return read_sgf_game(scanner, collector); });
    }
    return std::move(collector).finish();
}

}  // namespace gomoku::record
