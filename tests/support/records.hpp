#pragma once

#include <gmock/gmock.h>

#include "common/record/move_list.hpp"
#include "common/record/sgf.hpp"

namespace gomoku::record {

inline std::ostream& operator<<(std::ostream& out, const Note& note) {
    return out << note.line << ": " << note.text;
}

}  // namespace gomoku::record

namespace gomoku::test {

/// Each game's moves, such as "h8 i9 pass", with " / " between games.
inline std::string moves_in(const record::Reading& reading) {
    std::string text;
    for (const record::ReadGame& game : reading.games) {
        if (!text.empty()) text += " / ";
        text += record::join_moves(game.record.moves);
    }
    return text;
}

/// Matches a list of exactly one note, which is on that line and has those words.
inline testing::Matcher<std::vector<record::Note>> is_one_note(int line, const std::string& words) {
    using record::Note;
    return testing::ElementsAre(
        testing::AllOf(testing::Field(&Note::line, line), testing::Field(&Note::text, testing::HasSubstr(words))));
}

/// The record of the one game, which must have been read without a warning.
inline record::Record only_game(const record::Reading& reading) {
    EXPECT_THAT(reading.errors, testing::IsEmpty());
    EXPECT_THAT(reading.warnings, testing::IsEmpty());
    EXPECT_EQ(reading.games.size(), 1U);
    return reading.games.at(0).record;
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t count = 0; count < times; ++count) all += text;
    return all;
}

/// As SGF from the root's notes on and without line breaks between nodes.
inline std::string nodes_in(const record::Tree& tree) {
    std::string text = record::write_sgf({.rules = {.size = tree.board_size()}}, tree).text;
    text = text.substr(0, text.size() - 2).substr(text.find(']', text.find("RU[")) + 1);
    for (const char* line_start : {"\n;", "\n("}) {
        while (text.find(line_start) != std::string::npos) text.erase(text.find(line_start), 1);
    }
    return text;
}

inline std::string nodes_in(const record::Reading& reading) {
    return nodes_in(reading.games.at(0).tree.value());
}

/// The ninth move is a double three.
constexpr const char* black_foul = "g8 a1 i8 a3 h9 a5 h7 a7 h8";

}  // namespace gomoku::test
