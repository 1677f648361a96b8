#pragma once

#include <vector>

#include "common/opening_steps.hpp"
#include "common/refusal.hpp"

namespace gomoku {

/// The fifth moves that black offers, of which white keeps one.
struct Fifths {
    int count = 0;
    std::vector<Point> points;  ///< Empty until they are proposed.

    bool operator==(const Fifths&) const = default;
};

/// Walks through an opening's table of steps. The stones are the Game's business.
class OpeningRun {
public:
    explicit OpeningRun(Opening opening);

    /// Null once the opening is over.
    const Step* step() const { return ahead_.empty() ? nullptr : &ahead_.front(); }

    /// All turns of the opening so far.
    const std::vector<Deed>& deeds() const { return deeds_; }
    int stones() const;

    /// True if the players have exchanged colours an odd number of times.
    bool swapped() const { return swapped_; }

    /// True until the opener's opponent has had their first turn of the opening, if it gives them one.
    bool awaits_second_player() const;

    /// Set from when their number is known until one is picked.
    const std::optional<Fifths>& fifths() const { return fifths_; }

    // These four have the precondition that there is a step.

    std::vector<Option> options() const;

    /// The empty points that this step allows for its stone; nothing if it allows all.
    std::optional<std::vector<Point>> allowed_points(const Board& board) const;

    std::optional<Refusal> check(const Deed& deed, const Board& board) const;

    /// Also a precondition: check() finds nothing.
    void advance(const Deed& deed);

    /// Precondition: there is a deed.
    void take_back();

    bool operator==(const OpeningRun& other) const { return opening_ == other.opening_ && deeds_ == other.deeds_; }

private:
    void follow(std::span<const Step> steps);
    std::optional<Refusal> check_proposal(const std::vector<Point>& points, const Board& board) const;

    Opening opening_;
    std::vector<Deed> deeds_;
    std::span<const Step> ahead_;
    bool swapped_ = false;
    std::optional<Fifths> fifths_;
};

/// Why no stone can go there, whatever the rule.
std::optional<Refusal> check_vacant(const Board& board, Point point);

}  // namespace gomoku
