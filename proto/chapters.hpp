#pragma once

#include "common/record/notes.hpp"
#include "proto/analysis.hpp"

// What a study holds. It travels and is stored as one JSON text, so that the server can pass it on without reading it.

template <>
inline constexpr auto gomoku::names<gomoku::record::Mark> = std::to_array<Name<record::Mark>>({
    {record::Mark::triangle, "triangle"},
    {record::Mark::square, "square"},
    {record::Mark::circle, "circle"},
    {record::Mark::cross, "cross"},
});

namespace gomoku::proto {

inline constexpr std::size_t max_upload_bytes = std::size_t{256} * 1024;
inline constexpr std::size_t max_chapters = 64;
inline constexpr std::size_t max_title_length = 100;
inline constexpr std::size_t max_label_length = 4;

/// Drawn on a point.
struct Sign {
    Point at;
    std::optional<record::Mark> mark;
    std::optional<std::string> label;

    bool operator==(const Sign&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("at", self.at);
        wire.optional("mark", self.mark);
        wire.optional("label", self.label, must_be::Line{max_label_length});
        wire.check(self.mark.has_value() != self.label.has_value(), "a sign has one of mark and label");
    }
};

/// The first of a chapter stands for its start, and has neither a parent nor a move. Of one parent's children, the
/// first continues its line.
struct ChapterNode {
    std::optional<int> parent;  ///< The index of an earlier one.
    Move move;
    std::string comment;
    std::vector<Sign> signs;

    bool operator==(const ChapterNode&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.optional("parent", self.parent);
        if (self.parent) wire.required("move", self.move);
        wire.optional("comment", self.comment);
        wire.optional("signs", self.signs);
    }
};

struct Chapter {
    std::optional<std::string> title;
    Diagram start;  ///< It has no moves.
    std::vector<ChapterNode> nodes;

    bool operator==(const Chapter&) const = default;

    bool is_a_tree() const;
    bool fits_its_board() const;

    static void fields(auto& wire, auto& self) {
        wire.optional("title", self.title, must_be::Line{max_title_length});
        wire.required("start", self.start);
        wire.check(self.start.moves.empty(), "a chapter's start has no moves");
        wire.required("nodes", self.nodes);
        wire.check(self.is_a_tree(), "each node but the first must have an earlier one as its parent");
        wire.check(self.fits_its_board(), "a chapter has a point that is off its board, or two stones on one");
    }
};

struct Chapters {
    std::vector<Chapter> chapters;

    bool operator==(const Chapters&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("chapters", self.chapters);
        wire.check(!self.chapters.empty() && self.chapters.size() <= max_chapters,
                   "chapters must have 1 to 64 entries");
    }
};

}  // namespace gomoku::proto
