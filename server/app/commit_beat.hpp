#pragma once

#include <algorithm>

#include "server/core/base/records.hpp"

namespace gomoku::server {

/// A wake-up and a sync cost several times as much as the move that they serve. So while the moves of different rooms
/// come close together, commits keep a beat, and the moves in between share one. A lone game never waits.
class CommitBeat {
public:
    /// The beat is as long as so many moves take to come, but never longer than this.
    static constexpr int moves_per_beat = 12;
    static constexpr Duration longest{4};

    void note_commit(const Batch& batch, Instant now) {
        int changes_of_room = 0;
        for (const Write& write : batch.writes) {
            const auto* entry = std::get_if<JournalEntry>(&write);
            if (entry == nullptr || entry->room == last_room_) continue;
            ++changes_of_room;
            last_room_ = entry->room;
        }
        next_.reset();
        if (changes_of_room > 0 && now < last_commit_ + 2 * longest)
            next_ = now + std::min<Instant::duration>((now - last_commit_) * moves_per_beat / changes_of_room, longest);
        last_commit_ = now;
    }

    /// When the next commit should begin, if not as soon as there is something to store.
    std::optional<Instant> next() const { return next_; }

private:
    std::string last_room_;
    Instant last_commit_ = Instant::min();
    std::optional<Instant> next_;
};

}  // namespace gomoku::server
