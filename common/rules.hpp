#pragma once

#include <cstdint>

#include "common/board.hpp"

namespace gomoku {

enum class Rule : std::uint8_t {
    freestyle,  ///< Five or more in a row win.
    standard,   ///< Exactly five win; a longer run is legal and wins nothing.
};

/// What two players agree on before they start.
struct Rules {
    Rule rule = Rule::freestyle;
    int size = default_board_size;
    bool undo = true;

    bool operator==(const Rules&) const = default;
};

}  // namespace gomoku
