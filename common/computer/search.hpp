#pragma once

#include <map>
#include <optional>
#include <vector>

#include "common/computer/forced_win.hpp"
#include "common/computer/skill.hpp"
#include "common/computer/thought.hpp"

namespace gomoku::computer {

/// The look ahead of levels 1 to 5: alpha-beta over the most appealing moves, helped by the searches for forced wins.
/// Scores are for the side to move, in the units of Prospect::worth.
class Search final : public Thought {
public:
    Search(Position& position, Budget& budget, const Skill& skill);

    int breadth() const override { return 24; }
    Cell best_move(std::vector<Candidate> candidates) override;
    int lead_of_black() override;

private:
    struct Note {
        int at_least = 0;
        int at_most = 0;
        int depth = -1;
        Cell best = 0;
    };

    struct Scored {
        Cell cell = 0;
        int score = 0;
    };

    int bring_best_to_front(std::vector<Candidate>& candidates, int depth);
    int score_candidate(Candidate candidate, int depth, int to_beat);
    int score(int depth, int alpha, int beta);
    Scored best_reply(Situation situation, Cell try_first, int depth, int alpha, int beta);
    int score_move(Cell move, int depth, int alpha, int beta);
    int evaluate() const;
    int score_of(ForcedWin win) const;
    int win_in(int moves) const;

    Position& position_;
    Budget& budget_;
    Skill skill_;
    ForcedWinSearch by_fours_;
    ForcedWinSearch by_threes_;
    Memo<Note> notes_;
    std::map<Cell, std::optional<ForcedWin>> refutations_;  ///< The opponent's win by threes after a candidate.
};

}  // namespace gomoku::computer
