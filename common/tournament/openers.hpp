#pragma once

#include <cstdint>
#include <vector>

#include "common/tournament/sheet.hpp"

// Who opens, as FIDE's Dutch system says who has white. Only games that were played count.

namespace gomoku::tournament {

/// How much it matters that an entrant gets the turn that is due.
enum class Urge : std::uint8_t {
    none,      ///< No game yet.
    mild,      ///< To alternate.
    strong,    ///< One more of one kind than of the other.
    absolute,  ///< Two more, or the last two alike.
};

struct Turns {
    std::vector<bool> opened;  ///< In each game, the latest first.
    int balance = 0;           ///< Games opened less games not opened.
    Urge urge = Urge::none;
    bool is_due_to_open = false;
};

Turns turns_of(const Sheet& sheet);

/// The urge that is denied if these two meet.
Urge denied_urge(const Turns& a, const Turns& b);

/// Whether the higher placed of two opens. `by_lot` is the answer if neither has played.
bool higher_opens(const Turns& higher, const Turns& lower, bool by_lot);

}  // namespace gomoku::tournament
