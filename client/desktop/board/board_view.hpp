#pragma once

#include <algorithm>
#include <vector>

#include "common/record/notes.hpp"
#include "proto/room_state.hpp"

namespace gomoku::desktop {

/// A move that analysis suggests, with its chance.
struct Hint {
    Point at;
    int percent = 0;

    bool operator==(const Hint&) const = default;
};

/// What a board shows.
struct BoardView {
    int size = default_board_size;
    std::vector<Move> moves;
    std::vector<Point> winning_line;
    std::size_t undo_plies = 0;       ///< How many of the last moves a pending undo would take back.
    std::optional<Color> in_hand;     ///< The stone that a click would place; nothing while the user may not move.
    std::optional<Point> on_its_way;  ///< The next stone: sent, and not yet confirmed.
    std::optional<std::size_t> tried_from;  ///< The moves from this index on are a variation.

    std::optional<std::vector<Point>> only;  ///< The points that the turn allows, if not all.
    std::map<Point, proto::Open<Foul>> forbidden;
    std::vector<Point> proposed;  ///< Fifth moves.
    std::vector<Point> twins;     ///< Symmetric to a proposed one, and so not to be proposed too.
    bool picks_freely = false;    ///< A click can be taken back, and so needs no second one.

    std::map<Point, Color> setup;  ///< Stones that lie there before the moves.
    Color first_mover = Color::black;
    std::map<Point, record::Mark> marks;
    std::map<Point, std::string> labels;
    std::vector<Point> branches;   ///< Where a record goes on, if it does in several ways; the main way first.
    bool takes_any_point = false;  ///< A click is for an editor's tool, so a taken point will do.

    std::vector<Hint> hints;      ///< The best first.
    std::vector<Point> foreseen;  ///< How play goes on in turn, as numbered stones. Their points count as empty.
    std::optional<Point> better;  ///< What a review would have played.

    Color color_of(std::size_t move) const { return move % 2 == 0 ? first_mover : other(first_mover); }
    std::optional<Color> stone_at(Point point) const {
        if (const auto stone = setup.find(point); stone != setup.end()) return stone->second;
        const auto move = std::ranges::find(moves, Move(point));
        return move == moves.end() ? std::nullopt : std::optional(color_of(move - moves.begin()));
    }

    bool operator==(const BoardView&) const = default;
};

}  // namespace gomoku::desktop
