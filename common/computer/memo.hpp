#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku::computer {

/// What a search has learnt about positions, by their hashes. Its size is fixed: a new note may push out an old one.
template <typename Note>
class Memo {
public:
    /// Sized for a search of so many nodes, so that a short one does not pay for clearing a large table.
    explicit Memo(int nodes) : slots_(std::bit_ceil(std::min(1U + nodes / 16, 1U << 18U))) {}

    std::optional<Note> find(std::uint64_t hash) const {
        const Slot& slot = slots_[index_of(hash)];
        return slot.hash == hash ? std::optional(slot.note) : std::nullopt;
    }

    void keep(std::uint64_t hash, Note note) { slots_[index_of(hash)] = {hash, note}; }

private:
    struct Slot {
        std::uint64_t hash = 0;
        Note note{};
    };

    std::size_t index_of(std::uint64_t hash) const { return hash & (slots_.size() - 1); }

    std::vector<Slot> slots_;
};

}  // namespace gomoku::computer
