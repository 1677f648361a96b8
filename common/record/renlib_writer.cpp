#include <algorithm>

#include "common/record/losses.hpp"
#include "common/record/renlib.hpp"
#include "common/record/renlib_layout.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

/// A node as the file has it.
struct Entry {
    Move move;
    std::optional<NodeId> node;  ///< Nothing if it only carries a label or a mark.
    std::string label;
    bool is_marked = false;
    bool has_sibling = false;
};

std::optional<Phrase> why_unfit(const Tree& tree) {
    if (tree.board_size() != renlib::board_size)
        return phrase("a RenLib library is only for a board of {size}", {{"size", dimensions(renlib::board_size)}});
    for (std::optional node = Tree::root; node; node = tree.next_in_order(*node)) {
        if (!tree.notes(*node).setup.empty()) return phrase("a RenLib library cannot hold setup stones");
    }
    return std::nullopt;
}

class LibraryWriter {
public:
    LibraryWriter(const Tree& tree, const Recode& from_utf8) : tree_(tree), from_utf8_(from_utf8) {}

    /// Nothing if a move is out of turn.
    std::optional<std::string> write() && {
        bytes_.append(renlib::signature).append({renlib::major_version, renlib::minor_version});
        bytes_.resize(renlib::header_bytes, renlib::signature.front());
        for (waiting_ = {Entry{.node = Tree::root}}; !waiting_.empty();) {
            const Entry entry = std::move(waiting_.back());
            waiting_.pop_back();
            if (!write_entry(entry)) return std::nullopt;
        }
        return std::move(bytes_);
    }

private:
    bool write_entry(const Entry& entry) {
        Notes notes;
        std::vector<Entry> children;
        if (entry.node) {
            children = moves_after(*entry.node, notes);
            const auto last = tree_.play(*entry.node);
            const Color in_turn = last ? other(last->color) : Color::black;
            const auto is_in_turn = [&](const Entry& child) { return tree_.play(*child.node)->color == in_turn; };
            if (!std::ranges::all_of(children, is_in_turn)) return false;
        }
        for (const auto& [point, label] : notes.labels) entry_at(point, children).label = label;
        for (const auto& mark : notes.marks) entry_at(mark.first, children).is_marked = true;
        append(entry, notes.comment, children.empty());
        for (auto child = children.rbegin(); child != children.rend(); ++child) {
            child->has_sibling = child != children.rbegin();
            waiting_.push_back(std::move(*child));
        }
        return true;
    }

    /// A library has no nodes without a move, so the notes and children of those count as this node's.
    std::vector<Entry> moves_after(NodeId node, Notes& notes) const {
        std::vector<Entry> moves;
        for (std::vector pending{node}; !pending.empty();) {
            const NodeId next = pending.back();
            pending.pop_back();
            if (const auto play = tree_.play(next); play && next != node) {
                moves.push_back({play->move, next});
                continue;
            }
            Notes more = tree_.notes(next);
            notes.comment.append(notes.comment.empty() || more.comment.empty() ? "" : "\n").append(more.comment);
            notes.labels.merge(more.labels);
            notes.marks.merge(more.marks);
            const std::vector<NodeId> below = tree_.children(next);
            pending.insert(pending.end(), below.rbegin(), below.rend());
        }
        return moves;
    }

    static Entry& entry_at(Point point, std::vector<Entry>& entries) {
        const auto found = std::ranges::find(entries, Move(point), &Entry::move);
        return found != entries.end() ? *found : entries.emplace_back(Entry{point});
    }

    void append(const Entry& entry, const std::string& comment, bool is_leaf) {
        const auto flag_if = [](bool is_set, unsigned flag) { return is_set ? flag : 0U; };
        const Move& move = entry.move;
        append_pair(move ? 16 * (renlib::board_size - 1 - move->y) + move->x + 1 : renlib::pass,
                    flag_if(entry.has_sibling, renlib::has_sibling) | flag_if(is_leaf, renlib::is_leaf) |
                        flag_if(entry.is_marked, renlib::is_marked) | flag_if(!comment.empty(), renlib::has_comment) |
                        flag_if(!entry.node, renlib::is_no_move) |
                        flag_if(!entry.label.empty(), renlib::has_extension));
        if (!entry.label.empty()) append_pair(0, renlib::has_label);
        if (!comment.empty()) append_text(comment);
        if (!entry.label.empty()) append_text(entry.label);
    }

    void append_pair(unsigned first, unsigned second) {
        bytes_.append({static_cast<char>(first), static_cast<char>(second)});
    }

    void append_text(std::string_view utf8) {
        std::string for_windows;
        for (const char c : utf8) for_windows.append(c == '\n' ? "\r" : "").push_back(c);
        bytes_ += from_utf8_(for_windows);
        bytes_.append(2 - bytes_.size() % 2, '\0');
    }

    const Tree& tree_;
    const Recode& from_utf8_;
    std::vector<Entry> waiting_;  ///< The next one last.
    std::string bytes_;
};

bool has_other_marks_than_triangles(const Tree& tree) {
    for (std::optional node = Tree::root; node; node = tree.next_in_order(*node)) {
        const auto is_other = [](const auto& mark) { return mark.second != Mark::triangle; };
        if (std::ranges::any_of(tree.notes(*node).marks, is_other)) return true;
    }
    return false;
}

}  // namespace

Written write_renlib(const Record& record, const Tree& tree, const Recode& from_utf8) {
    if (const auto cause = why_unfit(tree)) return Written::refused(*cause);
    auto bytes = LibraryWriter(tree, from_utf8).write();
    if (!bytes) return Written::refused(phrase("a RenLib library cannot hold a move out of turn"));

    Written written{.text = std::move(*bytes)};
    Parts parts = parts_of(record);
    parts.merge(parts_of(tree));
    warn_of_losses(written, phrase("a RenLib library"), parts,
                   {Part::variations, Part::comments, Part::labels, Part::marks});
    if (has_other_marks_than_triangles(tree))
        written.warn(phrase("RenLib has one kind of mark, so all become triangles"));
    return written;
}

}  // namespace gomoku::record
