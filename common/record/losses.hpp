#pragma once

#include <set>

#include "common/record/record.hpp"
#include "common/record/tree.hpp"
#include "common/record/written.hpp"

// What a format would drop.

namespace gomoku::record {

enum class Part : std::uint8_t {
    names,
    rule,
    size,
    opening,
    clock,
    settings,
    date,
    result,
    move_times,
    timing,
    event,
    game_comment,
    variations,
    comments,
    marks,
    labels,
    side_to_move,
    properties,
};

using Parts = std::set<Part>;

/// What it has that a reader could not work out again from the moves.
Parts parts_of(const Record& record);

/// What it has beyond the moves of its main line and their times.
Parts parts_of(const Tree& tree);

/// Adds one warning for the parts that are not `held`, if there are any.
void warn_of_losses(Written& written, const Phrase& format, Parts parts, const Parts& held = {});

}  // namespace gomoku::record
