#pragma once

#include <algorithm>

#include "server/core/base/records.hpp"

namespace gomoku::server {

/// A wake-up and a sync cost several times as much as the move that they serve. So while the moves of different rooms
/// come close together, commits keep a beat, and the moves in between share one. A lone game never waits.
class CommitBeat {
public:
    /// The beat is as long as so many moves take to come,
    static constexpr int moves_per_beat = 12;

    /// but with its commit no longer than this. So a slow disk or a busy machine shortens it.
    static constexpr Duration longest_wait{7};

    void note_commit(const Batch& batch, Instant now) {
        int changes_of_room = 0;
        for (const Write& write : batch.writes) {
            const auto* entry = std::get_if<JournalEntry>(&write);
            if (entry == nullptr || entry->room == last_room_) continue;
            ++changes_of_room;
            last_room_ = entry->room;
        }
        length_.reset();
        if (now < began_ + changes_of_room * longest_wait) length_ = (now - began_) * moves_per_beat / changes_of_room;
        began_ = now;
    }

    /// When the next commit should begin, if not as soon as there is something to store. The last one ends `now`.
    std::optional<Instant> next(Instant now) const {
        if (!length_) return std::nullopt;
        return began_ + std::min(*length_, longest_wait - (now - began_));
    }

private:
    std::string last_room_;
    Instant began_ = Instant::min();
    std::optional<Instant::duration> length_;
};

}  // namespace gomoku::server
