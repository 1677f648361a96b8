#pragma once

#include <optional>

#include "common/computer/budget.hpp"
#include "common/computer/memo.hpp"
#include "common/computer/tactics.hpp"

namespace gomoku::computer {

struct ForcedWin {
    Cell first = 0;
    int threats = 0;  ///< How many are needed before the one that cannot be stopped.
};

/// Looks for a win in which every move is a threat. It tries all defences, so a win that it finds is certain; but it
/// tries only threats that seem to follow from one another, so it can miss one.
class ForcedWinSearch {
public:
    /// `least` is Threat::four for wins by fours alone, or Threat::open_three.
    ForcedWinSearch(Position& position, Budget& budget, Threat least)
        : position_(position), budget_(budget), least_(least), fruitless_depths_(budget.nodes()) {}

    /// The shortest win for the side to move that can be found within so many nodes.
    std::optional<ForcedWin> find(int nodes);

private:
    static constexpr int most_threats = 20;

    bool must_give_up() const { return budget_.is_exhausted() || budget_.spent() >= give_up_at_; }
    std::optional<Cell> attack(int depth, std::optional<Cell> previous);
    std::optional<Cell> try_threats(int depth, std::optional<Cell> previous);
    bool wins_with(Cell move, int depth, std::optional<Cell> previous);

    Position& position_;
    Budget& budget_;
    Threat least_;
    Memo<int> fruitless_depths_;
    int give_up_at_ = 0;
    int lines_cut_short_ = 0;  ///< While this stays the same, more depth would not have helped.
};

}  // namespace gomoku::computer
