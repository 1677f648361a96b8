#pragma once

#include "common/computer/budget.hpp"
#include "common/computer/memo.hpp"
#include "common/computer/tactics.hpp"

namespace gomoku::analysis {

using computer::Budget;
using computer::Cell;
using computer::Position;

/// Moves of both sides in turn.
using Line = std::vector<Cell>;

/// Looks for a win in which every move is a four. It tries all fours and all blocks, so if it finds none before its
/// budget is spent, there is none. Its lines are as those of a Win.
class ChainSearch {
public:
    /// Both must outlive it.
    ChainSearch(Position& position, Budget& budget) : position_(position), budget_(budget) {}

    /// For the side to move.
    std::optional<Line> find();

    /// The shortest that it finds within so many nodes, which is at worst the one that it is given.
    Line shorten(Line line, int nodes);

private:
    /// Most chains consist of fours that follow from one another, and those are far fewer.
    enum class Scope : std::uint8_t { related_fours, all_fours };

    static constexpr int any_length = 1'000;

    struct Failure {
        int fours = 0;  ///< There is no chain of so many or fewer.
        Scope scope = Scope::related_fours;
    };

    std::optional<Line> find_within(int fours, Scope scope);
    bool attack(int fours, Line& reversed);
    bool wins_with(Cell four, int fours, Line& reversed);
    std::vector<Cell> fours_to_try(computer::Situation situation) const;

    Position& position_;
    Budget& budget_;
    computer::Memo<Failure> failures_{budget_.nodes()};
    Scope scope_ = Scope::all_fours;
    int root_trials_ = 0;
};

/// True if the side to move has no five, and will suffer one whatever it does.
bool cannot_answer(Position& position);

}  // namespace gomoku::analysis
