#pragma once

#include "common/record/phrase.hpp"
#include "common/record/record.hpp"
#include "common/record/tree.hpp"

// What all readers take and give. docs/records.md says what becomes of each oddity.

namespace gomoku::record {

inline constexpr std::size_t max_games = 500'000;
inline constexpr std::size_t max_moves = 2'000;  ///< In one game.
inline constexpr std::size_t max_moves_in_all = 20'000'000;
inline constexpr std::size_t max_nodes = 20'000'000;                     ///< In all of a file's trees.
inline constexpr std::size_t max_notes_bytes = std::size_t{512} << 20U;  ///< Likewise, as SGF.
inline constexpr std::size_t max_name_bytes = 1'000;
inline constexpr std::size_t max_notes = 1'000;  ///< Of warnings, and of errors.

struct ReadOptions {
    std::optional<Rule> rule;  ///< Overrules the text.
    std::optional<int> size;   ///< For games that state none. Precondition: a Board can have it.
    bool may_enlarge = true;  ///< With no size at all, a game that does not fit on the default board gets a larger one.
    std::optional<std::string> encoding;  ///< For the readers of bytes, by its name in iconv.
};

/// A warning or an error, in English. It is safe to print, though it may quote the text.
struct Note {
    int line = 0;  ///< From 1; 0 if it is about the file as a whole.
    std::string text;
    Phrase phrase = text;  ///< The same, for translation.

    bool operator==(const Note& other) const { return line == other.line && text == other.text; }
};

inline Note note_at(int line, const Phrase& words) {
    return {line, words.english(), words};
}

/// Its rules are playable and Game::restore takes it: the opening is legal, and each stone has a point of its own.
/// Other faults, such as moves after a five, only get a warning. Its names have no control characters.
struct ReadGame {
    Record record;
    int line = 0;
    std::vector<int> move_lines;
    bool rule_is_assumed = false;

    /// The first illegal move. That can be a last one on a taken point, which the record leaves out.
    std::optional<Note> illegal;

    /// From the formats that have trees. For the others, tree_of() gives one.
    std::optional<Tree> tree;

    /// Why the tree's main line is no list of moves, as in most puzzles. The record's moves stop there.
    std::optional<Note> obstacle;
};

/// A game with an error is left out, and the others are read. If there are no games, there is an error.
struct Reading {
    std::vector<ReadGame> games;
    std::vector<Note> warnings;
    std::vector<Note> errors;
    std::string encoding = "UTF-8";  ///< That of the bytes that were read.
};

}  // namespace gomoku::record
