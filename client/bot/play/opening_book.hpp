#pragma once

#include <set>

#include "common/record/record.hpp"

namespace gomoku::bot {

/// The starts that a match's games are given, so that engines that always answer alike play different games.
class OpeningBook {
public:
    /// Of a game that was played to its end, only this many moves are an opening.
    static constexpr std::size_t moves_of_a_whole_game = 6;

    /// With an opponent who does not follow it, the book goes on for this many moves. That is too few for a threat.
    static constexpr std::size_t moves_alone = 4;

    /// Throws std::runtime_error if one of the openings cannot be played on this board.
    OpeningBook(const std::vector<record::Record>& records, const Rules& rules);

    /// The next stone, if the book has one that is legal. Each opening serves two games in a row.
    std::optional<Point> next_stone(const Game& game, std::size_t games_played);

private:
    using Line = std::vector<Move>;

    std::optional<Point> improvise(const Game& game, const Line& opening);

    std::vector<Line> openings_;
    std::set<Line> improvised_;  ///< In this pass through the book.
};

}  // namespace gomoku::bot
