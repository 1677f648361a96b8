#pragma once

#include <string>
#include <vector>

#include "common/game.hpp"

// The words of the Gomocup protocol. Its points are counted from 0 at the top left.

namespace gomoku::bot::gomocup {

using Lines = std::vector<std::string>;

struct Stone {
    Point at;
    bool is_own = false;  ///< The engine's, whichever colour that is.

    bool operator==(const Stone&) const = default;
};

/// In the order of play.
using Stones = std::vector<Stone>;

/// As the engine must see them to make the next move.
Stones stones_for_mover(const Game& game);

/// A line from the engine.
struct Reply {
    enum class Kind : std::uint8_t {
        remark,     ///< MESSAGE, DEBUG, or blank.
        complaint,  ///< ERROR or UNKNOWN.
        about,
        ok,
        points,
        suggestion,
        swap,
        garbage,
    };

    Kind kind = Kind::garbage;
    std::vector<Point> points;  ///< They may be off the board. A suggestion has one.
    std::string name;           ///< In an answer to ABOUT.
};

Reply parse_reply(std::string_view line, int size);

std::string write_point(Point point, int size);

/// What holds for a whole game.
Lines describe_rules(const Rules& rules);

/// `left` is nothing without a clock.
Lines describe_time(Duration for_turn, std::optional<Duration> left);

/// Whether an engine that knows of the first stones can be asked about the second without clearing its board.
bool leads_to(const Stones& known, const Stones& stones);

/// BEGIN, TURN or BOARD. Precondition: leads_to().
Lines ask_for_move(const Stones& known, const Stones& stones, int size);

/// The protocol's text lists bare points. `with_owners` lists them as BOARD does.
Lines ask_for_swap2(const Stones& stones, int size, bool with_owners);

/// Whether it has the form of an answer to SWAP2BOARD with this many stones.
bool answers_swap2(const Reply& reply, std::size_t stones);

}  // namespace gomoku::bot::gomocup
