#pragma once

#include <variant>
#include <vector>

#include "common/tournament/pairing.hpp"

// Each system's part of pair_next_round, which has checked that a round is due.

namespace gomoku::tournament {

/// By the entrant's number: neither withdrawn nor with a requested bye.
using Presence = std::vector<bool>;

/// With the odd one out's bye, but not those of the absent.
std::variant<Round, Refusal> pair_swiss(const Table& table, const Presence& is_present);

std::variant<Round, Refusal> pair_round_robin(const Table& table, const Presence& is_present);
std::variant<Round, Refusal> pair_knockout(const Table& table, const Presence& is_present);

/// Forfeited by whoever is not present.
inline Board scheduled_board(int opener, int other, const Presence& is_present) {
    if (is_present[opener] && is_present[other]) return {opener, other};
    if (is_present[opener]) return {opener, other, Outcome::opener_by_forfeit};
    return {opener, other, is_present[other] ? Outcome::other_by_forfeit : Outcome::both_forfeit};
}

inline Presence not_withdrawn(const Table& table) {
    Presence is_present{false};
    for (const Entrant& entrant : table.entrants) is_present.push_back(!entrant.withdrawn);
    return is_present;
}

}  // namespace gomoku::tournament
