#include "server/core/study/chapters.hpp"

#include "common/record/main_line.hpp"
#include "common/record/position.hpp"
#include "proto/text.hpp"

namespace gomoku::server {
namespace {

std::optional<std::string> as_line(const std::string& text, std::size_t most) {
    const auto line = proto::parse_line(proto::as_one_line(text), SIZE_MAX);
    return line ? proto::parse_line(proto::shortened(*line, most), most) : std::nullopt;
}

std::optional<std::string> title_of(const record::Record& record) {
    const bool has_names = !record.black.empty() || !record.white.empty();
    return as_line(has_names ? record.black + " – " + record.white : record.event, proto::max_title_length);
}

void add_comment(proto::ChapterNode& node, const std::string& comment) {
    node.comment += (node.comment.empty() || comment.empty() ? "" : "\n") + comment;
}

void add_notes(proto::ChapterNode& node, const record::Notes& notes) {
    add_comment(node, notes.comment);
    for (const auto& [point, mark] : notes.marks) node.signs.push_back({point, mark});
    for (const auto& [point, text] : notes.labels) {
        if (auto label = as_line(text, proto::max_label_length))
            node.signs.push_back({point, std::nullopt, std::move(label)});
    }
}

/// The last of the nodes that come before any move or variation.
record::NodeId end_of_setup(const record::Tree& tree) {
    record::NodeId node = record::Tree::root;
    for (auto next = tree.first_child(node); next && !tree.play(*next) && !tree.has_siblings(*next);
         next = tree.first_child(node))
        node = *next;
    return node;
}

}  // namespace

proto::Chapter chapter_of(const record::ReadGame& game, std::vector<record::Note>& notes) {
    const record::Tree tree = game.tree ? *game.tree : record::tree_of(game.record);
    const record::NodeId start = end_of_setup(tree);
    const record::Position position(tree, start);
    const auto first_play = tree.first_child(start) ? tree.play(*tree.first_child(start)) : std::nullopt;
    proto::Chapter chapter{title_of(game.record), {game.record.rules.rule, tree.board_size()}, {proto::ChapterNode()}};
    chapter.start.black = record::stones_of(Color::black, position.board());
    chapter.start.white = record::stones_of(Color::white, position.board());
    chapter.start.side = first_play ? first_play->color : position.to_move();
    add_comment(chapter.nodes.front(), game.record.comment);

    struct Place {
        int index = 0;
        Color to_move = Color::black;
    };
    std::map<record::NodeId, Place> places;  // Of the nodes that are kept.
    bool was_cut = false;
    bool is_setting_up = true;
    for (std::optional node = record::Tree::root; node; node = tree.next_in_order(*node)) {
        if (!is_setting_up && !places.contains(*tree.parent(*node))) continue;
        Place place = is_setting_up ? Place{0, chapter.start.side} : places.at(*tree.parent(*node));
        const record::Notes of_node = tree.notes(*node);
        const auto play = tree.play(*node);
        if (!is_setting_up && (!of_node.setup.empty() || (play && play->color != place.to_move))) {
            was_cut = true;
            continue;
        }
        if (play) {
            chapter.nodes.push_back({place.index, play->move});
            place = {static_cast<int>(chapter.nodes.size()) - 1, other(place.to_move)};
        }
        add_notes(chapter.nodes[place.index], of_node);
        places.emplace(*node, place);
        is_setting_up = is_setting_up && *node != start;
    }
    if (was_cut)
        notes.push_back(record::note_at(
            game.line,
            record::phrase(
                "a line is cut where stones are set up or a colour moves twice; the desktop client shows it whole")));
    return chapter;
}

record::Tree tree_of(const proto::Chapter& chapter) {
    record::Tree tree(chapter.start.size);
    std::vector<std::pair<record::NodeId, Color>> made;  // With the colour to move after each.
    for (const proto::ChapterNode& node : chapter.nodes) {
        record::Notes notes{.comment = node.comment};
        for (const proto::Sign& sign : node.signs) {
            if (sign.mark) notes.marks[sign.at] = *sign.mark;
            if (sign.label) notes.labels[sign.at] = *sign.label;
        }
        if (node.parent) {
            const auto [parent, color] = made[*node.parent];
            made.emplace_back(tree.add(parent, record::Play{color, node.move}), other(color));
        } else {
            made.emplace_back(record::Tree::root, chapter.start.side);
            notes.setup = {.black = chapter.start.black, .white = chapter.start.white};
            if (!notes.setup.empty() || chapter.start.side == Color::white) notes.to_move = chapter.start.side;
        }
        tree.set_notes(made.back().first, notes);
    }
    return tree;
}

}  // namespace gomoku::server
