#pragma once

#include <memory>

#include "common/analysis/effort.hpp"
#include "common/analysis/findings.hpp"

namespace gomoku::computer {
class Notebook;
}

namespace gomoku::analysis {

/// Reviews a game one position at a time, so that its caller can show progress and do other things in between. It goes
/// from the end to the start, and so knows what came of each move. One thread at a time may use it.
class Reviewer {
public:
    /// The `first` moves only set up the board. An opening's stones get a chance, but no remark.
    /// Precondition: the game has so many, and no move follows a five.
    explicit Reviewer(Game game, std::size_t first = 0);
    ~Reviewer();

    int positions() const { return static_cast<int>(game_.moves().size() - first_) + 1; }
    int positions_done() const { return static_cast<int>(chances_.size()); }
    bool is_done() const { return positions_done() == positions(); }

    /// Does one more. If it is stopped, the whole review is worth little. Precondition: it is not done.
    void advance(const Effort& effort);

    /// Precondition: it is done.
    Review review() const;

private:
    double chance_at_the_end(const Effort& effort);
    double review_move(std::size_t index, const Effort& effort);
    int nodes_per_position(const Effort& effort) const;

    Game game_;
    std::size_t first_;
    std::unique_ptr<computer::Notebook> notebook_;
    std::vector<double> chances_;  ///< Of the side to move; the last position first, like the remarks.
    std::vector<Remark> remarks_;
};

}  // namespace gomoku::analysis
