#pragma once

#include <span>
#include <vector>

#include "common/tournament/sheet.hpp"

// FIDE's tie-breaks by the rules of March 2026. Each is a multiple of a quarter, so they compare exactly.
// Only a Swiss makes up for unplayed rounds. Elsewhere a bye adds nothing, and a forfeit counts as a game.

namespace gomoku::tournament {

class Tiebreaks {
public:
    /// The sheets must outlive it.
    Tiebreaks(System system, const std::vector<Sheet>& sheets);

    double buchholz(int entrant) const;
    double median(int entrant) const;
    double sonneborn_berger(int entrant) const;
    double wins(int entrant) const;
    double progressive(int entrant) const;

    /// Appends the Buchholz without one round, without two, and so on: `count` numbers.
    void append_cuts(int entrant, std::size_t count, std::vector<double>& cuts) const;

    /// For each of them in turn, the points from their games with each other. All are 0 unless all have met.
    std::vector<double> mutual(std::span<const int> tied) const;

private:
    /// What a round adds to a Buchholz, and what the entrant scored in it.
    struct Share {
        int worth = 0;
        int score = 0;
        bool is_skipped = false;
    };

    const std::vector<Sheet>* sheets_;
    bool is_swiss_;
    std::vector<std::vector<Share>> shares_;  ///< By entrant, in the order in which they are cut.
};

}  // namespace gomoku::tournament
