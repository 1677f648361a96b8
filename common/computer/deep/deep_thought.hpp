#pragma once

#include "common/computer/deep/deep_search.hpp"
#include "common/computer/thought.hpp"

namespace gomoku::computer {

/// The look ahead of level 6.
class DeepThought final : public Thought {
public:
    DeepThought(Position& position, Budget& budget) : position_(position), budget_(budget) {}

    int breadth() const override { return 120; }
    Cell best_move(std::vector<Candidate> candidates) override;
    int lead_of_black() override;

private:
    Position& position_;
    Budget& budget_;
    Notebook notebook_{budget_.nodes()};
    DeepSearch search_{position_, notebook_};
};

}  // namespace gomoku::computer
