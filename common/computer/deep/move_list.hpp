#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "common/computer/position.hpp"

namespace gomoku::computer {

/// The moves of one node, to be taken by their promise. Few are ever taken, so it is never sorted.
class MoveList {
public:
    struct Entry {
        std::int16_t cell = no_cell;
        std::int16_t promise = 0;
    };

    /// Starts anew with the cells that pass the test. `hint`, if it is among them, comes first.
    void fill(std::span<const Cell> cells, auto passes, auto promise_of, Cell hint) {
        if (entries_.size() < cells.size()) entries_.resize(cells.size());
        Entry* end = entries_.data();
        for (const Cell cell : cells) {
            end->cell = static_cast<std::int16_t>(cell);
            end += passes(cell) ? 1 : 0;
        }
        int greatest = INT16_MIN;
        for (Entry& entry : std::span(entries_.data(), end)) {
            entry.promise = static_cast<std::int16_t>(promise_of(entry.cell));
            greatest = std::max<int>(greatest, entry.promise);
        }
        size_ = end - entries_.data();
        greatest_promise_ = greatest;
        taken_ = 0;
        const auto hinted = std::find_if(entries_.data(), end, [hint](Entry entry) { return entry.cell == hint; });
        front_ = hinted != end ? 1 : 0;
        if (hinted != end) std::swap(entries_.front(), *hinted);
    }

    bool is_empty() const { return taken_ == size_; }
    int greatest_promise() const { return greatest_promise_; }
    std::span<const Entry> taken() const { return {entries_.data(), taken_}; }

    /// Precondition: it is not empty.
    Entry take() {
        if (taken_ == front_) bring_to_front();
        const auto front = std::span(entries_).subspan(taken_, front_ - taken_);
        std::size_t best = 0;
        for (std::size_t index = 1; index < front.size(); ++index)
            best = front[index].promise > front[best].promise ? index : best;
        std::swap(front[0], front[best]);
        return entries_[taken_++];
    }

private:
    /// First those that are near the best, and only then all the rest.
    void bring_to_front() {
        constexpr int near = 400;
        for (std::size_t index = front_; index < size_; ++index) {
            const bool is_near = entries_[index].promise >= greatest_promise_ - near;
            std::swap(entries_[index], entries_[front_]);
            front_ += is_near ? 1 : 0;
        }
        if (front_ == taken_) front_ = size_;
    }

    std::vector<Entry> entries_;
    std::size_t size_ = 0;
    std::size_t taken_ = 0;
    std::size_t front_ = 0;  ///< Those before this come before all others.
    int greatest_promise_ = 0;
};

}  // namespace gomoku::computer
