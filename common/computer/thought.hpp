#pragma once

#include <vector>

#include "common/computer/position.hpp"

namespace gomoku::computer {

struct Candidate {
    Cell cell = 0;
    int bonus = 0;  ///< Added to its score, for variety.
};

/// What a Player asks of its search, about the position as it is at that moment.
class Thought {
public:
    virtual ~Thought() = default;

    /// How many of the most appealing moves it wants to choose from.
    virtual int breadth() const = 0;

    /// A forced win, if it finds one; or else the best of the candidates, or a fair one if there is no time to think.
    /// Precondition: there is a candidate.
    virtual Cell best_move(std::vector<Candidate> candidates) = 0;

    /// A quick guess at how far black is ahead, or behind if it is negative, in the units of Prospect::worth.
    virtual int lead_of_black() = 0;
};

}  // namespace gomoku::computer
