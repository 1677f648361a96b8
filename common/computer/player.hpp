#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "common/computer/budget.hpp"
#include "common/computer/random.hpp"
#include "common/computer/skill.hpp"
#include "common/computer/tactics.hpp"
#include "common/computer/thought.hpp"

namespace gomoku::computer {

/// The computer during one turn. The game must outlive it.
class Player {
public:
    Player(const Game& game, const Skill& skill, std::uint64_t seed, const std::function<bool()>& must_stop);

    Deed take_turn();

private:
    /// Keeps only the cells that pass the test, unless none does.
    static void prefer(std::vector<Cell>& cells, auto passes) {
        if (std::ranges::any_of(cells, passes)) std::erase_if(cells, std::not_fn(passes));
    }

    // player.cpp: playing to win.
    std::vector<Cell> legal_cells(const Task& task) const;
    Cell strongest(std::vector<Cell> legal);
    std::vector<Cell> sound_defences(Situation situation);
    std::vector<Candidate> shortlist(const std::vector<Cell>& cells, int count, bool sees_opponent = true);

    // player_openings.cpp: the turns that only openings have.
    bool colours_may_change() const;
    Cell most_balanced(std::vector<Cell> legal);
    Option better_colour();
    int fair_number_of_fifths(int most);
    std::vector<Point> best_fifths(const Task& task);
    Cell worst_fifth(const std::vector<Cell>& fifths);
    int lead_of_black_after(Cell cell);

    const Game& game_;
    Skill skill_;
    Random random_;
    Budget budget_;
    Position position_;
    std::unique_ptr<Thought> thought_;
};

}  // namespace gomoku::computer
