#pragma once

#include <cstdint>

namespace gomoku {

/// Why an action is not taken. Where several apply, the first one listed is given.
enum class Refusal : std::uint8_t {
    not_playing,
    paused,
    not_your_turn,
    wrong_action,
    off_board,
    occupied,
    not_allowed,
    forbidden,
    undo_disabled,
    nothing_to_undo,
    offer_pending,
    too_soon,
    no_such_offer,
};

}  // namespace gomoku
