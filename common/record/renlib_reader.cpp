#include <algorithm>
#include <array>
#include <unordered_map>

#include "common/record/collector.hpp"
#include "common/record/renlib.hpp"
#include "common/record/renlib_layout.hpp"

namespace gomoku::record {
namespace {

constexpr unsigned top_bit = 0x80;

bool has_flag(unsigned flags, unsigned flag) {
    return (flags & flag) != 0;
}

/// Old comments are in Swedish ASCII.
std::string from_seven_bits(char byte) {
    constexpr std::string_view stand_ins = "}{|][\\";
    constexpr std::array letters{"å", "ä", "ö", "Å", "Ä", "Ö"};
    const auto plain = static_cast<char>(static_cast<unsigned char>(byte) & ~top_bit);
    if (plain == '\0' || plain == '\r') return {};
    const std::size_t letter = stand_ins.find(plain);
    return letter == std::string_view::npos ? std::string(1, plain) : letters.at(letter);
}

class LibraryReader {
public:
    LibraryReader(std::string_view bytes, const Recode& to_utf8, Collector& collector)
        : file_size_(bytes.size()), rest_(bytes), to_utf8_(to_utf8), collector_(collector) {}

    /// The end of the file closes all that is open: one that was saved as a position has no closing flags.
    Tree read() && {
        if (looks_like_renlib(rest_)) skip_header();
        for (bool is_first = true; rest_.size() >= 2; is_first = false) read_node(is_first);
        while (!open_.empty()) close(open_.begin()->first);
        return std::move(tree_);
    }

private:
    void skip_header() {
        if (rest_.size() < renlib::header_bytes) throw damaged();
        const auto version = std::pair(rest_[renlib::signature.size()], rest_[renlib::signature.size() + 1]);
        if (version > std::pair(renlib::major_version, renlib::minor_version))
            throw Unreadable(0, phrase("it is a library of a RenLib that is newer than version 3.4"));
        rest_.remove_prefix(renlib::header_bytes);
    }

    void read_node(bool is_first) {
        const auto [point, flags] = take_pair();
        const bool has_label =
            has_flag(flags, renlib::has_extension) && has_flag(take_pair().second, renlib::has_label);
        const Move move = move_at(point);
        const NodeId parent = node_;
        const bool is_a_move = !has_flag(flags, renlib::is_no_move) && (move || !is_first);
        if (is_a_move) enter(move);

        if (has_flag(flags, renlib::has_old_comment)) {
            add_comment(take_old_text());
        } else if (has_flag(flags, renlib::has_comment)) {
            add_comment(take_text());
        }
        if (const std::string label = has_label ? take_text() : ""; move && !label.empty())
            open(parent).labels[*move] = label;
        if (move && has_flag(flags, renlib::is_marked)) open(parent).marks[*move] = Mark::triangle;

        if (has_flag(flags, renlib::has_sibling)) forks_.push_back(parent);
        if (has_flag(flags, renlib::is_leaf) && !forks_.empty()) {
            go_back_to(forks_.back());
            forks_.pop_back();
        }
    }

    Move move_at(unsigned point) const {
        if (point == renlib::pass) return std::nullopt;
        const int column = static_cast<int>(point % 16) - 1;
        const int row = renlib::board_size - 1 - static_cast<int>(point / 16);
        if (column < 0 || row < 0) throw damaged();
        return Point{column, row};
    }

    void enter(const Move& move) {
        const auto before = tree_.play(node_);
        const Play play{before ? other(before->color) : Color::black, move};
        const auto known = tree_.child_with(node_, play);
        node_ = known ? *known : tree_.add(node_, play);
        collector_.count_node(0);
    }

    void add_comment(const std::string& text) {
        std::string& comment = open(node_).comment;
        if (comment != text) comment.append(comment.empty() ? "" : "\n").append(text);
    }

    /// A node's notes grow while its children are read.
    Notes& open(NodeId node) {
        if (!open_.contains(node)) open_.emplace(node, tree_.notes(node));
        return open_.at(node);
    }

    void close(NodeId node) {
        const auto notes = open_.extract(node);
        if (notes.empty()) return;
        tree_.set_notes(node, notes.mapped());
        collector_.count_notes(tree_.notes_as_sgf(node).size(), 0);
    }

    void go_back_to(NodeId ancestor) {
        for (; node_ != ancestor; node_ = tree_.parent(node_).value()) {
            if (tree_.notes_as_sgf(node_).empty()) close(node_);  // One that has come twice may come very often.
        }
    }

    std::pair<unsigned, unsigned> take_pair() {
        if (rest_.size() < 2) throw damaged();
        const std::string_view pair = take_padded(2);
        return {static_cast<unsigned char>(pair[0]), static_cast<unsigned char>(pair[1])};
    }

    std::string_view take_padded(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(std::min(length + length % 2, rest_.size()));
        return taken;
    }

    std::string take_text() {
        const std::size_t end = rest_.find('\0');
        if (end == std::string_view::npos) throw damaged();
        std::string text = to_utf8_(take_padded(end + 1).substr(0, end));
        std::erase(text, '\r');
        return text;
    }

    /// Its last byte has the top bit set.
    std::string take_old_text() {
        const auto* last = std::ranges::find_if(rest_, [](unsigned char byte) { return has_flag(byte, top_bit); });
        if (last == rest_.end()) throw damaged();
        std::string text;
        for (const char byte : take_padded(last - rest_.begin() + 1)) text += from_seven_bits(byte);
        return text;
    }

    Unreadable damaged() const {
        return {0, phrase("the library is damaged or cut short, near byte {number}",
                          {{"number", file_size_ - rest_.size()}})};
    }

    std::size_t file_size_;
    std::string_view rest_;
    const Recode& to_utf8_;
    Collector& collector_;
    Tree tree_{renlib::board_size};
    NodeId node_ = Tree::root;
    std::vector<NodeId> forks_;
    std::unordered_map<NodeId, Notes> open_;
};

}  // namespace

bool looks_like_renlib(std::string_view bytes) {
    return bytes.starts_with(renlib::signature);
}

bool looks_like_old_renlib(std::string_view bytes) {
    constexpr char centre = 0x78;
    constexpr unsigned usual_flags =
        renlib::is_leaf | renlib::has_old_comment | renlib::is_marked | renlib::has_comment;
    return bytes.size() % 2 == 0 && bytes.starts_with(centre) && bytes.find('\0') != std::string_view::npos &&
           !has_flag(static_cast<unsigned char>(bytes[1]), ~usual_flags);
}

Reading read_renlib(std::string_view bytes, const Recode& to_utf8, const ReadOptions& options) {
    Collector collector(options);
    collector.collect([&] {
        Draft draft;
        collector.board_size(renlib::board_size, 0, 0);
        draft.set_tree(LibraryReader(bytes, to_utf8, collector).read(), [](NodeId) { return 0; });
        return draft;
    });
    return std::move(collector).finish();
}

}  // namespace gomoku::record
