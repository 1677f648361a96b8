#pragma once

#include <string_view>

#include "common/board.hpp"
#include "common/record/notes.hpp"

namespace gomoku::record {

/// It stays valid for as long as its node is in the tree.
enum class NodeId : std::uint32_t {};

struct Play {
    Color color = Color::black;
    Move move;

    bool operator==(const Play&) const = default;
};

/// A record's moves, variations and notes. A node's first child continues its line; from the root, that is the main
/// line. Nothing in it is judged. It may hold millions of nodes, at any depth, so nothing about it recurses.
class Tree {
public:
    /// It has no move.
    static constexpr NodeId root{};

    explicit Tree(int board_size = default_board_size) : board_size_(board_size) {}

    int board_size() const { return board_size_; }

    std::optional<NodeId> parent(NodeId node) const;
    std::optional<NodeId> first_child(NodeId node) const { return unless_root(at(node).first_child); }
    std::optional<NodeId> next_sibling(NodeId node) const { return unless_root(at(node).next_sibling); }
    bool has_siblings(NodeId node) const;
    std::vector<NodeId> children(NodeId node) const;

    /// From the root, this reaches every node once, each before its children.
    std::optional<NodeId> next_in_order(NodeId node) const;

    /// From the root down to this node, and on by first children to a leaf.
    std::vector<NodeId> line_through(NodeId node) const;

    std::optional<Play> play(NodeId node) const;
    std::optional<NodeId> child_with(NodeId node, const Play& play) const;
    Notes notes(NodeId node) const;

    /// The notes as SGF's properties; empty if there are none. They are kept so, in a fraction of the space.
    std::string_view notes_as_sgf(NodeId node) const { return notes_[at(node).notes]; }
    bool is_blank(NodeId node) const { return !at(node).color && notes_as_sgf(node).empty(); }

    /// As the last child. Precondition: a move is on the board.
    NodeId add(NodeId parent, const std::optional<Play>& play = std::nullopt);
    void set_notes(NodeId node, const Notes& notes);

    // Precondition of these three: the node is not the root.
    void set_play(NodeId node, const Play& play);
    void make_first_child(NodeId node);
    void remove(NodeId node);  ///< With all that follows it.

    /// By shape and content, whatever the ids.
    bool operator==(const Tree& other) const;

private:
    /// The root is nobody's child or sibling, so its id stands for none.
    struct Node {
        NodeId parent{};
        NodeId first_child{};
        NodeId last_child{};
        NodeId next_sibling{};
        std::uint32_t notes = 0;
        std::optional<Color> color;
        std::uint8_t x = 0;  ///< Beyond every board for a pass.
        std::uint8_t y = 0;
    };

    static std::optional<NodeId> unless_root(NodeId node) { return node == root ? std::nullopt : std::optional(node); }
    const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
    Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }

    int board_size_;
    std::vector<Node> nodes_{Node{}};
    std::vector<std::string> notes_{std::string()};  ///< All nodes without any share the first.
};

}  // namespace gomoku::record
