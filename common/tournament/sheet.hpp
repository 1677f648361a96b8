#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/tournament/table.hpp"

// A table as each entrant sees it. Scores are in half points, so that they compare exactly.

namespace gomoku::tournament {

enum class Mark : std::uint8_t {
    win,
    draw,
    loss,
    forfeit_win,
    forfeit_loss,
    pending,
    pairing_bye,
    full_bye,
    half_bye,
    zero_bye,
    absent,
};

inline constexpr int draw_score = 1;
inline constexpr int win_score = 2;

struct Entry {
    Mark mark = Mark::absent;
    int opponent = 0;
    bool opens = false;

    constexpr int score() const {
        using enum Mark;
        if (mark == win || mark == forfeit_win || mark == pairing_bye || mark == full_bye) return win_score;
        return mark == draw || mark == half_bye ? draw_score : 0;
    }

    constexpr bool is_played() const { return mark == Mark::win || mark == Mark::draw || mark == Mark::loss; }
    constexpr bool is_unplayed() const { return !is_played() && mark != Mark::pending; }

    /// FIDE's "voluntary unplayed round".
    constexpr bool is_skipped() const { return is_unplayed() && score() < win_score; }
};

using Sheet = std::vector<Entry>;

/// Precondition: the entrant plays on that board.
Entry entry_of(const Board& board, int entrant);
Entry entry_of(const Bye& bye);

/// The result's letter in a TRF.
char letter_of(Mark mark);

int score_of(const Sheet& sheet);

/// Indexed by the entrant's number, with an entry for each round. Deciders are left out.
std::vector<Sheet> sheets_by_round(std::span<const Round> rounds, std::size_t entrant_count);

/// The same for a table, except that an arena's have an entry for each of the entrant's games.
std::vector<Sheet> sheets_of(const Table& table);

}  // namespace gomoku::tournament
