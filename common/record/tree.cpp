#include "common/record/tree.hpp"

#include <algorithm>
#include <tuple>

#include "common/record/sgf_notes.hpp"

namespace gomoku::record {

std::optional<NodeId> Tree::parent(NodeId node) const {
    return node == root ? std::nullopt : std::optional(at(node).parent);
}

bool Tree::has_siblings(NodeId node) const {
    const Node& above = at(at(node).parent);
    return node != root && above.first_child != above.last_child;
}

std::vector<NodeId> Tree::children(NodeId node) const {
    std::vector<NodeId> all;
    for (auto child = first_child(node); child; child = next_sibling(*child)) all.push_back(*child);
    return all;
}

std::optional<NodeId> Tree::next_in_order(NodeId node) const {
    if (const auto child = first_child(node)) return child;
    while (node != root && !next_sibling(node)) node = at(node).parent;
    return next_sibling(node);
}

std::vector<NodeId> Tree::line_through(NodeId node) const {
    std::vector<NodeId> line;
    for (std::optional above = node; above; above = parent(*above)) line.push_back(*above);
    std::ranges::reverse(line);
    while (const auto child = first_child(line.back())) line.push_back(*child);
    return line;
}

std::optional<Play> Tree::play(NodeId node) const {
    const Node& held = at(node);
    if (!held.color) return std::nullopt;
    return Play{*held.color, held.x == max_board_size ? Move() : Point{held.x, held.y}};
}

std::optional<NodeId> Tree::child_with(NodeId node, const Play& play) const {
    auto child = first_child(node);
    while (child && this->play(*child) != play) child = next_sibling(*child);
    return child;
}

Notes Tree::notes(NodeId node) const {
    return read_notes(notes_as_sgf(node), board_size_);
}

NodeId Tree::add(NodeId parent, const std::optional<Play>& play) {
    const auto node = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({.parent = parent});
    (first_child(parent) ? at(at(parent).last_child).next_sibling : at(parent).first_child) = node;
    at(parent).last_child = node;
    if (play) set_play(node, *play);
    return node;
}

void Tree::set_notes(NodeId node, const Notes& notes) {
    std::string text = write_notes(notes, board_size_);
    if (at(node).notes != 0) {
        notes_[at(node).notes] = std::move(text);
    } else if (!text.empty()) {
        at(node).notes = static_cast<std::uint32_t>(notes_.size());
        notes_.emplace_back(text);  // A copy has no room to spare.
    }
}

void Tree::set_play(NodeId node, const Play& play) {
    const Point point = play.move.value_or(Point{max_board_size, 0});
    at(node).color = play.color;
    at(node).x = static_cast<std::uint8_t>(point.x);
    at(node).y = static_cast<std::uint8_t>(point.y);
}

void Tree::make_first_child(NodeId node) {
    if (!has_siblings(node)) return;
    remove(node);
    Node& above = at(at(node).parent);
    at(node).next_sibling = above.first_child;
    above.first_child = node;
}

void Tree::remove(NodeId node) {
    Node& above = at(at(node).parent);
    NodeId before = root;
    for (NodeId each = above.first_child; each != node; each = at(each).next_sibling) before = each;
    (before == root ? above.first_child : at(before).next_sibling) = at(node).next_sibling;
    if (above.last_child == node) above.last_child = before;
}

bool Tree::operator==(const Tree& other) const {
    const auto content = [](const Tree& tree, NodeId node) {
        return std::tuple(tree.play(node), tree.notes_as_sgf(node), tree.first_child(node).has_value(),
                          tree.next_sibling(node).has_value());
    };
    for (std::optional mine = root, theirs = root; mine; mine = next_in_order(*mine)) {
        if (content(*this, *mine) != content(other, *theirs)) return false;
        theirs = other.next_in_order(*theirs);
    }
    return board_size_ == other.board_size_;
}

}  // namespace gomoku::record
