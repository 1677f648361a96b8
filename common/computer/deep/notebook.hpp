#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "common/computer/deep/score.hpp"

namespace gomoku::computer {

/// The deep search's transposition table. It may serve one search after another, under the same rule and size.
class Notebook {
public:
    enum class Bound : std::uint8_t { none, at_least, at_most, exact };

    struct Note {
        std::int16_t score = 0;
        std::int16_t best = 0;
        std::int16_t depth = 0;
        Bound bound = Bound::none;

        /// A win or a loss holds however deep one looks.
        bool holds_at(int wanted_depth) const {
            return depth >= wanted_depth || (score::is_win(score) && bound != Bound::at_most) ||
                   (score::is_loss(score) && bound != Bound::at_least);
        }

        /// True if the score can stand for a search between these bounds.
        bool settles(int alpha, int beta) const {
            return bound == Bound::exact || (bound == Bound::at_least && score >= beta) ||
                   (bound == Bound::at_most && score <= alpha);
        }
    };

    /// Sized for a search of so many nodes, up to 4 MB.
    explicit Notebook(int nodes) : pages_(std::bit_ceil(std::clamp<unsigned>(nodes / 16, 256, 1U << 17U))) {}

    /// One with no bound if there is none.
    Note find(std::uint64_t hash) const {
        const Page& page = pages_[index_of(hash)];
        if (page.deepest.hash == hash) return page.deepest.note;
        return page.latest.hash == hash ? page.latest.note : Note{};
    }

    void keep(std::uint64_t hash, Note note) {
        Page& page = pages_[index_of(hash)];
        if (page.deepest.hash != hash && note.depth < page.deepest.note.depth) {
            page.latest = {hash, note};
            return;
        }
        if (page.deepest.hash != hash) page.latest = page.deepest;
        page.deepest = {hash, note};
    }

private:
    struct Entry {
        std::uint64_t hash = 0;
        Note note;
    };

    struct alignas(32) Page {
        Entry deepest;
        Entry latest;
    };

    std::size_t index_of(std::uint64_t hash) const { return hash & (pages_.size() - 1); }

    std::vector<Page> pages_;
};

}  // namespace gomoku::computer
