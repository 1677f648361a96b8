#pragma once

#include <algorithm>
#include <functional>
#include <utility>

namespace gomoku::computer {

/// Counts the positions looked at in one turn, and says when to stop.
class Budget {
public:
    Budget(int nodes, std::function<bool()> must_stop) : nodes_(nodes), must_stop_(std::move(must_stop)) {}

    int nodes() const { return nodes_; }
    int spent() const { return spent_; }
    bool is_exhausted() const { return spent_ >= nodes_; }
    bool was_stopped() const { return was_stopped_; }

    /// Pays for one position, or returns false, and then does so ever after.
    bool spend() {
        if (!is_exhausted() && spent_ % nodes_between_polls == 0 && must_stop_()) {
            was_stopped_ = true;
            nodes_ = spent_;
        }
        if (is_exhausted()) return false;
        ++spent_;
        return true;
    }

    /// Gives the result of `work`, for which there are no more than so many of the nodes.
    auto within(int nodes, auto work) {
        const int whole = std::exchange(nodes_, spent_ + std::min(nodes, nodes_ - spent_));
        auto result = work();
        if (!was_stopped_) nodes_ = whole;
        return result;
    }

private:
    static constexpr int nodes_between_polls = 512;

    int nodes_;
    int spent_ = 0;
    bool was_stopped_ = false;
    std::function<bool()> must_stop_;
};

}  // namespace gomoku::computer
