#pragma once

#include "common/record/phrase.hpp"
#include "common/record/record.hpp"
#include "common/record/tree.hpp"

// From a tree to the game on its main line, and back.

namespace gomoku::record {

struct MainMove {
    Move move;
    NodeId node{};
    std::optional<Duration> taken;
    std::optional<Duration> left;
};

/// Why a main line is no game of black and white in turn, each on a free point.
struct Obstacle {
    NodeId node{};
    Phrase cause;
    bool is_setup = false;  ///< Then it is a position, and no fault.
};

struct MainLine {
    /// Up to the obstacle, if there is one. Only the last can be on a taken point. Setup stones that black and white
    /// could have played in turn come first.
    std::vector<MainMove> moves;
    std::size_t setup_stones = 0;
    std::optional<Obstacle> obstacle;

    /// Sets the record's moves and their times.
    void copy_to(Record& record) const;
};

MainLine main_line_of(const Tree& tree);

/// One line, with the times. Precondition: the moves are on the board.
Tree tree_of(const Record& record);

/// For after the main line has changed. The result becomes the board's, and the opening stays if its stones do.
void follow_main_line(Record& record, Tree& tree);

/// How long a node's move took, if its notes say.
std::optional<Duration> time_taken(const Notes& notes);

std::size_t stones_in(const std::vector<Deed>& opening);

}  // namespace gomoku::record
