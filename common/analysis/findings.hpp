#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/names.hpp"
#include "common/point.hpp"

// What the analysis of a position or a game comes to. A chance is from 0 to 1, with a draw as a half. It is 0 or 1 only
// where that is proved.

namespace gomoku::analysis {

enum class Means : std::uint8_t { fours, threats };

/// A win against every defence.
struct Win {
    Means by = Means::fours;

    /// Both sides' moves, with the longest defence. It ends with the five, or with a move that cannot be answered.
    std::vector<Point> line;

    bool operator==(const Win&) const = default;
};

struct Suggestion {
    double chance = 0;
    std::vector<Point> line;  ///< The move, and how play is expected to go on.

    bool operator==(const Suggestion&) const = default;
};

/// For the side to move.
struct Analysis {
    Move best;  ///< A pass only where every empty point is a foul.
    double chance = 0;
    std::optional<Win> win;
    std::optional<Win> loss;        ///< The opponent's win, whose line begins with this side's longest defence.
    std::vector<Suggestion> moves;  ///< Up to three, with `best` first.
    std::string adviser;            ///< The name of the engine that chose `best`, unless the built-in one did.

    bool operator==(const Analysis&) const = default;
};

/// From the least to the worst.
enum class Lapse : std::uint8_t { inaccuracy, mistake, blunder, missed_win, allowed_win };

struct Remark {
    int move = 0;  ///< Its index among the moves that were reviewed.
    Lapse lapse = Lapse::inaccuracy;
    Point better;
    std::optional<Win> missed;   ///< The mover's, from before the move.
    std::optional<Win> allowed;  ///< The opponent's, from after it.

    bool operator==(const Remark&) const = default;
};

struct Review {
    std::vector<double> chances;  ///< Black's, before each move that was reviewed and after the last.
    std::vector<Remark> remarks;  ///< In the order of play.

    /// The index of the move that lost the game, if the side that is behind at the end made one. It has a remark.
    std::optional<int> turning_point;

    bool operator==(const Review&) const = default;
};

}  // namespace gomoku::analysis

template <>
inline constexpr auto gomoku::names<gomoku::analysis::Means> = std::to_array<Name<analysis::Means>>({
    {analysis::Means::fours, "fours"},
    {analysis::Means::threats, "threats"},
});

template <>
inline constexpr auto gomoku::names<gomoku::analysis::Lapse> = std::to_array<Name<analysis::Lapse>>({
    {analysis::Lapse::inaccuracy, "inaccuracy"},
    {analysis::Lapse::mistake, "mistake"},
    {analysis::Lapse::blunder, "blunder"},
    {analysis::Lapse::missed_win, "missed_win"},
    {analysis::Lapse::allowed_win, "allowed_win"},
});
