#include <random>

#include "client/files/files.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

constexpr auto awkward_texts =
    std::to_array<std::string_view>({"A", "]", "\\", "a\\\nb", " lead and trail ", "\n\ntwo\tlines\n", "(;B[aa])",
                                     "x:y", "黑胜 😀", "\btitle", "CA[GBK]"});

/// Grows trees by chance, from a seed.
class TreeMaker {
public:
    /// One `for_renlib` has only what a library holds.
    TreeMaker(unsigned seed, bool for_renlib) : random_(seed), for_renlib_(for_renlib) {}

    record::Tree make() {
        size_ = for_renlib_ ? default_board_size : min_board_size + below(max_board_size - min_board_size + 1);
        record::Tree tree(size_);
        std::vector nodes{record::Tree::root};
        for (int count = below(40); count > 0; --count) {
            const record::NodeId parent = below(3) == 0 ? nodes[below(nodes.size())] : nodes.back();
            const auto play = make_play(tree.play(parent));
            if (!for_renlib_ || !tree.child_with(parent, *play)) nodes.push_back(tree.add(parent, play));
        }
        for (const record::NodeId node : nodes) {
            if (below(2) == 0) tree.set_notes(node, make_notes());
        }
        return tree;
    }

private:
    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
    Point point() { return {below(size_), below(size_)}; }
    std::string text() { return std::string(awkward_texts[below(awkward_texts.size())]); }

    std::optional<record::Play> make_play(const std::optional<record::Play>& last) {
        if (!for_renlib_ && below(8) == 0) return std::nullopt;
        const Color in_turn = last ? other(last->color) : Color::black;
        return record::Play{for_renlib_ || below(8) > 0 ? in_turn : other(in_turn), below(12) == 0 ? Move() : point()};
    }

    record::Notes make_notes() {
        record::Notes notes;
        if (below(2) == 0) notes.comment = text();
        while (below(2) == 0) notes.labels[point()] = text();
        while (below(2) == 0) notes.marks[point()] = static_cast<record::Mark>(for_renlib_ ? 0 : below(4));
        if (for_renlib_) return notes;
        for (auto* stones : {&notes.setup.cleared, &notes.setup.black, &notes.setup.white}) {
            while (below(5) == 0) stones->push_back(point());
        }
        if (below(5) == 0) notes.to_move = static_cast<Color>(below(2));
        while (below(3) == 0) notes.others[below(2) == 0 ? "5A" : "ZZ"].emplace_back(below(2) == 0 ? "" : "a\\]\\:b");
        return notes;
    }

    std::mt19937 random_;
    bool for_renlib_;
    int size_ = 0;
};

TEST(RoundTrip, RandomTreesSurviveSgfAndRenLib) {
    for (const files::Format format : {files::Format::sgf, files::Format::lib}) {
        TreeMaker maker(7, format == files::Format::lib);
        for (int count = 0; count < 150; ++count) {
            const record::Tree tree = maker.make();
            const record::Written written = files::write({.rules = {.size = tree.board_size()}}, tree, format);
            const record::Reading again = files::read_bytes(written.text);
            ASSERT_THAT(again.errors, testing::IsEmpty()) << nodes_in(tree);
            ASSERT_TRUE(again.games.at(0).tree == tree) << nodes_in(tree) << "\nbecame\n" << nodes_in(again);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
